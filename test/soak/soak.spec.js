/**
 * Two GMs and three players take random steps. `npm test` takes a tenth of each part's steps, and `npm run soak` takes
 * them all. The environment variable SOAK_SEED chooses another run.
 */
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runLength } from "../support/length.js";
import { actionsOf, rulesLeftOut } from "../support/rules.js";
import { expect, test } from "../support/table.js";

const seed = Number(process.env.SOAK_SEED ?? 1);
const length = runLength(0.1);

test.use({ tableOptions: { seed, drawChat: ["Alice"] } });

/** Each `<name>-part.js` is a cast, the steps that it takes and a model of the rules that it plays. */
const PARTS = readdirSync(new URL(".", import.meta.url)).flatMap((file) => /^(.+)-part\.js$/.exec(file)?.[1] ?? []);
const partOf = (name) => import(`./${name}-part.js`);

test("every rule is in some part", async () => {
  const played = (await Promise.all(PARTS.map(partOf))).flatMap(({ PLAYS }) => PLAYS);
  expect(await rulesLeftOut(played)).toEqual([]);
});

for (const part of PARTS) {
  test(`${part}: no event is lost or doubled, and effects always match flags`, async ({ table: { page } }) => {
    test.setTimeout(15 * 60_000);
    const { PLAYS, LENGTH } = await partOf(part);
    const actions = await actionsOf(PLAYS);
    await page.route("**/soak/*.js", (route) =>
      route.fulfill({ path: fileURLToPath(new URL(`..${new URL(route.request().url()).pathname}`, import.meta.url)) }),
    );
    await page.evaluate('import("/soak/run.js").then(({ Soak }) => void (window.Soak = Soak))');
    await page.evaluate(`import("/soak/${part}-part.js").then((part) => void (window.soakPart = part))`);
    await page.unrouteAll();

    const given = { seed, actions, steps: Math.round(LENGTH * length) };
    const { untaken, ...counts } = await page.evaluate(
      (run) => new window.Soak(window.table, window.soakPart, run).play(run.steps),
      given,
    );
    for (const [name, count] of Object.entries(counts))
      expect(count, name).toBeGreaterThanOrEqual(Math.floor(given.steps / 200));
    if (length >= 1) expect(untaken, "actions that were never taken").toEqual([]);
  });
}

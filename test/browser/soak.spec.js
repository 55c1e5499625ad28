/** Two GMs and three players take 2,000 random steps, over two scenes. SOAK_SEED and SOAK_STEPS choose another run. */
import { fileURLToPath } from "node:url";
import { RULES, loadRules } from "../../src/rules/registry.ts";
import { RULES as VITALITY_RULES } from "./soak/vitality-model.js";
import { expect, test } from "./support.js";

const FULL_RUN = 2000;
const seed = Number(process.env.SOAK_SEED ?? 1);
const steps = Number(process.env.SOAK_STEPS ?? FULL_RUN);

test.use({ tableOptions: { seed, drawChat: ["Alice"] } });

const VITALITY = ["economy", ...Object.keys(VITALITY_RULES)];
const PARTS = {
  wounds: { share: 0.6, plays: ({ id }) => !VITALITY.includes(id) },
  vitality: { share: 0.4, plays: ({ id }) => VITALITY.includes(id) },
};

for (const [part, { share, plays }] of Object.entries(PARTS)) {
  test(`${part}: no event is lost or doubled, and effects always match flags`, async ({ table: { page } }) => {
    test.setTimeout(15 * 60_000);
    await loadRules();
    const actions = RULES.filter(plays).flatMap((rule) =>
      Object.entries(rule.actions ?? {}).map(([id, { access, targeted }]) => ({ id, rule: rule.id, access, targeted })),
    );
    await page.route("**/soak/*.js", (route) =>
      route.fulfill({ path: fileURLToPath(new URL(`.${new URL(route.request().url()).pathname}`, import.meta.url)) }),
    );
    await page.evaluate('import("/soak/run.js").then(({ Soak }) => void (window.Soak = Soak))');
    await page.unrouteAll();

    const given = { part, seed, actions, steps: Math.round(steps * share) };
    const { untaken, ...counts } = await page.evaluate(
      (run) => new window.Soak(window.table, run).play(run.steps),
      given,
    );
    for (const [name, count] of Object.entries(counts))
      expect(count, name).toBeGreaterThanOrEqual(Math.floor(given.steps / 200));
    if (steps >= FULL_RUN) expect(untaken, "actions that were never taken").toEqual([]);
  });
}

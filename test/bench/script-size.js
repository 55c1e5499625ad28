/** The gzip size of the script that a client has run, by the browser's own account. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GM } from "../browser/play.js";
import { EVERY_RULE, presetRules, worldWith } from "./worlds.js";

const START_UP = 75_000;

const BASE = "/modules/open-wounds/";

/** The table fetches every chunk ahead of need, so only coverage shows which ones a client asked for. */
async function bytesRun({ page }, action) {
  await page.coverage.startJSCoverage({ resetOnNavigation: false });
  await action();
  const scripts = await page.coverage.stopJSCoverage();
  const run = scripts.filter(
    ({ url, functions }) => url.includes(BASE) && functions.some(({ ranges }) => ranges[0].count),
  );
  const paths = new Set(run.map(({ url }) => url.split(BASE)[1]));
  if (!paths.size) throw new Error("None of the module's scripts was seen to run.");
  return [...paths].reduce(
    (total, path) => total + gzipSync(readFileSync(new URL(`../../dist/${path}`, import.meta.url))).length,
    0,
  );
}

export async function scriptSize(withTable, report) {
  const atStart = (rules) =>
    withTable({ users: [], ...worldWith(rules) }, (play) => bytesRun(play, () => play.join(GM)));
  report("Script at start-up, gzip bytes", await atStart(presetRules("standard")), START_UP);
  for (const preset of ["thresholds", "grit", "old-school", "tactical"])
    report(`  and the rules of the preset ${preset}`, await atStart(presetRules(preset)), START_UP);
  report("  and every rule", await atStart(EVERY_RULE), START_UP);

  const fight = async (play) => {
    await play.join(GM);
    const { ogre, fighter } = await play.duel();
    await play.club(ogre, fighter, 34, { face: 20 });
    await play.nextTurn(GM);
    await play.answer(GM, fighter, 10);
  };
  report(
    "Script after a wound and an injury, gzip bytes",
    await withTable({ users: [] }, (play) => bytesRun(play, () => fight(play))),
  );
}

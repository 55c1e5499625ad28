/** The gzip size of the script that a client has run, by the browser's own account. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GM } from "../browser/play.js";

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
  const atStart = await withTable({ users: [] }, (play) => bytesRun(play, () => play.join(GM)));
  report("Script at start-up, gzip bytes", atStart, 50_000);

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

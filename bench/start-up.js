/** What the module adds to a client's start-up. All of the main thread's time counts, so its script takes less. */
import { GM } from "../test/support/play.js";
import { cpuTimer, median, takeTurns } from "./measure.js";
import { EVERY_RULE, worldWith } from "./worlds.js";

const RUNS = 9;

async function reloader(play) {
  await play.duel();
  const time = await cpuTimer(play.page);
  return () => time(() => play.reload(GM));
}

export const startUp = (withTables, report) =>
  withTables([{ module: false }, {}, worldWith(EVERY_RULE)], async (...tables) => {
    const rows = await takeTurns(RUNS, await Promise.all(tables.map(reloader)));
    report("Start-up without the module, ms of CPU", median(rows.map(([alone]) => alone)));
    ["Standard", "every rule"].forEach((rules, i) =>
      report(`  added by ${rules}`, median(rows.map((row) => row[i + 1] - row[0])), 100),
    );
  });

/**
 * How soon the Lethality Lab answers its default question: four level 5 characters against two ogres and five goblins,
 * under the Standard preset and with the rules off. Its times are by the clock, so they need two cores that are idle.
 */
import v8 from "node:v8";
import vm from "node:vm";
import { GM } from "../test/support/play.js";

/** Campaigns take longer than single fights, because odds near one half need 2,400 trials, which is 24,000 fights. */
const BUDGETS = {
  firstFigures: 1000,
  fightsSettled: 3000,
  allSettled: 15_000,
  perThousand: 400,
  slowdown: 1.25,
  megabytes: 1,
};

/** In the GM's page: presses Play, and returns the milliseconds until each stage was drawn. */
function timeRun() {
  const lab = document.querySelector("#open-wounds-lab");
  const headings = () => [...lab.querySelectorAll(".ow-lab-margin")].slice(0, 4);
  /** A column's heading gives its margin and its number of trials. */
  const numbers = (heading) =>
    heading.textContent
      .replaceAll(",", "")
      .match(/[\d.]+/g)
      .map(Number);
  const times = {};
  const start = performance.now();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      const now = performance.now() - start;
      const columns = headings().map(numbers);
      if (columns.length) times.firstFigures ??= now;
      if (columns.length && columns.slice(0, 2).every(([margin]) => margin <= 2)) times.fightsSettled ??= now;
      if (!lab.querySelector("[data-action=more]")) return;
      const fights = columns.reduce((total, [, trials], i) => total + trials * (i < 2 ? 1 : 10), 0);
      resolve({ ...times, allSettled: now, fights });
    }).observe(lab, { childList: true, subtree: true });
    lab.querySelector("[data-action=run]").click();
  });
}

async function timeWindow(play) {
  for (const name of ["fighter", "rogue", "cleric", "wizard"]) await play.addActor(name, { owner: "Alice" });
  const [ogre, goblin] = [await play.addActor("ogre"), await play.addActor("goblin")];
  const tokens = [];
  for (const actor of [ogre, ogre, ...Array(5).fill(goblin)]) tokens.push(await play.placeToken(actor));
  await play.createCombat(tokens);
  await play.openMenu(GM, "open-wounds.lab");
  await play.frame(GM).locator("#open-wounds-lab [data-action=run]").waitFor();
  return play.run(GM, timeRun);
}

/** Plays runs of 5,000 single fights in this process, and gives the CPU time of each and the live heap after it. */
async function timeSimulation() {
  const { lab: bundled } = await import("../test/lab/bundle.js");
  const tables = Object.fromEntries(bundled.TABLE_IDS.map((id) => [id, bundled.builtInTable(id)]));
  const scenario = { ...bundled.SKIRMISH, tables, legacy: false, plan: { ...bundled.PLAN, heals: 2 } };
  const simulation = new bundled.Simulation(scenario, bundled.readSettings(bundled.RULES), 1);
  v8.setFlagsFromString("--expose-gc");
  const collectGarbage = vm.runInNewContext("gc");
  return Array.from({ length: 6 }, (_, run) => {
    const start = process.cpuUsage();
    simulation.play(5000, 5000 * run);
    const { user, system } = process.cpuUsage(start);
    collectGarbage();
    return { perThousand: (user + system) / 5000, megabytes: process.memoryUsage().heapUsed / 2 ** 20 };
  });
}

export async function lab(withTables, report) {
  const { firstFigures, fightsSettled, allSettled, fights } = await withTables([{}], timeWindow);
  report("Lab: ms until its first figures", firstFigures, BUDGETS.firstFigures);
  report("Lab: ms until single fights are within 2 points", fightsSettled, BUDGETS.fightsSettled);
  report("Lab: ms until campaigns of 10 are too", allSettled, BUDGETS.allSettled);
  report(`Lab: fights a second over those ${fights}, on all cores`, (1000 * fights) / allSettled);

  // The first two runs are mostly the compiler's time.
  const runs = (await timeSimulation()).slice(2);
  const best = (some) => Math.min(...some.map(({ perThousand }) => perThousand));
  report("Lab: ms of CPU for 1,000 Standard fights, once warm", best(runs), BUDGETS.perThousand);
  report(
    "Lab: a late fight's time over an early one's",
    best(runs.slice(2)) / best(runs.slice(0, 2)),
    BUDGETS.slowdown,
  );
  report(
    "Lab: MB that the live heap grows by over 15,000 fights",
    runs.at(-1).megabytes - runs[0].megabytes,
    BUDGETS.megabytes,
  );
}

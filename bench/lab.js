/** Times the lab's worker script, bundled as it is shipped, on one core. */

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import v8 from "node:v8";
import vm from "node:vm";
import { build } from "vite";
import { importSource, ROOT } from "../tools/build/source.js";

const FIGHTS = 10_000;
const BUDGETS = { seconds: 2, slowdown: 1.25, megabytes: 1 };

/** Returns a function that sends the worker a scenario, and hears of its progress. */
async function loadWorker(outDir) {
  const lib = { entry: `${ROOT}src/features/lab/worker.ts`, formats: ["es"], fileName: () => "worker.mjs" };
  const rolldownOptions = { output: { chunkFileNames: "[name]-[hash].mjs" } };
  await build({ configFile: false, logLevel: "error", build: { target: "es2023", outDir, lib, rolldownOptions } });
  let receive;
  globalThis.addEventListener = (_, listener) => (receive = listener);
  await import(pathToFileURL(path.join(outDir, "worker.mjs")));
  delete globalThis.addEventListener;
  return (data, onProgress = () => {}) =>
    new Promise((resolve, reject) => {
      globalThis.postMessage = ({ report, failure }) =>
        failure ? reject(new Error(failure)) : report ? resolve(report) : onProgress();
      receive({ data });
    }).finally(() => delete globalThis.postMessage);
}

export default async function benchLab() {
  const { PLAN, SKIRMISH } = await importSource("../test/lab/cast.js");
  const { builtInTable, SOURCES } = await importSource("rules/wounds/injuries/built-in.ts");
  const tables = Object.fromEntries(Object.keys(SOURCES).map((id) => [id, builtInTable(id)]));
  const { readSettings } = await importSource("rules/engine/config.ts");
  const settings = [readSettings((await importSource("rules/registry.ts")).RULES)];
  const scenario = (plan) =>
    structuredClone({
      ...SKIRMISH,
      tables,
      settings,
      legacy: false,
      plan: { ...PLAN, heals: 2, campaigns: 0, ...plan },
    });
  v8.setFlagsFromString("--expose-gc");
  const collect = vm.runInNewContext("gc");

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "open-wounds-lab-"));
  try {
    const play = await loadWorker(folder);
    async function time(label, plan) {
      const data = scenario(plan);
      collect();
      const start = process.cpuUsage();
      const [{ fight, campaign }] = await play(data);
      const { user, system } = process.cpuUsage(start);
      const [seconds, fights] = [(user + system) / 1e6, fight.fights + campaign.fights];
      const rounds = ((fight.rounds + campaign.rounds) / fights).toFixed(1);
      console.log(
        `lab: ${fights} fights of 4 against 7, ${label}: ${seconds.toFixed(2)} s of CPU, ${rounds} rounds each`,
      );
      return seconds;
    }
    const cold = await time("from cold", { trials: FIGHTS });
    const warm = await time("again", { trials: FIGHTS });
    const slowdown = (await time("twice as many", { trials: 2 * FIGHTS })) / (2 * warm);
    await time("in campaigns of 10", { trials: 0, campaigns: FIGHTS / 10, length: 10 });

    const heaps = [];
    let batches = 0;
    await play(scenario({ trials: FIGHTS }), () => {
      if (++batches % 5) return;
      collect();
      heaps.push(process.memoryUsage().heapUsed / 2 ** 20);
    });
    const megabytes = Math.max(...heaps) - heaps[0];
    console.log(`lab: a fight of the long run takes ${slowdown.toFixed(2)} times as long as one of the short run`);
    console.log(`lab: the live heap grows by ${megabytes.toFixed(2)} MB over ${FIGHTS} fights`);
    const missed = Object.entries({ seconds: cold, slowdown, megabytes }).filter(([name, n]) => n > BUDGETS[name]);
    for (const [name] of missed) console.log(`lab: over budget: ${name} above ${BUDGETS[name]}`);
    return !missed.length;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = (await benchLab()) ? 0 : 1;

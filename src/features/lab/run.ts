/** Runs the simulation in workers, so that the window stays responsive. */

import { sum } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Scenario } from "../../lab/scenario.ts";
import type { Report } from "../../lab/simulate.ts";
import workerPath from "./worker.ts?worker&url";

export type Message = { progress: number } | { report: Report } | { failure: string };

/**
 * A browser refuses a worker whose script is on another origin, which is where hosts such as The Forge keep modules.
 * A script of the page's own may import one from there, though.
 */
function startWorker(): Worker {
  const script = new URL(workerPath, import.meta.url);
  if (script.origin === location.origin) return new Worker(script, { type: "module" });
  const loader = URL.createObjectURL(new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" }));
  const worker = new Worker(loader, { type: "module" });
  for (const type of ["message", "error"])
    worker.addEventListener(type, () => URL.revokeObjectURL(loader), { once: true });
  return worker;
}

function runInWorker(scenario: Scenario, signal: AbortSignal, onProgress: (share: number) => void) {
  if (signal.aborted) return Promise.resolve(undefined);
  const worker = startWorker();
  return new Promise<Report | undefined>((resolve, reject) => {
    signal.addEventListener("abort", () => resolve(undefined));
    worker.addEventListener("error", () => reject(new Refusal(t("lab.error.worker"))));
    worker.addEventListener("message", ({ data }: MessageEvent<Message>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("report" in data) resolve(data.report);
      else reject(new Refusal(t("lab.error.failed", { reason: data.failure })));
    });
    worker.postMessage(scenario);
  }).finally(() => worker.terminate());
}

/** Plays each set of rules in a worker of its own. Gives nothing if the signal cancels it. */
export async function runInWorkers(scenario: Scenario, signal: AbortSignal, onProgress: (share: number) => void) {
  const shares = scenario.settings.map(() => 0);
  const reports = await Promise.all(
    scenario.settings.map((settings, i) =>
      runInWorker({ ...scenario, settings: [settings] }, signal, (share) => {
        shares[i] = share / shares.length;
        onProgress(sum(shares, Number));
      }),
    ),
  );
  return reports.every((report) => report !== undefined) ? reports.flat() : undefined;
}

import { sum } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Scenario } from "../../rules/lab/scenario.ts";
import type { Report } from "../../rules/lab/simulate.ts";

export type Message = { progress: number } | { report: Report } | { failure: string };

function runInWorker(scenario: Scenario, signal: AbortSignal, onProgress: (share: number) => void) {
  if (signal.aborted) return Promise.resolve(undefined);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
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

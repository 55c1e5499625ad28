/** Plays a study in background workers, so that the window and the game stay responsive. */

import type { Study } from "../../lab/study.ts";
import { clamp } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Reply, Request } from "./messages.ts";
import workerPath from "./worker.ts?worker&url";

/** Each worker compiles the rules for itself, so more than this many would gain little on a run of seconds. */
const WORKER_LIMIT = 4;

/** A worker has its next batches waiting, so that it does not stand idle while the window draws. */
const BATCHES_PER_WORKER = 8;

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

const send = (worker: Worker, request: Request) => worker.postMessage(request);

/** Plays until the study is settled or the signal stops it. `onBatch` is called as each batch comes back. */
export async function runInWorkers(study: Study, signal: AbortSignal, onBatch: () => void): Promise<void> {
  if (signal.aborted) return;
  const workers = Array.from({ length: clamp(navigator.hardwareConcurrency, 1, WORKER_LIMIT) }, startWorker);
  /** Each worker is in this list once for each further batch that it can take. */
  const free = Array.from({ length: BATCHES_PER_WORKER }, () => workers).flat();

  function handOut(): void {
    for (let batch; free[0] && (batch = study.nextBatch()); free.shift()) send(free[0], { batch });
  }

  await new Promise<void>((resolve, reject) => {
    signal.addEventListener("abort", () => resolve());
    for (const worker of workers) {
      worker.addEventListener("error", () => reject(new Refusal(t("lab.error.worker"))));
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
        if ("failure" in data) return reject(new Refusal(t("lab.error.failed", { reason: data.failure })));
        study.record(data.batch, data.series);
        free.push(worker);
        handOut();
        onBatch();
        if (study.isSettled) resolve();
      });
      send(worker, { scenario: study.scenario });
    }
    handOut();
  }).finally(() => workers.forEach((worker) => worker.terminate()));
}

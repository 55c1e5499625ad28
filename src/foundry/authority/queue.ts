/** The one queue. Everything that this client decides or writes goes through it, one job at a time. */

let tail: Promise<unknown> = Promise.resolve();

export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = tail.then(job);
  tail = result.catch(() => {});
  return result;
}

/** Stands for the job at the back of the queue. It changes whenever another is added. */
export const lastJob = (): unknown => tail;

/** Settles when the queue has run dry, jobs that were queued by other jobs included. */
export async function drained(): Promise<void> {
  for (let last; last !== tail;) await (last = tail);
}

/** Milliseconds before each further try at a failed write. After the last, the next change tries again. */
export const RETRIES = [100, 250, 2000, 10000];

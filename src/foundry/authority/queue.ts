/** The one queue. Everything that this client decides or writes goes through it, one job at a time. */

let tail: Promise<unknown> = Promise.resolve();

/**
 * Runs a job once all earlier ones have ended. A job must not wait for one that it queues, or neither can finish.
 *
 * @example
 * await enqueue(() => actor.update(changes, ownWrite()));
 */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = tail.then(job);
  tail = result.catch(() => {});
  return result;
}

/** A token for the job at the back of the queue. It changes whenever another job is added. */
export const lastJob = (): unknown => tail;

/** Settles when the queue is empty, including any jobs that were queued by other jobs. */
export async function drained(): Promise<void> {
  for (let last; last !== tail;) await (last = tail);
}

/** Milliseconds before each retry of a failed write. After the last one, the actor's next change tries again. */
export const RETRIES = [100, 250, 2000, 10000];

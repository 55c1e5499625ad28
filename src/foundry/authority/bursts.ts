/**
 * dnd5e applies an area's damage to one target after another. Waiting for the last of them lets the whole crowd be
 * decided together, so that their card is written and drawn once.
 */

/** The longest pause, in milliseconds, between two targets of one burst. */
const PAUSE = 250;

/** Milliseconds after which the targets so far are decided, even if more are coming. */
const LONGEST_WAIT = 3000;

let burst = { targets: new Set<string>(), at: -Infinity, gap: 0 };

/** Notes that damage or healing has just been written to a creature. */
export function noteTarget(uuid: string): void {
  const at = performance.now();
  const gap = at - burst.at;
  if (gap > PAUSE || burst.targets.has(uuid)) burst = { targets: new Set([uuid]), at, gap: 0 };
  else burst = { targets: burst.targets.add(uuid), at, gap: Math.max(gap, burst.gap) };
}

/** Settles at once unless a burst is under way, and otherwise when its next target is overdue. */
export async function burstEnded(): Promise<void> {
  const limit = performance.now() + LONGEST_WAIT;
  while (burst.targets.size > 1) {
    const wait = Math.min(burst.at + Math.min(2 * burst.gap, PAUSE), limit) - performance.now();
    if (wait <= 0) return;
    await new Promise((done) => setTimeout(done, wait));
  }
}

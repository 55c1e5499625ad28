/**
 * Keeps what has just been read from an actor. One roll or one redraw asks about the same actor many times, through
 * several hooks, and reading it afresh each time would be most of what the module costs in play.
 */

import type { Actor5e } from "./documents.ts";

/** Milliseconds for which a value is kept. This bounds the effect of a change that fires no hook. */
const LIFETIME = 100;

let version = 0;

/** Drops every cached value. `listen` calls this whenever a document has been written. */
export function clearCaches(): void {
  version++;
}

/**
 * Wraps a reading of an actor so that calls in quick succession share one result, which callers must not change.
 * With `afresh`, the actor is read again in any case.
 *
 * @example
 * const currentReading = cached(readActor);
 */
export function cached<T>(read: (actor: Actor5e) => T) {
  const values = new WeakMap<Actor5e, { value: T; version: number; system: object; until: number }>();
  return (actor: Actor5e, { afresh = false } = {}): T => {
    const [known, now] = [values.get(actor), performance.now()];
    // A new `system` shows that the actor has been prepared again, even if the hook of its update has yet to fire.
    const holds = known?.version === version && known.system === actor.system && now < known.until;
    if (holds && !afresh) return known.value;
    const value = read(actor);
    values.set(actor, { value, version, system: actor.system, until: now + LIFETIME });
    return value;
  };
}

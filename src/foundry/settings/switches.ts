/** Lets a feature listen to a hook only while its rule is on. */

import { config } from "./store.ts";
import { listen, type HostHooks } from "../host/hooks.ts";

/** Whether the rule with this id is switched on. */
export const isOn = (rule: string): boolean => config().active.some(({ id }) => id === rule);

/**
 * Listens to hooks as `listen` does, but skips the listener while the rule is off.
 *
 * @example
 * listenWhile("training", "preCreateItem", (item) => noteNewLevel(item));
 */
export function listenWhile<H extends keyof HostHooks>(
  rule: string,
  hooks: H | H[],
  listener: (...args: HostHooks[H]) => unknown,
): void {
  listen(hooks, (...args) => (isOn(rule) ? listener(...args) : undefined));
}

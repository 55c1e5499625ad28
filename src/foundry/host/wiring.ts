/** Lets a feature listen to a hook only while its rule is on. */

import { config } from "../settings/store.ts";
import { listen, type HostHooks } from "./hooks.ts";

export const isOn = (rule: string): boolean => config().active.some(({ id }) => id === rule);

/** As `listen`, but only while the rule is on. */
export function listenWhile<H extends keyof HostHooks>(
  rule: string,
  hooks: H | H[],
  listener: (...args: HostHooks[H]) => unknown,
): void {
  listen(hooks, (...args) => (isOn(rule) ? listener(...args) : undefined));
}

/** A rule's own hooks and readings are in a file named `<rule id>.wire.ts`, which loads only when it is needed. */

import type { Rule } from "../rules/engine/rule.ts";
import { loadPlay, loadRules, RULES } from "../rules/registry.ts";
import { listen, type HostHooks } from "./hooks.ts";
import { config } from "./settings.ts";

/** By path. Each default export is run once, however many rules share it. */
type Wires = Record<string, () => Promise<() => void>>;

let wires: Wires = {};
const connected = new Set<() => void>();

export const registerWires = (found: Wires): void => void (wires = found);

/** Makes these rules able to answer queries, and to hear of play. */
export async function connect(rules: readonly Rule[]): Promise<void> {
  const paths = rules.flatMap(({ id }) => Object.keys(wires).filter((path) => path.endsWith(`/${id}.wire.ts`)));
  const [loaded] = await Promise.all([Promise.all(paths.map((path) => wires[path]!())), loadPlay(rules)]);
  for (const wire of loaded) {
    if (connected.has(wire)) continue;
    connected.add(wire);
    wire();
  }
}

/** After this, any rule can be switched on, decided and drawn with no further wait. */
export const connectAll = (): Promise<unknown> => Promise.all([connect(RULES), loadRules()]);

export const isOn = (rule: string): boolean => config().active.some(({ id }) => id === rule);

/** As `listen`, but only while the rule is on. */
export function listenWhile<H extends keyof HostHooks>(
  rule: string,
  hooks: H | H[],
  listener: (...args: HostHooks[H]) => unknown,
): void {
  listen(hooks, (...args) => (isOn(rule) ? listener(...args) : undefined));
}

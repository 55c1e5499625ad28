import type { Creature } from "./creature.ts";
import type { Incoming } from "./events.ts";
import { same } from "./lists.ts";
import type { Rule } from "./rule.ts";

/**
 * Whether an event can be judged before the rules' `controls` have loaded: healing, or an ordinary hit, on a creature
 * that is on its feet and on which no rule has left anything.
 */
export function isPlain(rules: readonly Rule[], creature: Creature, event: Incoming): boolean {
  const { vitals, state, gear } = creature;
  const ordinary =
    event.type === "hit" ? !event.critical && !event.strike && !event.traits.length : event.type === "healed";
  const untouched = ({ id, slice, switch: declared, dormant }: Rule) =>
    !(declared ?? dormant) || (same(state[id] ?? {}, slice?.initial() ?? {}) && !gear.some((each) => each.state[id]));
  return ordinary && vitals.hp > 0 && !vitals.exhaustion && rules.every(untouched);
}

/** Reads what this module's effects have added to dnd5e's numbers, so that a simulation can take it out again. */

import { ABILITIES, modifier, type Ability } from "../../rules/engine/creature.ts";
import { sum } from "../../rules/engine/lists.ts";
import { modifiersFor, totalOf, type RollTag } from "../../rules/engine/modifiers.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { effectKeys } from "../host/effect-keys.ts";

export function ownEffects(subject: Subject) {
  const { creature } = subject;
  const groups = subject.modifierGroups();
  const scores = { ...creature.scores };
  for (const id of ABILITIES) scores[id] += creature.drained[id] ?? 0;
  return {
    /** Ability scores as they were before any drain. */
    scores,
    ac: totalOf(groups, "ac"),
    resistances: groups.flatMap(({ modifiers }) =>
      modifiers.flatMap((each) => (each.kind === "resistance" ? each.type : [])),
    ),
    /**
     * The bonus that our effects add to a roll. One without an effect key is added as the roll is made, so it is left
     * out.
     */
    bonus: (...tags: RollTag[]) =>
      sum(modifiersFor(groups, tags), ({ modifier: each }) =>
        each.kind === "bonus" && effectKeys(each).length ? each.value : 0,
      ),
    /** How far a drained score has lowered its modifier. */
    drain: (id: Ability | null | undefined) =>
      id ? modifier({ ...creature, scores }, id) - modifier(creature, id) : 0,
  };
}

export type OwnEffects = ReturnType<typeof ownEffects>;

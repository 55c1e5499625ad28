/** Taking an action while a condition puts a price on it. */

import { isDead } from "../rules/engine/creature.ts";
import { Decision } from "../rules/engine/decision.ts";
import { journalSlice } from "../rules/engine/journal.ts";
import { copy } from "../rules/engine/lists.ts";
import type { Combatant } from "./combatant.ts";

const ACTION = { act: "action" } as const;

/** Tries the action out on a copy. */
function wouldKill({ creature, world, consult }: Combatant): boolean {
  const trial = new Decision(copy(creature), journalSlice.initial(), world, consult);
  trial.emit("acted", ACTION);
  for (let prompt; (prompt = trial.journal.prompts[0]);) trial.answer(prompt, {});
  return isDead(trial.creature);
}

/** Pays for an action, and returns whether it comes off. At 0 hit points a creature holds back rather than die of it. */
export function begin(mover: Combatant): boolean {
  if (!mover.standing && wouldKill(mover)) return false;
  mover.lostAction = false;
  mover.tell("acted", ACTION);
  return !mover.lostAction;
}

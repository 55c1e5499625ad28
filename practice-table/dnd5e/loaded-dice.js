/** Loads the d20 of one of dnd5e's rolls. */
import { Hooks } from "../core/hooks.js";
import { seat } from "../core/seat.js";

/** The faces that make a d20 roll show this one. With advantage or disadvantage there are two dice. */
export const d20Faces = (roll, face) => Array(roll.options.advantageMode ? 2 : 1).fill(face);

/** Rolls an activity's attack. With a `face`, the d20 shows that. */
export function rollAttackWith(face, activity, dialog, message) {
  const hook = Hooks.on("dnd5e.postRollConfiguration", ([roll], { subject }) => {
    if (face && roll?.d20 && subject.uuid === activity.uuid) seat.dice.unshift(...d20Faces(roll, face));
  });
  return activity.rollAttack({}, dialog, message).finally(() => Hooks.off("dnd5e.postRollConfiguration", hook));
}

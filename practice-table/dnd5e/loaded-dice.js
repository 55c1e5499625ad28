/** Loads the d20 of one of dnd5e's rolls. */
import { Hooks } from "../core/hooks.js";
import { seat } from "../core/seat.js";

/** Sets the face of a roll that is about to be evaluated. With advantage or disadvantage, both d20s get it. */
export const loadD20 = (roll, face) => seat.dice.unshift(...Array(roll.options.advantageMode ? 2 : 1).fill(face));

/** Rolls an activity's attack. With a `face`, the d20 shows that. */
export function rollAttackWith(face, activity, dialog, message) {
  const hook = Hooks.on("dnd5e.postRollConfiguration", ([roll], { subject }) => {
    if (face && roll?.d20 && subject.uuid === activity.uuid) loadD20(roll, face);
  });
  return activity.rollAttack({}, dialog, message).finally(() => Hooks.off("dnd5e.postRollConfiguration", hook));
}

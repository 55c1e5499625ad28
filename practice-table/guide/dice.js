/** Loads the dice of the guided fight, on whichever client rolls them. All other rolls are left to chance. */
import { Hooks } from "../core/hooks.js";
import { Roll } from "../core/roll.js";
import { seat } from "../core/seat.js";
import { d20Faces } from "../dnd5e/loaded-dice.js";
import { direct } from "./director.js";
import { api, asked, hasCast, isUnderWay, progress, tokenOf } from "./steps.js";

/** The ogre's critical hit deals 24, which is a little over Randal's Wound Threshold. */
const DAMAGE_FACES = [5, 5, 5, 5];
/** A row of the injury table that is felt, and that asks nothing more. */
const INJURY_TOTAL = 13;

const isLoaded = () => isUnderWay() && !progress().strayed && hasCast();

/** In the mode `auto`, the save is rolled as the ogre's turn ends, with no prompt to go by. */
const isEndingTurn = () => progress().step === 2;

/** The faces that each of dnd5e's rolls is to show. */
const loaded = new WeakMap();

function markSystemRoll([roll], { subject, hookNames, skill }) {
  if (!roll || !isLoaded()) return;
  const is = (role) => (subject.actor ?? subject) === tokenOf(role).actor;
  if (is("ogre") && progress().step === 0) {
    if (hookNames.includes("attack")) loaded.set(roll, d20Faces(roll, 20));
    if (hookNames.includes("damage") && roll.isCritical) loaded.set(roll, DAMAGE_FACES);
  } else if (is("fighter") && hookNames.includes("SavingThrow") && (asked("wound-save") || isEndingTurn())) {
    loaded.set(roll, d20Faces(roll, 2));
  } else if (skill === "med" && api().status(tokenOf("fighter")).bleeding) {
    loaded.set(roll, d20Faces(roll, 18));
    void direct("noteCheck");
  }
}

/** The module rolls for an injury with a plain `Roll`, for which dnd5e has no hook. */
function injuryFaces({ d20, dice }) {
  if (d20 || dice.length !== 1 || dice[0].faces !== 20 || !isLoaded() || !asked("injury")) return undefined;
  const modifier = api().status(tokenOf("fighter")).injuryModifier + api().getOptions().injuryRollBonus;
  return [Math.min(20, Math.max(1, INJURY_TOTAL - modifier))];
}

export function loadDice() {
  Hooks.on("dnd5e.postRollConfiguration", markSystemRoll);
  // These faces replace any that the visitor has forced in the Attack panel.
  Roll.beforeEvaluate = (roll) => {
    const faces = loaded.get(roll) ?? injuryFaces(roll);
    if (faces) seat.dice.splice(0, Infinity, ...faces);
  };
}

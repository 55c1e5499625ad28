/** Loads the dice of the guided fight, on whichever client rolls them. All other rolls are left to chance. */
import { Hooks } from "../core/hooks.js";
import { Roll } from "../core/roll.js";
import { seat } from "../core/seat.js";
import { loadD20 } from "../dnd5e/loaded-dice.js";
import { direct } from "./director.js";
import { api, asked, hasCast, isUnderWay, progress, tokenOf } from "./steps.js";

/** The ogre's critical hit deals 24, which is a little over Randal's Wound Threshold. */
const DAMAGE_FACES = [5, 5, 5, 5];
/** A row of the injury table that is felt, and that asks nothing more. */
const INJURY_TOTAL = 13;

const isLoaded = () => isUnderWay() && !progress().strayed && hasCast();

function loadSystemRoll([roll], { subject, hookNames, skill }) {
  if (!roll || !isLoaded()) return;
  const is = (role) => (subject.actor ?? subject) === tokenOf(role).actor;
  if (is("ogre") && progress().step === 0) {
    if (hookNames.includes("attack")) loadD20(roll, 20);
    if (hookNames.includes("damage") && roll.isCritical) seat.dice.unshift(...DAMAGE_FACES);
  } else if (is("fighter") && hookNames.includes("SavingThrow") && asked("wound-save")) loadD20(roll, 2);
  else if (skill === "med") {
    loadD20(roll, 18);
    void direct("noteCheck");
  }
}

/** The module rolls for an injury with a plain `Roll`, for which dnd5e has no hook. */
function loadInjuryRoll({ d20, dice }) {
  if (d20 || dice.length !== 1 || dice[0].faces !== 20 || !isLoaded() || !asked("injury")) return;
  const { injuryModifier } = api().status(tokenOf("fighter"));
  seat.dice.unshift(Math.min(20, Math.max(1, INJURY_TOTAL - injuryModifier)));
}

export function loadDice() {
  Hooks.on("dnd5e.postRollConfiguration", loadSystemRoll);
  Roll.beforeEvaluate = loadInjuryRoll;
}

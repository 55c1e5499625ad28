/** Plays the rests and the days that follow a fight. */

import { DAY } from "../rules/engine/units.ts";
import { needsSurgery } from "../rules/wounds/injuries/state.ts";
import { SEVERITIES, severityOf } from "../rules/wounds/injuries/table.ts";
import { bind, giveAid, take, treat } from "./care.ts";
import type { Combatant } from "./combatant.ts";
import { deathInjuriesOf, injuriesOf } from "./outcomes.ts";
import { endStay, spendDay } from "./regimes.ts";
import { isHurt, night, shortRest, sleep, spendHitDice, wakeRested } from "./rests.ts";

/** The time after one fight. */
interface Downtime {
  helper: Combatant;
  days: number;
  /** Without another fight to come, the days end as soon as there is no more to count. */
  fightsAgain: boolean;
}

/** Whether this is a day of recovery: it has an Open Wound, or an injury worse than a scar that may yet heal. */
const isRecovering = (character: Combatant): boolean =>
  !character.dead &&
  (!!character.fact("openWounds") ||
    injuriesOf(character).some(({ permanent, roll }) => !permanent && SEVERITIES[severityOf(roll)] !== "scar") ||
    deathInjuriesOf(character).some(({ ends }) => ends.days));

/** Whether more days could change what is counted of this character. */
export const needsFollowUp = (character: Combatant): boolean =>
  isRecovering(character) || injuriesOf(character).some(needsSurgery);

/** Spends first aid and Hit Dice on hit points, unless a night is to come that will restore those anyway. */
function patchUp(character: Combatant, helper: Combatant, nights: number): void {
  bind(character, helper);
  if (!isHurt(character) || (nights && character.restGains(night()).hp)) return;
  giveAid(character, helper);
  spendHitDice(character);
}

/** The short rest after a fight. Hit Dice go on wounds first. */
export function restAfterFight(character: Combatant, { helper, days, fightsAgain }: Downtime): void {
  shortRest(character);
  take(character, "closeWound", character.creature.vitals.hitDice);
  if (fightsAgain) patchUp(character, helper, days);
}

/**
 * Each day is a long rest and a treatment. After a day on which nothing happened, the clock skips to whatever falls
 * due next, unless the character is under care or infected, or a rule counts safe nights.
 */
export function passDays(character: Combatant, { helper, days, fightsAgain }: Downtime): void {
  const { world, fate } = character;
  let prolonged = false;
  for (let left = days, step = 1; left > 0 && !character.dead && (fightsAgain || needsFollowUp(character));) {
    if (isRecovering(character)) fate.days += step;
    const inCare = spendDay(character);
    left -= step;
    world.now += step * DAY;
    const slept = sleep(character);
    prolonged ||= slept.prolonged;
    const next = character.runAgenda();
    if (character.dead) return;
    const treated = treat(character, helper);
    const restored = wakeRested(character, prolonged);
    if (fightsAgain) patchUp(character, helper, left);
    const isInfected = !!character.fact("diseaseDc");
    const busy = inCare || isInfected || slept.eventful || treated || restored || world.config.system.heedsSafety;
    step = busy ? 1 : Math.max(1, Math.min(left, Math.ceil((next - world.now) / DAY)));
  }
  endStay(character);
}

/** The rests and days after a fight. */

import { DAY } from "../rules/engine/units.ts";
import { needsSurgery } from "../rules/wounds/injuries/state.ts";
import { SEVERITIES, severityOf } from "../rules/wounds/injuries/table.ts";
import { bind, giveAid, take, treat } from "./care.ts";
import type { Combatant } from "./combatant.ts";
import { deathInjuriesOf, injuriesOf } from "./outcomes.ts";
import { isHurt, NIGHT, shortRest, sleep, spendHitDice, wakeRested } from "./rests.ts";

/** The time after one fight. After the last, it ends as soon as there is no more to count. */
export interface Stay {
  helper: Combatant;
  days: number;
  fightsAgain: boolean;
}

/** Whether this is a day of recovery: it has an Open Wound, or an injury worse than a scar that may yet heal. */
const isRecovering = (character: Combatant): boolean =>
  !character.dead &&
  (!!character.fact("openWounds") ||
    injuriesOf(character).some(({ permanent, roll }) => !permanent && SEVERITIES[severityOf(roll)] !== "scar") ||
    deathInjuriesOf(character).some(({ ends }) => ends.days));

/** Whether days to come could change what is counted of it. */
export const needsFollowUp = (character: Combatant): boolean =>
  isRecovering(character) || injuriesOf(character).some(needsSurgery);

/** Aid and Hit Dice go on hit points only where the coming night, if there is one, will not restore them. */
function patchUp(character: Combatant, helper: Combatant, nights: number): void {
  bind(character, helper);
  if (!isHurt(character) || (nights && character.restGains(NIGHT).hp)) return;
  giveAid(character, helper);
  spendHitDice(character);
}

/** Hit Dice go on wounds first. */
export function restAfterFight(character: Combatant, { helper, days, fightsAgain }: Stay): void {
  shortRest(character);
  take(character, "closeWound", character.creature.vitals.hitDice);
  if (fightsAgain) patchUp(character, helper, days);
}

/**
 * Each day is a long rest and a treatment. After a day on which nothing happened it skips to what next falls due,
 * unless a rule counts safe nights.
 */
export function passDays(character: Combatant, { helper, days, fightsAgain }: Stay): void {
  const { world, fate } = character;
  let prolonged = false;
  for (let left = days, step = 1; left > 0 && !character.dead && (fightsAgain || needsFollowUp(character));) {
    if (isRecovering(character)) fate.days += step;
    left -= step;
    world.now += step * DAY;
    const night = sleep(character);
    prolonged ||= night.prolonged;
    const next = character.runAgenda();
    if (character.dead) return;
    const treated = treat(character, helper);
    const restored = wakeRested(character, prolonged);
    if (fightsAgain) patchUp(character, helper, left);
    const busy = night.eventful || treated || restored || world.config.system.heedsSafety;
    step = busy ? 1 : Math.max(1, Math.min(left, Math.ceil((next - world.now) / DAY)));
  }
}

/** The rests and days after a fight. */

import { body } from "../core/body.ts";
import { healByHitDie } from "../core/hit-dice.ts";
import { totalOf } from "../engine/modifiers.ts";
import { anyRule } from "../engine/rule.ts";
import { DAY } from "../engine/units.ts";
import { needsSurgery } from "../injuries/state.ts";
import { SEVERITIES, severityOf } from "../injuries/table.ts";
import { take, treat } from "./care.ts";
import type { Combatant } from "./combatant.ts";
import { injuriesOf } from "./outcomes.ts";

/** Whether this is a day of recovery: it has an Open Wound, or an injury worse than a scar that may yet heal. */
const isRecovering = (character: Combatant): boolean =>
  !character.dead &&
  (!!character.fact("openWounds") ||
    injuriesOf(character).some(({ permanent, roll }) => !permanent && SEVERITIES[severityOf(roll)] !== "scar"));

/** Whether days to come could change what is counted of it. */
export const needsFollowUp = (character: Combatant): boolean =>
  isRecovering(character) || injuriesOf(character).some(needsSurgery);

/** Hit Dice go on wounds first. They go on hit points only if there will be no long rest before the next fight. */
export function shortRest(character: Combatant, fightsAgain: boolean): void {
  const { vitals } = character.creature;
  character.tell("rest", { kind: "short", downtime: false });
  take(character, "closeWound", vitals.hitDice);
  while (fightsAgain && vitals.hitDice > 0 && vitals.hp < character.maxHp) {
    vitals.hitDice--;
    healByHitDie(character.context(anyRule(body)));
    character.conclude();
  }
}

/** Returns whether any rule had something to say. */
function longRest(character: Combatant): boolean {
  const { creature } = character;
  const { vitals } = creature;
  const before = vitals.exhaustion;
  vitals.hitDice = creature.level;
  vitals.exhaustion = Math.max(before - 1, Math.min(before, totalOf(character.stance.conditions, "exhaustionFloor")));
  character.spent.clear();
  character.emit("rest", { kind: "long", downtime: true });
  const eventful = character.notes.length > 0 || vitals.exhaustion !== before;
  character.conclude();
  return eventful;
}

function regainAll(character: Combatant): void {
  const amount = character.maxHp - character.creature.vitals.hp;
  if (amount > 0 && !character.dead) character.heal({ amount, magical: false, spell: null });
}

/** Each day is a long rest and a treatment. After a day on which nothing happened, it skips to what next falls due. */
export function passDays(character: Combatant, helper: Combatant, days: number): void {
  const { world, fate } = character;
  for (let left = days, step = 1; left > 0 && !character.dead;) {
    if (isRecovering(character)) fate.days += step;
    left -= step;
    world.now += step * DAY;
    const rested = longRest(character);
    const next = character.runAgenda();
    const treated = !character.dead && treat(character, helper);
    step = rested || treated ? 1 : Math.max(1, Math.min(left, Math.ceil((next - world.now) / DAY)));
  }
  regainAll(character);
}

/** Puts the hurt to bed for the days after a fight, with the party's medic to nurse them. */

import { byId } from "../rules/engine/lists.ts";
import { arrangeNursing } from "../rules/wounds/convalescence/care/nursing.ts";
import { needsCare } from "../rules/wounds/convalescence/care/regimes.ts";
import { convalescence } from "../rules/wounds/convalescence/convalescence.ts";
import type { Combatant } from "./combatant.ts";

/**
 * Begins the stay of each of these patients, as Pass Days does. A medic who has nobody else to nurse rests in bed, and
 * otherwise stays up. The rule itself leaves in bed whoever is one too many for the medic.
 */
export function beginStays(recovering: Combatant[], medic: Combatant | undefined, days: number): void {
  const [first] = recovering;
  if (!first || !days || first.arena.plan.care === "basic" || !first.isOn(convalescence.id)) return;
  const hurt = recovering.filter((each) => needsCare(each.view(convalescence)));
  if (!hurt.length) return;
  const patients = hurt.length > 1 ? hurt.filter((each) => each !== medic) : hurt;
  if (medic) medic.view(convalescence).state.regime = "active";
  for (const patient of patients) {
    const carer = medic && medic !== patient ? medic.creature.uuid : "";
    Object.assign(patient.view(convalescence).state, { regime: carer ? "nursed" : "bed-rest", carer });
  }
  const views = patients.map((each) => each.view(convalescence));
  const arranged = arrangeNursing(views, days);
  for (const patient of patients) patient.tell("passDays", { days, arranged: byId(arranged, patient.creature.uuid) });
}

/** Begins a day. Returns whether the character spends it under care. */
export function spendDay(character: Combatant): boolean {
  if (!character.fact("offWork")) return false;
  character.tell("dayOff", {});
  return true;
}

export function endStay(character: Combatant): void {
  if (character.fact("offWork")) character.tell("daysEnded", {});
}

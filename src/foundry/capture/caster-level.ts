/** A lowered caster level sets the scaling of cantrips, and the highest slot that may be spent. */

import { cantripTier, casterLevelUnder, highestSlot } from "../../rules/core/casting.ts";
import { totalOf } from "../../rules/engine/modifiers.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { listen } from "../hooks.ts";
import type { Activity5e, RollParts } from "../host.ts";
import { notify } from "../notices.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";

function lowered({ actor, item }: Activity5e) {
  if (item.type !== "spell" || !isConcerned(actor)) return undefined;
  const subject = subjectOf(actor);
  const { name, slots } = subject.creature;
  const conditions = subject.conditions().filter((condition) => totalOf([condition], "casterLevel"));
  const level = casterLevelUnder(subject.creature, conditions);
  return conditions.length ? { name, level, slots, causes: conditions.map((each) => each.name) } : undefined;
}

/** Returns the cause to name, if the cantrip lost dice. */
export function scaleCantrip(activity: Activity5e, rolls: RollParts[]): Text[] {
  const caster = activity.item.system.level === 0 && lowered(activity);
  const scaling = caster ? cantripTier(caster.level) : Infinity;
  if (!caster || scaling >= (activity.item.system.scalingIncrease ?? 0)) return [];
  activity
    .getDamageConfig({ scaling })
    .rolls.forEach(({ parts = [] }, i) => rolls[i]?.parts?.splice(0, 1, ...parts.slice(0, 1)));
  return [t("roll.casterLevel", { causes: caster.causes, level: caster.level })];
}

export function limitSlots(): void {
  listen("dnd5e.preActivityConsumption", (activity, { consume, spell }) => {
    const caster = (consume === true || consume?.spellSlot) && lowered(activity);
    if (!caster) return true;
    const { name, level, causes, slots } = caster;
    const highest = highestSlot(level);
    // Pact Magic has slots of one level only, so there the spell's own level counts.
    const spent = spell?.slot === "pact" ? activity.item.system : slots.find(({ id }) => id === spell?.slot);
    if ((spent?.level ?? 0) <= highest) return true;
    notify(t("error.slotTooHigh", { name, causes, level, highest }));
    return false;
  });
}

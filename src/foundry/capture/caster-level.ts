/** Applies a lowered caster level to the scaling of cantrips, and to the highest spell slot that may be spent. */

import { cantripTier, casterLevelUnder, highestSlot } from "../../rules/core/casting.ts";
import { totalOf } from "../../rules/engine/modifiers.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { listen } from "../host/hooks.ts";
import { isCreature, type Activity5e, type RollParts } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";

/** The caster's level and the names of what has lowered it, or nothing if it is not lowered. */
function lowered({ actor, item }: Activity5e) {
  if (item.type !== "spell" || !isConcerned(actor)) return undefined;
  const subject = subjectOf(actor);
  const { name, slots } = subject.creature;
  const groups = subject.modifierGroups().filter((group) => totalOf([group], "casterLevel"));
  const level = casterLevelUnder(subject.creature, groups);
  return groups.length ? { name, level, slots, causes: groups.map((each) => each.name) } : undefined;
}

function cantripLimit(activity: Activity5e): { scaling: number; cause: Text } | undefined {
  const { actor } = activity;
  if (isCreature(actor) && subjectOf(actor).fact("steadyCantrips"))
    return { scaling: 0, cause: t("spellChecks.steadyCantrips") };
  const caster = lowered(activity);
  if (!caster?.level) return undefined;
  const { level, causes } = caster;
  return { scaling: cantripTier(level), cause: t("roll.casterLevel", { causes, level }) };
}

/** Takes dice off a cantrip's damage where a rule limits its scaling. Returns the cause to name on the roll, if any. */
export function scaleCantrip(activity: Activity5e, rolls: RollParts[]): Text[] {
  const { level, scalingIncrease } = activity.item.system;
  const limit = level === 0 && scalingIncrease && cantripLimit(activity);
  if (!limit || limit.scaling >= scalingIncrease) return [];
  activity
    .getDamageConfig({ scaling: limit.scaling })
    .rolls.forEach(({ parts = [] }, i) => rolls[i]?.parts?.splice(0, 1, ...parts.slice(0, 1)));
  return [limit.cause];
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

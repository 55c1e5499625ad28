/** The penalties that a creature's injuries give it. */

import { conditionModifiers } from "../../core/ailments.ts";
import { rollName } from "../../engine/describe.ts";
import { unique } from "../../engine/lists.ts";
import { disadvantage, type ModifierGroup, type RollTag } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import type { Harm } from "../body/harms.ts";
import { siteFrom } from "../body/parts.ts";
import { harmPenalties } from "../body/penalties.ts";
import { attributeName } from "./attribute-names.ts";
import { conditionGroups } from "./conditions.ts";
import type { Change } from "./effects.ts";
import { gearGroups } from "./gear.ts";
import type { Injuries, Injury } from "./state.ts";

/** Words the rolls that an injury gives disadvantage on, if there are any. */
export const hindrance = (rolls: RollTag[]): Text[] =>
  rolls.length ? [t("keywords.disadvantage", { rolls: rolls.map(rollName) })] : [];

/** Names the effects that changes were read from, and spells out those that were typed. */
export const changesInWords = (changes: Change[]): Text[] => [
  ...unique(changes.flatMap(({ from }) => from ?? [])).map((name) => t("keywords.effect", { name })),
  ...changes.flatMap(({ key, mode, value, from }) =>
    from ? [] : t("keywords.change", { key: attributeName(key), mode: t(`keywords.mode.${mode}`), value }),
  ),
];

/** What an injury's Disadvantage, Effect and Change keywords do. */
function ownGroup({ id, name, icon, disadvantage: rolls, changes }: Injury): ModifierGroup {
  const described = changesInWords(changes).map((text) => ({ kind: "other", text }) as const);
  const modifiers = [...disadvantage(...rolls), ...described];
  return { id: `own.${id}`, name: t("card.plain", { text: name }), icon, modifiers, changes };
}

/** The injuries that are in force, as the rules of the body see them. */
export function injuryHarms(view: View<Injuries>): Harm[] {
  const active = view.state.injuries.filter(({ suspended }) => !suspended);
  const hasAnatomy = active.length > 0 && view.isOn("anatomy");
  return active.map((injury) => {
    const { id, name, grades, permanent, byLimb = false } = injury;
    return { id, name, site: siteFrom(injury), byLimb: byLimb && hasAnatomy, grades, lost: false, permanent };
  });
}

/** The penalties for lost parts are among these, since only the worst grade on each function counts. */
export function penaltiesOf(view: View<Injuries>): ModifierGroup[] {
  if (!view.state.injuries.length) return harmPenalties(view);
  const active = view.state.injuries.filter(({ suspended }) => !suspended);
  const groups = conditionGroups(view, active);
  for (const injury of view.state.injuries) {
    if (injury.dropped || injury.pitted.length) groups.push(...gearGroups(view, injury));
  }
  for (const injury of active) if (injury.disadvantage.length || injury.changes.length) groups.push(ownGroup(injury));
  groups.push(...harmPenalties(view));
  for (const { id, name, weaken, permanent } of active) {
    const value = weaken - ((permanent && view.fact("weakenReturned")?.(id)) || 0);
    if (value <= 0) continue;
    const modifiers = [{ kind: "maxHpLoss", value, sparesCurrent: true } as const];
    groups.push({ id: `weaken.${id}`, name: t("injuries.weakened", { name }), icon: "heart-pulse", modifiers });
  }
  const causes = active.filter(({ infectedAt }) => infectedAt !== null).map(({ name }) => name);
  if (causes.length) {
    const modifiers = conditionModifiers(view, "poisoned");
    groups.push({ id: "infection", name: t("injuries.infection"), icon: "disease", modifiers, causes });
  }
  return groups;
}

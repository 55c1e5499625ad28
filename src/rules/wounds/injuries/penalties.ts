/** The penalties that a creature's injuries give it. */

import { conditionModifiers } from "../../core/ailments.ts";
import { equipped, type Ability } from "../../engine/creature.ts";
import { rollName } from "../../engine/describe.ts";
import { unique } from "../../engine/lists.ts";
import {
  bonus,
  disadvantage,
  forbid,
  HALF_SPEED,
  status,
  type ModifierGroup,
  type Modifier,
  type RollTag,
} from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { conditionGroups } from "./conditions.ts";
import { FUNCTIONS, GRADES, type BodyFunction, type Change } from "./effects.ts";
import { gearGroups } from "./gear.ts";
import type { Injuries, Injury } from "./state.ts";

/** The three grades of harm to some abilities: a penalty, then disadvantage on checks, and then on saves too. */
function abilityGrades(penalty: number, abilities: Ability[], ...more: RollTag[]): Modifier[][] {
  const checks = abilities.map((ability) => `check.${ability}` as const);
  const saves = abilities.map((ability) => `save.${ability}` as const);
  return [bonus(-penalty, ...checks, ...saves), disadvantage(...checks), disadvantage(...saves, ...more)];
}

const perception = ({ options }: View<Injuries>) => bonus(-options.perceptionPenalty, "skill.prc");

/** For each function of the body, what each grade adds to the milder ones. */
const GRADE_TABLE: Record<BodyFunction, (view: View<Injuries>) => Modifier[][]> = {
  speech: () => [[], [{ kind: "failure", on: "cast.verbal", chance: 50 }], forbid("cast.verbal")],
  attack({ options, creature }) {
    const shield = equipped(creature, "shield");
    return [
      bonus(-options.impairedPenalty, "attack"),
      disadvantage("attack"),
      [...forbid("attack.twoHanded"), ...(shield ? [{ kind: "ac", value: -shield.ac } as const] : [])],
    ];
  },
  movement: ({ options }) => [
    [{ kind: "speed", op: "add", value: -options.impairedSpeed }],
    [HALF_SPEED, ...disadvantage("save.dex")],
    [{ kind: "speed", op: "limit", value: options.crippledSpeed }],
  ],
  sight: (view) => [perception(view), disadvantage("skill.prc", "attack.ranged"), conditionModifiers(view, "blinded")],
  hearing: (view) => [perception(view), disadvantage("skill.prc"), [status("deafened")]],
  body: ({ options }) => abilityGrades(options.impairedPenalty, ["str", "con"]),
  mind: ({ options }) => abilityGrades(options.impairedPenalty, ["int", "wis", "cha"], "concentration"),
};

/** The build finds the icons to ship by searching the source for `icon:`, so each is written that way. */
const ICONS: Record<BodyFunction, { icon: string }> = {
  speech: { icon: "comment-slash" },
  attack: { icon: "hand-fist" },
  movement: { icon: "crutch" },
  sight: { icon: "eye-low-vision" },
  hearing: { icon: "ear-deaf" },
  body: { icon: "lungs" },
  mind: { icon: "brain" },
};

export const gradeName = (name: string, grade: number): Text =>
  t("injuries.grade", { function: t(`function.${name}`), grade: t(`grade.${GRADES[grade - 1]}`) });

/** Words the rolls that an injury gives disadvantage on, if there are any. */
export const hindrance = (rolls: RollTag[]): Text[] =>
  rolls.length ? [t("keywords.disadvantage", { rolls: rolls.map(rollName) })] : [];

/** Names the effects that changes were read from, and spells out those that were typed. */
export const changesInWords = (changes: Change[]): Text[] => [
  ...unique(changes.flatMap(({ from }) => from ?? [])).map((name) => t("keywords.effect", { name })),
  ...changes.flatMap(({ key, mode, value, from }) =>
    from ? [] : t("keywords.change", { key: key.replace(/^system\./, ""), mode: t(`keywords.mode.${mode}`), value }),
  ),
];

/** What an injury's Disadvantage, Effect and Change keywords do. */
function ownGroup({ id, name, icon, disadvantage: rolls, changes }: Injury): ModifierGroup {
  const described = changesInWords(changes).map((text) => ({ kind: "other", text }) as const);
  const modifiers = [...disadvantage(...rolls), ...described];
  return { id: `own.${id}`, name: t("card.plain", { text: name }), icon, modifiers, changes };
}

/**
 * Each grade is a modifier group of its own, so a worse injury only ever adds effects and healing only removes them.
 */
export function penaltiesOf(view: View<Injuries>): ModifierGroup[] {
  const active = view.state.injuries.filter(({ suspended }) => !suspended);
  if (!view.state.injuries.length) return [];
  const groups = conditionGroups(view, active);
  for (const injury of view.state.injuries) {
    if (injury.dropped || injury.pitted.length) groups.push(...gearGroups(view, injury));
  }
  for (const injury of active) if (injury.disadvantage.length || injury.changes.length) groups.push(ownGroup(injury));
  for (const name of FUNCTIONS) {
    if (!active.some(({ grades }) => grades[name])) continue;
    GRADE_TABLE[name](view).forEach((modifiers, i) => {
      const causes = active.filter(({ grades }) => (grades[name] ?? 0) > i).map((injury) => injury.name);
      if (!causes.length || !modifiers.length) return;
      groups.push({ id: `${name}.${i + 1}`, name: gradeName(name, i + 1), ...ICONS[name], modifiers, causes });
    });
  }
  for (const { id, name, weaken } of active.filter((injury) => injury.weaken > 0)) {
    const modifiers = [{ kind: "maxHpLoss", value: weaken, sparesCurrent: true } as const];
    groups.push({ id: `weaken.${id}`, name: t("injuries.weakened", { name }), icon: "heart-pulse", modifiers });
  }
  const causes = active.filter(({ infectedAt }) => infectedAt !== null).map(({ name }) => name);
  if (causes.length) {
    const modifiers = conditionModifiers(view, "poisoned");
    groups.push({ id: "infection", name: t("injuries.infection"), icon: "disease", modifiers, causes });
  }
  return groups;
}

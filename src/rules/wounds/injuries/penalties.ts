/** The penalties that a creature's injuries give it. */

import { equipped, type Ability } from "../../engine/creature.ts";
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
import { FUNCTIONS, GRADES, type BodyFunction } from "./effects.ts";
import type { Injuries } from "./state.ts";

/** The three grades of harm to some abilities: a penalty, then disadvantage on checks, and then on saves too. */
function abilityGrades(penalty: number, abilities: Ability[], ...more: RollTag[]): Modifier[][] {
  const checks = abilities.map((ability) => `check.${ability}` as const);
  const saves = abilities.map((ability) => `save.${ability}` as const);
  return [bonus(-penalty, ...checks, ...saves), disadvantage(...checks), disadvantage(...saves, ...more)];
}

const perception = ({ options }: View<Injuries>) => bonus(-options.perceptionPenalty, "skill.prc");

/**
 * For each function of the body, what each grade adds to the milder ones. dnd5e's own blinded and poisoned statuses do
 * not change attack rolls, so the disadvantage is added here.
 */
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
  sight: (view) => [
    perception(view),
    disadvantage("skill.prc", "attack.ranged"),
    [status("blinded"), ...disadvantage("attack")],
  ],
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

/**
 * Each grade is a modifier group of its own, so a worse injury only ever adds effects and healing only removes them.
 */
export function penaltiesOf(view: View<Injuries>): ModifierGroup[] {
  const active = view.state.injuries.filter(({ suspended }) => !suspended);
  if (!active.length) return [];
  const groups: ModifierGroup[] = [];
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
    const modifiers = [status("poisoned"), ...disadvantage("attack")];
    groups.push({ id: "infection", name: t("injuries.infection"), icon: "disease", modifiers, causes });
  }
  return groups;
}

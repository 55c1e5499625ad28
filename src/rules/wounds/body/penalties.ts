/** Turns a creature's harms into modifiers. No other code gives a penalty for a grade. */

import { conditionModifiers } from "../../core/ailments.ts";
import { equipped, type Ability } from "../../engine/creature.ts";
import {
  bonus,
  disadvantage,
  forbid,
  status,
  type Modifier,
  type ModifierGroup,
  type RollTag,
} from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { attackGrades, countsForEveryAttack, limbGroups } from "./attacks.ts";
import { FUNCTIONS, gradeName, numbersOf, type BodyFunction } from "./grades.ts";
import { easedHarms, midSentence, worstGrade, type Eased, type Harm } from "./harms.ts";
import { grounding, isCarried, movementGrades, NO_FLIGHT } from "./movement.ts";
import { bodyOf } from "./plans.ts";

/** The three grades of harm to some abilities: a penalty, then disadvantage on checks, and then on saves too. */
function abilityGrades(view: View, abilities: Ability[], ...more: RollTag[]): Modifier[][] {
  const checks = abilities.map((ability) => `check.${ability}` as const);
  const saves = abilities.map((ability) => `save.${ability}` as const);
  const penalty = numbersOf(view).impairedPenalty;
  return [bonus(-penalty, ...checks, ...saves), disadvantage(...checks), disadvantage(...saves, ...more)];
}

const perception = (view: View) => bonus(-numbersOf(view).perceptionPenalty, "skill.prc");

/** For each function of the body, what each grade adds to the milder ones. */
const GRADE_TABLE: Record<BodyFunction, (view: View, eased: Eased) => Modifier[][]> = {
  speech: () => [[], [{ kind: "failure", on: "cast.verbal", chance: 50 }], forbid("cast.verbal")],
  attack(view) {
    const shield = equipped(view.creature, "shield");
    return [
      ...attackGrades(view, "attack"),
      [...forbid("attack.twoHanded"), ...(shield ? [{ kind: "ac", value: -shield.ac } as const] : [])],
    ];
  },
  movement: movementGrades,
  sight: (view) => [perception(view), disadvantage("skill.prc", "attack.ranged"), conditionModifiers(view, "blinded")],
  hearing: (view) => [perception(view), disadvantage("skill.prc"), [status("deafened")]],
  body: (view) => abilityGrades(view, ["str", "con"]),
  mind: (view) => abilityGrades(view, ["int", "wis", "cha"], "concentration"),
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

const causeOf = ({ name, easedBy }: Harm) =>
  easedBy?.length ? t("body.eased", { name: midSentence(name), by: easedBy }) : name;

/** Each grade is a modifier group of its own, so a worse harm only ever adds effects and healing only removes them. */
function gradeGroups(view: View, eased: Eased, name: BodyFunction): ModifierGroup[] {
  let harms = eased.harms.filter(({ grades }) => grades[name]);
  if (name === "attack") harms = harms.filter((harm) => countsForEveryAttack(bodyOf(view), harm));
  if (!harms.length) return [];
  const heading = gradeName(name, worstGrade(harms, name));
  return GRADE_TABLE[name](view, eased).flatMap((modifiers, i) => {
    const causes = harms.filter(({ grades }) => (grades[name] ?? 0) > i).map(causeOf);
    if (!causes.length || !modifiers.length) return [];
    return { id: `${name}.${i + 1}`, name: gradeName(name, i + 1), ...ICONS[name], modifiers, causes, heading };
  });
}

/**
 * The penalties for all of a creature's harms. The injuries rule gives them, and the maiming rule does while that is
 * off, so that the worst grade on a function counts once whatever caused it.
 */
export function harmPenalties(view: View, eased = easedHarms(view)): ModifierGroup[] {
  const { harms, walking } = eased;
  if (!harms.length) return [];
  const groups: ModifierGroup[] = [];
  for (const name of FUNCTIONS) if (worstGrade(harms, name)) groups.push(...gradeGroups(view, eased, name));
  groups.push(...limbGroups(view, eased));
  const causes = grounding(view, harms).map(causeOf);
  if (causes.length) {
    groups.push({ id: "grounded", name: t("body.grounded"), icon: "feather", modifiers: [NO_FLIGHT], causes });
  }
  if (walking && isCarried(view, eased)) {
    const modifiers: Modifier[] = [{ kind: "speed", op: "limit", value: walking.feet, only: ["walk"] }];
    groups.push({ id: "carried", name: t("card.plain", { text: walking.name }), icon: "wheelchair", modifiers });
  }
  for (const { id, name, modifiers } of harms) {
    if (!modifiers?.length) continue;
    groups.push({ id: `harm.${id}`, name: t("card.plain", { text: name }), icon: "user-injured", modifiers });
  }
  return groups;
}

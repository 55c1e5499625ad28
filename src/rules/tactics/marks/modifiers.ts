/** Turns a creature's marks, and the conditions that tactics give, into modifiers. */

import { AILMENTS } from "../../core/ailments.ts";
import { body } from "../../core/body.ts";
import { distanceTo, SQUARE } from "../../core/space.ts";
import { advantage, disadvantage, type Modifier, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Occasion } from "../../engine/occasion.ts";
import type { View } from "../../engine/rule.ts";
import type { Rolls } from "../../engine/secrets.ts";
import { t } from "../../engine/text.ts";
import { markName } from "./describe.ts";
import { MARKS, type Mark } from "./kinds.ts";
import { marksOn } from "./marking.ts";

declare module "../../engine/modifiers.ts" {
  /** A group that the roller may not know of is left out of the roll's dialog, and counts once that has closed. */
  interface ModifierGroup extends Rolls {}
}

/** Marks of one kind do not add up, so only the first of each counts. */
const distinct = (marks: Mark[]) => marks.filter((mark) => marks.find(({ kind }) => kind === mark.kind) === mark);

const groupOf = (mark: Mark, modifiers: Modifier[]): ModifierGroup => ({
  id: mark.kind,
  name: markName(mark),
  icon: MARKS[mark.kind].icon,
  modifiers,
  carries: true,
  // A bonus shows in the dialog's formula, so it cannot be kept secret.
  ...(mark.seenBy && modifiers.every(({ kind }) => kind !== "bonus") && { seenBy: mark.seenBy }),
});

/** Adds the modifiers of each of the module's own statuses, unless another rule already gives them to the creature. */
function withAilments(view: View, modifiers: Modifier[]): Modifier[] {
  const timed = view.of(body).state.timed.flatMap(({ status, rule }) => (view.isOn(rule) ? status : []));
  const isNew = (id: string) => ![...timed, ...(view.fact("ailments") ?? [])].includes(id);
  return modifiers.flatMap((each) => [
    each,
    ...((each.kind === "status" && isNew(each.id) && AILMENTS[each.id]?.modifiers) || []),
  ]);
}

/** The modifiers that the creature's marks give it at all times. */
export const lastingModifiers = (view: View): ModifierGroup[] =>
  distinct(marksOn(view)).flatMap((mark) => {
    const modifiers = MARKS[mark.kind].always?.(mark).filter(({ kind }) => kind !== "other");
    return modifiers?.length ? groupOf(mark, withAilments(view, modifiers)) : [];
  });

/** What one mark does to its bearer's attack on this target. */
export function effectOnAttack(mark: Mark, target = ""): Modifier[] {
  const { toward, elsewhere, followsUp } = MARKS[mark.kind];
  const isToward = mark.other === target || (followsUp && !mark.other);
  return (isToward ? toward : elsewhere)?.(mark) ?? [];
}

/** The modifiers that marks and conditions put on one attack roll. */
export function attackModifiers(view: View, occasion: Occasion): ModifierGroup[] {
  if (!occasion.tags.includes("attack")) return [];
  const relevant = distinct(marksOn(view).filter((mark) => effectOnAttack(mark, occasion.target).length));
  return [
    ...relevant.map((mark) => groupOf(mark, effectOnAttack(mark, occasion.target))),
    ...statusModifiers(view, occasion),
  ];
}

/** The conditions that hinder a creature's own attacks, and those that change attacks on it. */
const HINDERING = ["prone", "blinded", "restrained"];
const EXPOSING = [...HINDERING, "stunned"];

const statusesAmong = (view: View, ids: string[]) =>
  ids.filter((id) => view.creature.statuses.includes(id) && !(id === "blinded" && view.read("stats").blindsight));

/** In dnd5e a condition does nothing to attack rolls, so the module applies it while a rule that gives one is on. */
function statusModifiers(view: View, { attack, target }: Occasion): ModifierGroup[] {
  if (!view.system.statusesCount || !attack) return [];
  const other = view.other(target ?? "");
  const isNear = () => (distanceTo(view, target) ?? (attack.melee ? 0 : Infinity)) <= SQUARE;
  const icon = "person-falling";
  return [
    ...statusesAmong(view, HINDERING).map((id) => ({
      id: `own.${id}`,
      name: t(`status.${id}`),
      icon,
      modifiers: disadvantage("attack"),
    })),
    ...(other ? statusesAmong(other, EXPOSING) : []).map((id) => ({
      id: `target.${id}`,
      name: t("marks.targetIs", { status: t(`status.${id}`) }),
      icon,
      modifiers: id !== "prone" || isNear() ? advantage("attack") : disadvantage("attack"),
    })),
  ];
}

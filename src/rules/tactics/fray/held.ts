/** The marks that a creature has. */

import type { Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { fray } from "../tactics.ts";
import { MARKS } from "./kinds.ts";
import type { Mark } from "./state.ts";

/** Those of rules that are on. */
export const marksOn = (view: View): Mark[] =>
  view.of(fray).state.marks.filter(({ kind }) => view.isOn(MARKS[kind]?.rule ?? ""));

export const markName = ({ kind, name, text }: Mark): Text =>
  t(`mark.${kind}`, { name: name || t("card.someone"), task: text });

/** Where the mark or the attack has no one target, a mark that follows up an attack is taken to be for this one. */
export function onAttack(mark: Mark, target = ""): Modifier[] {
  const kind = MARKS[mark.kind]!;
  const isToward = mark.other === target || (kind.followsUp && !(mark.other && target));
  return kind[isToward ? "toward" : "elsewhere"]?.(mark) ?? [];
}

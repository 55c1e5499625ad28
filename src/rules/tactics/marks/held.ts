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

/** A mark that follows up an attack with no one target is good against anyone. */
export function onAttack(mark: Mark, target = ""): Modifier[] {
  const kind = MARKS[mark.kind]!;
  const isToward = mark.other === target || (kind.followsUp && !mark.other);
  return kind[isToward ? "toward" : "elsewhere"]?.(mark) ?? [];
}

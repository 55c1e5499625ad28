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

export const onAttack = (mark: Mark, target = ""): Modifier[] =>
  MARKS[mark.kind]![mark.other === target ? "toward" : "elsewhere"]?.(mark) ?? [];

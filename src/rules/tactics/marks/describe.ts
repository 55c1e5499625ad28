/** Puts a mark into words, for cards and the tab. */

import { describeModifiers } from "../../engine/describe.ts";
import { t, type Text } from "../../engine/text.ts";
import { MARKS, type Mark, type MarkKind } from "./kinds.ts";

const otherName = ({ name }: Mark) => name || t("card.someone");

export const markName = (mark: Mark): Text => t(`mark.${mark.kind}`, { name: otherName(mark), task: mark.text });

export function describeEffects(mark: Mark): Text[] {
  const { always, toward, elsewhere, once } = MARKS[mark.kind];
  const on = (key: string, effect: MarkKind["toward"]) =>
    effect ? [t(key, { name: otherName(mark), effects: describeModifiers(effect(mark)) })] : [];
  const attacks =
    toward === elsewhere
      ? on("marks.onNextAttack", toward)
      : [...on(once ? "marks.onNextToward" : "marks.onToward", toward), ...on("marks.onOthers", elsewhere)];
  return [...describeModifiers(always?.(mark) ?? []), ...attacks];
}

export function describeEnd(mark: Mark, turns: number): Text {
  const { ends, byOther } = MARKS[mark.kind];
  if (turns > 1) return t("marks.rounds", { count: turns });
  return t(`marks.until.${ends}`, { whose: byOther ? t("marks.whose", { name: otherName(mark) }) : t("marks.its") });
}

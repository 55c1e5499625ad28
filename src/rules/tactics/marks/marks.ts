/** Giving, finding and ending marks. */

import { nameOf } from "../../core/names.ts";
import { describeModifiers } from "../../engine/describe.ts";
import { without } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import type { Rolls } from "../../engine/secrets.ts";
import { t, type Text } from "../../engine/text.ts";
import { endOfTurn } from "../../engine/turns.ts";
import { MINUTE, ROUND } from "../../engine/units.ts";
import { fray } from "../tactics.ts";
import { markName, marksOn } from "./held.ts";
import { MARKS, type Kind } from "./kinds.ts";
import { type Mark } from "./state.ts";

declare module "../../engine/events.ts" {
  interface Derived {
    /** A mark has run out, or has been lifted. */
    markEnded: { mark: Mark; ranOut: boolean };
  }
}

export const markOf = (view: View, kind: Kind, other?: string): Mark | undefined =>
  marksOn(view).find((mark) => mark.kind === kind && (other ?? mark.other) === mark.other);

export const isOwnTurn = ({ creature }: View): boolean => !!creature.moment && creature.moment.phase % 2 === 0;

export function describeMark(mark: Mark): Text[] {
  const { always, toward, elsewhere, once } = MARKS[mark.kind]!;
  const name = mark.name || t("card.someone");
  const on = (key: string, effect: typeof toward) =>
    effect ? [t(key, { name, effects: describeModifiers(effect(mark)) })] : [];
  const attacks =
    toward === elsewhere
      ? on("marks.onNextAttack", toward)
      : [...on(once ? "marks.onNextToward" : "marks.onToward", toward), ...on("marks.onOthers", elsewhere)];
  return [...describeModifiers(always?.(mark) ?? []), ...attacks];
}

export function describeEnd({ kind, name }: Mark, turns = 1): Text {
  const { ends, byOther } = MARKS[kind]!;
  if (turns > 1) return t("marks.rounds", { count: turns });
  return t(`marks.until.${ends}`, {
    whose: byOther ? t("marks.whose", { name: name || t("card.someone") }) : t("marks.its"),
  });
}

function endOf(ctx: Context, kind: Kind, other: string, turns: number): Pick<Mark, "combat" | "phase" | "at"> {
  const { ends, byOther } = MARKS[kind];
  const moment = (byOther ? ctx.other(other)?.creature : ctx.creature)?.moment;
  if (ends === "release") return { combat: null, phase: null, at: null };
  if (!moment) return { combat: null, phase: null, at: ctx.now + (ends === "combat" ? MINUTE : turns * ROUND) };
  const { combat, phase } = moment;
  const phases = { turn: phase + 1, start: phase + 2 - (phase % 2), nextTurn: endOfTurn(phase, turns), combat: null };
  return { combat, phase: phases[ends], at: null };
}

export interface Marking extends Rolls {
  other?: string;
  value?: number;
  text?: string | undefined;
  turns?: number;
  /** The small print of its note. */
  why?: Text | undefined;
}

/** It replaces a mark of its kind from the same creature. */
export function giveMark(
  ctx: Context,
  kind: Kind,
  { other = "", value = 0, text = "", turns = 1, why, seenBy }: Marking = {},
): void {
  const { state } = ctx.of(fray);
  const name = other && nameOf(ctx, other);
  const mark = {
    id: ctx.id(),
    kind,
    other,
    name: typeof name === "string" ? name : "",
    value,
    text,
    ...endOf(ctx, kind, other, turns),
    ...(seenBy && { seenBy }),
  };
  const outlasts = (old: Mark) => (old.phase ?? 0) > (mark.phase ?? 0) && old.combat === mark.combat;
  state.marks = [...state.marks.filter((old) => old.kind !== kind || old.other !== other || outlasts(old)), mark];
  if (MARKS[kind].unseen) return;
  const lasting = t("marks.lasting", { effects: describeMark(mark), until: describeEnd(mark, turns) });
  // A value may be one of an NPC's own numbers.
  const shown = value ? markName(mark) : t("marks.public", { name: markName(mark), lasting });
  const detail = why ? t("card.joined", { first: why, second: lasting }) : lasting;
  ctx.note(markName(mark), {
    detail,
    tone: MARKS[kind].toward && !MARKS[kind].elsewhere ? "good" : "warning",
    public: shown,
    ...(seenBy && { seenBy }),
  });
}

export function endMark(ctx: Context, mark: Mark | undefined, ranOut = false): void {
  if (!mark) return;
  const { state } = ctx.of(fray);
  state.marks = without(state.marks, mark.id);
  ctx.emit("markEnded", { mark, ranOut });
}

/** Spends the creature's reaction, both for these rules and for conditions that put a price on one. */
export function react(ctx: Context): void {
  giveMark(ctx, "reacted");
  ctx.emit("acted", { act: "reaction" });
}

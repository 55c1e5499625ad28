/** The helpers with which any rule finds, gives and ends a creature's marks. */

import { nameOf } from "../../core/names.ts";
import { without } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import type { Rolls } from "../../engine/secrets.ts";
import { t, type Text } from "../../engine/text.ts";
import { endOfTurn } from "../../engine/turns.ts";
import { MINUTE, ROUND } from "../../engine/units.ts";
import { describeEffects, describeEnd, markName } from "./describe.ts";
import { isKind, MARKS, type Kind, type Mark } from "./kinds.ts";
import { MARKS_RULE, type StoredMark } from "./state.ts";

declare module "../../engine/events.ts" {
  interface Derived {
    /** A mark has ended, either because its time `ranOut` or because something took it away. */
    markEnded: { mark: Mark; ranOut: boolean };
  }
}

/** The creature's marks, without those whose rule is off. */
export const marksOn = (view: View): Mark[] =>
  view.of(MARKS_RULE).state.marks.filter((mark): mark is Mark => isKind(mark.kind) && view.isOn(MARKS[mark.kind].rule));

/**
 * Finds the creature's mark of one kind. With `other`, the mark must be from or about that creature.
 *
 * @example
 * const hasReaction = !markOf(view, "reacted");
 */
export const markOf = (view: View, kind: Kind, other?: string): Mark | undefined =>
  marksOn(view).find((mark) => mark.kind === kind && (other ?? mark.other) === mark.other);

export const isOwnTurn = ({ creature }: View): boolean => !!creature.moment && creature.moment.phase % 2 === 0;

/** Works out when a new mark ends. Outside combat, a turn counts as a round of game time and a combat as a minute. */
function endOf(ctx: Context, kind: Kind, other: string, turns: number): Pick<Mark, "combat" | "phase" | "at"> {
  const { ends, byOther } = MARKS[kind];
  const moment = (byOther ? ctx.other(other)?.creature : ctx.creature)?.moment;
  if (ends === "release") return { combat: null, phase: null, at: null };
  if (!moment) return { combat: null, phase: null, at: ctx.now + (ends === "combat" ? MINUTE : turns * ROUND) };
  const { combat, phase } = moment;
  const phases = { turn: phase + 1, start: phase + 2 - (phase % 2), nextTurn: endOfTurn(phase, turns), combat: null };
  return { combat, phase: phases[ends], at: null };
}

interface MarkDetails extends Rolls {
  other?: string;
  value?: number;
  text?: string | undefined;
  /** How many turns it lasts, for a kind that ends with the `nextTurn`. */
  turns?: number;
  /** The cause, which the card shows in small print. */
  why?: Text | undefined;
}

/**
 * Gives the creature a mark, and says so on the card. The new mark replaces one of the same kind from the same
 * creature, unless the old one would last longer.
 *
 * @example
 * giveMark(ctx, "taunted", { other: taunter, why: t("cost.attack") });
 */
export function giveMark(
  ctx: Context,
  kind: Kind,
  { other = "", value = 0, text = "", turns = 1, why, seenBy }: MarkDetails = {},
): void {
  const { state } = ctx.of(MARKS_RULE);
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
  const outlasts = (old: StoredMark) => (old.phase ?? 0) > (mark.phase ?? 0) && old.combat === mark.combat;
  state.marks = [...state.marks.filter((old) => old.kind !== kind || old.other !== other || outlasts(old)), mark];
  const { unseen, toward, elsewhere } = MARKS[kind];
  if (unseen) return;
  const lasting = t("marks.lasting", { effects: describeEffects(mark), until: describeEnd(mark, turns) });
  ctx.note(markName(mark), {
    detail: why ? t("card.joined", { first: why, second: lasting }) : lasting,
    tone: toward && !elsewhere ? "good" : "warning",
    // A value may be one of an NPC's own numbers, so onlookers get only the name of such a mark.
    public: value ? markName(mark) : t("marks.public", { name: markName(mark), lasting }),
    ...(seenBy && { seenBy }),
  });
}

/**
 * Ends a mark, if there is one, and emits `markEnded`.
 *
 * @example
 * endMark(ctx, markOf(ctx, "aiming"));
 */
export function endMark(ctx: Context, mark: Mark | undefined, ranOut = false): void {
  if (!mark) return;
  const { state } = ctx.of(MARKS_RULE);
  state.marks = without(state.marks, mark.id);
  ctx.emit("markEnded", { mark, ranOut });
}

/** Spends the creature's reaction, both for the tactics rules and for modifiers that put a price on a reaction. */
export function spendReaction(ctx: Context): void {
  giveMark(ctx, "reacted");
  ctx.emit("acted", { act: "reaction" });
}

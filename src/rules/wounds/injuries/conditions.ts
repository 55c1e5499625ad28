/** The conditions that injuries give: those that happen once, those that last with the injury, and timed ones. */

import { conditionModifiers } from "../../core/ailments.ts";
import { faceDeath } from "../../core/death.ts";
import { exhaust } from "../../core/exhaust.ts";
import { setStatus } from "../../engine/creature.ts";
import { byId, unique, without } from "../../engine/lists.ts";
import type { ModifierGroup } from "../../engine/modifiers.ts";
import { rowAction } from "../../engine/row-actions.ts";
import type { BuiltAction, Context, Due, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { endOfTurn } from "../../engine/turns.ts";
import { duration, HOUR, MINUTE, ROUND } from "../../engine/units.ts";
import { INSTANT_STATUSES, type Condition } from "./effects.ts";
import type { Injuries, Injury, Timed } from "./state.ts";

/** A condition with no more than this left is counted in the creature's own turns while it is in a combat. */
const COUNTED_IN_TURNS = 10 * MINUTE;

export const statusName = (id: string): Text => t(`status.${id}`);

/** Like `duration`, but less than a minute is given in rounds. */
export const briefDuration = (seconds: number): Text =>
  seconds < MINUTE ? t("keywords.rounds", { count: Math.max(1, Math.ceil(seconds / ROUND)) }) : duration(seconds);

export const isLasting = ({ status, time }: Condition): boolean => !time && !INSTANT_STATUSES.includes(status);

export const timedOf = ({ state }: View<Injuries>, injury: Injury): Timed[] =>
  state.timed.filter((each) => each.injury === injury.id);

const isCounted = ({ creature }: View<Injuries>, { combat }: Timed) => combat === creature.moment?.combat;

export function secondsLeft(view: View<Injuries>, timed: Timed): number {
  const phase = view.creature.moment?.phase ?? 0;
  return isCounted(view, timed) ? Math.ceil((timed.until - phase) / 2) * ROUND : timed.endsAt - view.now;
}

/** Starts a condition and tells of it. One that lasts with the injury is already stored on that. */
export function startCondition(ctx: Context<Injuries>, injury: Injury, { status, time }: Condition): void {
  const { creature } = ctx;
  const condition = statusName(status);
  if (creature.immunities.includes(status)) return ctx.note(t("injuries.immune", { condition }), { tone: "good" });
  if (status === "exhaustion") return void exhaust(ctx, 1, injury.name);
  if (status === "dead") return faceDeath(ctx, "injury");
  let text = t("keywords.condition", { condition });
  if (status === "prone") {
    if (creature.statuses.includes(status)) return;
    setStatus(creature, status, true);
    text = t("injuries.knockedDown");
  } else if (time) {
    const seconds = ctx.roll(time.amount) * time.unit;
    if (!seconds) return;
    const { moment } = creature;
    const turns = moment && seconds <= COUNTED_IN_TURNS && Math.ceil(seconds / ROUND);
    const count = turns ? { combat: moment.combat, until: endOfTurn(moment.phase, turns) } : { combat: null, until: 0 };
    ctx.state.timed.push({ id: ctx.id(), injury: injury.id, status, seconds, endsAt: ctx.now + seconds, ...count });
    text = t(turns === 1 ? "keywords.untilNextTurn" : "keywords.timed", { condition, time: briefDuration(seconds) });
  }
  ctx.note(text, { tone: "harm", public: text });
}

function endWhere({ state }: Context<Injuries>, isOver: (timed: Timed) => boolean): void {
  if (state.timed.some(isOver)) state.timed = state.timed.filter((timed) => !isOver(timed));
}

export const endConditionsOf = (ctx: Context<Injuries>, { id }: Injury): void =>
  endWhere(ctx, ({ injury }) => injury === id);

/** A condition that began before this combat is counted in turns from the creature's first. */
export function countInTurns(ctx: Context<Injuries>): void {
  const { moment } = ctx.creature;
  for (const timed of ctx.state.timed) {
    const left = timed.endsAt - ctx.now;
    if (!moment || isCounted(ctx, timed) || left > COUNTED_IN_TURNS) continue;
    timed.combat = moment.combat;
    timed.until = endOfTurn(moment.phase - 1, Math.max(1, Math.ceil(left / ROUND)));
  }
}

export const endWithTurn = (ctx: Context<Injuries>): void =>
  endWhere(ctx, (timed) => isCounted(ctx, timed) && secondsLeft(ctx, timed) <= 0);

/** Few tables move the clock for the moments after a fight, so a condition of a few rounds ends with the fight. */
export const endWithCombat = (ctx: Context<Injuries>): void =>
  endWhere(ctx, (timed) => timed.seconds < MINUTE && !isCounted(ctx, timed));

/** A rest ends the conditions that are no longer than it, even in a world where rests do not move the clock. */
export function endWithRest(ctx: Context<Injuries>, kind: string): void {
  const length = kind === "breath" ? ctx.options.breathMinutes * MINUTE : kind === "long" ? 8 * HOUR : HOUR;
  endWhere(ctx, ({ seconds }) => seconds <= length);
}

/**
 * When the clock ends each condition. A new round moves the clock before the creature's turn comes, so one that is
 * counted in turns is given a round more.
 */
export const conditionAgenda = (view: View<Injuries>): Due<Injuries>[] =>
  view.state.timed.map((timed) => ({
    at: timed.endsAt + (isCounted(view, timed) ? ROUND + 1 : 0),
    run: ({ state }) => void (state.timed = without(state.timed, timed.id)),
  }));

function statusesOf(view: View<Injuries>, injury: Injury): string[] {
  const all = [...injury.conditions, ...timedOf(view, injury).map(({ status }) => status)];
  return all.filter((status) => !view.creature.immunities.includes(status));
}

/** One group for each status, however many of these injuries give it. */
export function conditionGroups(view: View<Injuries>, injuries: Injury[]): ModifierGroup[] {
  if (!view.state.timed.length && !injuries.some(({ conditions }) => conditions.length)) return [];
  return unique(injuries.flatMap((injury) => statusesOf(view, injury))).map((status) => ({
    id: `condition.${status}`,
    name: statusName(status),
    icon: "user-injured",
    modifiers: conditionModifiers(view, status),
    causes: injuries.filter((injury) => statusesOf(view, injury).includes(status)).map(({ name }) => name),
  }));
}

/** The conditions that an injury gives now, with the time that each has left. */
export function conditionsInWords(view: View<Injuries>, injury: Injury): Text[] {
  return unique(statusesOf(view, injury)).map((status) => {
    const condition = statusName(status);
    if (injury.conditions.includes(status)) return t("keywords.condition", { condition });
    const left = timedOf(view, injury).map((timed) => (timed.status === status ? secondsLeft(view, timed) : 0));
    return t("keywords.timed", { condition, time: briefDuration(Math.max(...left)) });
  });
}

/** Ends the timed conditions of one injury early. Its `target` may instead be a status, which ends that one. */
export const endCondition: BuiltAction<Injuries> = rowAction({
  icon: "hourglass-end",
  access: "gm",
  card: "each",
  row: ({ state }, id) => state.timed.filter(({ injury, status }) => injury === id || status === id),
  offered: (_, timed) => timed.length > 0,
  run(ctx, { row: timed }) {
    endWhere(ctx, ({ id }) => !!byId(timed, id));
    const text = t("injuries.conditionsEnd", { conditions: unique(timed.map(({ status }) => status)).map(statusName) });
    ctx.note(text, { detail: t("card.byGm"), tone: "good", public: text });
  },
});

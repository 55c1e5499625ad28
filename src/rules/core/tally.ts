/** Keeps the running total of the damage that a creature takes in each combat turn. */

import * as v from "valibot";
import { attackTotal, HitSchema, type Events, type Hit, type Landed, type TalliedHit } from "../engine/events.ts";
import { choice, number } from "../engine/fields.ts";
import { byId, sum, unique, without } from "../engine/lists.ts";
import { rowAction } from "../engine/row-actions.ts";
import { defineRule, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t } from "../engine/text.ts";
import { parseTurn } from "../engine/turns.ts";
import { describeDamage } from "./damage.ts";
import { isAtRisk } from "./profile.ts";

const state = slice(
  { hits: listOf({ ...HitSchema.entries, judged: v.boolean(), healed: v.boolean() }) },
  () => ({
    hits: [],
  }),
  { bookkeeping: true },
);
export type Tally = ShapeOf<{ state: typeof state }>;

const tallied = (hit: Hit): TalliedHit => ({ judged: false, healed: false, ...hit });

export const open = (view: View<Tally>) => view.state.hits.filter((hit) => !hit.judged);

/** Adds up the hits of each combat turn, and hands the total to other rules when that turn has ended. */
export const tally = defineRule({
  id: "tally",
  icon: "calculator",
  state,
  queries: {
    actorOptions: () => ({ criticalImmunity: choice("default", "yes", "no") }),
    facts: {
      judgedTurns({ state }) {
        const judged = state.hits.filter((hit) => hit.judged);
        const turns = unique(judged.flatMap(({ turn }) => turn ?? []));
        return turns.map((key) => ({ key, hits: judged.filter(({ turn }) => turn === key), inCombat: true }));
      },
    },
    agenda(view) {
      const turns: string[] = [];
      for (const { turn, judged } of view.state.hits) if (turn && !judged && !turns.includes(turn)) turns.push(turn);
      return turns.map((turn) => ({ turn, run: (ctx) => close(ctx, turn) }));
    },
  },
  on: {
    hit(ctx, hit) {
      if (!hit.amount) return;
      if (hit.turn) {
        // A hit that has been partly taken back is emitted again, and must not be counted twice.
        if (ctx.answers("total") && isAtRisk(ctx) && !byId(ctx.state.hits, hit.id)) ctx.state.hits.push(tallied(hit));
        return;
      }
      const whole = { ...tallied(hit), amount: attackTotal(hit), soaked: hit.soaked + (hit.joins?.soaked ?? 0) };
      ctx.emit("total", { key: hit.joins?.id ?? hit.id, hits: [whole], inCombat: false });
    },
    hitWithdrawn(ctx, change) {
      ctx.state.hits = ctx.state.hits.flatMap((hit) => amend(hit, change));
    },
    healed(ctx, { magical }) {
      if (magical) for (const hit of open(ctx)) hit.healed = true;
    },
  },
  actions: {
    correctHit: rowAction({
      icon: "pen",
      access: "gm",
      row: (view, id) => byId(open(view), id),
      inputs: (_, hit) => ({ amount: number(hit.amount, 0, 9999) }),
      run(ctx, { row: hit, inputs }) {
        hit.amount = inputs.amount;
        hit.soaked = Math.min(hit.soaked, hit.amount);
        ctx.touch();
      },
    }),
    strikeHit: rowAction({
      icon: "xmark",
      access: "gm",
      row: (view, id) => byId(open(view), id),
      run(ctx, { row: hit }) {
        ctx.state.hits = without(ctx.state.hits, hit.id);
        ctx.touch();
      },
    }),
  },
  display: {
    panels(view) {
      const hits = open(view);
      if (!hits.length) return [];
      const total = sum(hits, (hit) => (hit.onTurn ? hit.amount : 0));
      const rows = hits.map((hit) => ({
        target: hit.id,
        name: describeDamage([hit]),
        detail: hit.source ? t("tally.from", { source: hit.source }) : t("tally.unknown"),
        tags: [...(hit.critical ? [t("tally.critical")] : []), ...(hit.onTurn ? [] : [t("tally.offTurn")])],
      }));
      return [{ title: t("rule.tally.name"), summary: t("tally.total", { total }), rows }];
    },
  },
});

/** A line of the total, after something has been taken back. A line that this leaves alone keeps the GM's corrections. */
function amend(line: TalliedHit, { before, after }: Events["hitWithdrawn"]): TalliedHit[] {
  const [was, now] = [before, after].map((list) => list.find(({ id }) => id === line.id));
  if (!was) return [line];
  if (now?.type !== "hit") return [];
  const healedSince = (list: Landed[]) =>
    list.slice(list.findIndex(({ id }) => id === line.id)).some((each) => each.type === "healed" && each.magical);
  const healed = line.healed && (healedSince(after) || !healedSince(before));
  const amount = Math.max(0, line.amount + now.amount - was.amount);
  return [{ ...line, healed, amount, soaked: Math.min(amount, now.soaked), dropped: now.dropped }];
}

/** A judged turn is kept through the next round, in case damage rolled in it is applied late. */
function close(ctx: Context<Tally>, turn: string): void {
  const { combat, round } = parseTurn(turn);
  const isRecent = (hit: TalliedHit) => {
    const then = parseTurn(hit.turn ?? "");
    return then.combat === combat && then.round >= round - 1;
  };
  ctx.state.hits = ctx.state.hits.filter((hit) => !hit.judged || isRecent(hit));
  const hits = ctx.state.hits.filter((hit) => hit.turn === turn);
  for (const hit of hits) hit.judged = true;
  ctx.emit("total", { key: turn, hits, inCombat: true });
}

/** All damage taken in the round of this turn. */
export function damageInRound(view: View, turn: string): number {
  const { combat, round } = parseTurn(turn);
  return sum(view.of(tally).state.hits, (hit) => (hit.turn?.startsWith(`${combat}.${round}.`) ? hit.amount : 0));
}

import * as v from "valibot";
import { attackTotal, HitSchema, type Events, type Landed, type TalliedHit } from "../engine/events.ts";
import { choice } from "../engine/fields.ts";
import { byId, sum, unique } from "../engine/lists.ts";
import type { Context, Rule, ShapeOf, View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { parseTurn } from "../engine/turns.ts";
import { isAtRisk } from "./profile.ts";

const state = slice({ hits: listOf({ ...HitSchema.entries, judged: v.boolean(), healed: v.boolean() }) }, () => ({
  hits: [],
}));
export type Tally = ShapeOf<typeof state>;

export const open = (view: View<Tally>) => view.state.hits.filter((hit) => !hit.judged);

/** Adds up the hits of each combat turn, and hands the total to other rules when that turn has ended. */
export const tally: Rule<Tally> = {
  id: "tally",
  icon: "calculator",
  slice: state,
  lazy: true,
  actorOptions: () => ({ criticalImmunity: choice("default", "yes", "no") }),
  facts: {
    judgedTurns({ state }) {
      const judged = state.hits.filter((hit) => hit.judged);
      const turns = unique(judged.flatMap(({ turn }) => turn ?? []));
      return turns.map((key) => ({ key, hits: judged.filter(({ turn }) => turn === key), inCombat: true }));
    },
  },
  on: {
    hit(ctx, hit) {
      const tallied = { judged: false, healed: false, ...hit };
      if (!hit.amount) return;
      if (hit.turn) {
        // A hit that has been partly taken back is heard of again.
        if (ctx.answers("total") && isAtRisk(ctx) && !byId(ctx.state.hits, hit.id)) ctx.state.hits.push(tallied);
        return;
      }
      const whole = { ...tallied, amount: attackTotal(hit), soaked: hit.soaked + (hit.joins?.soaked ?? 0) };
      ctx.emit("total", { key: hit.joins?.id ?? hit.id, hits: [whole], inCombat: false });
    },
    hitWithdrawn(ctx, change) {
      ctx.state.hits = ctx.state.hits.flatMap((hit) => amend(hit, change));
    },
    healed(ctx, { magical }) {
      if (magical) for (const hit of open(ctx)) hit.healed = true;
    },
  },
  agenda: (view) =>
    unique(open(view).map((hit) => hit.turn!)).map((turn) => ({ turn, run: (ctx) => close(ctx, turn) })),
  controls: () => import("./tally-controls.ts"),
};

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
    const then = parseTurn(hit.turn!);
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
  return sum(view.of(tally).state.hits, (hit) => (hit.turn!.startsWith(`${combat}.${round}.`) ? hit.amount : 0));
}

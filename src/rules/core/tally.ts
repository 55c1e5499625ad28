import * as v from "valibot";
import { HitSchema, type TalliedHit } from "../engine/events.ts";
import { sum, unique } from "../engine/lists.ts";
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
  on: {
    hit(ctx, hit) {
      const tallied = { judged: false, healed: false, ...hit };
      if (!hit.turn) ctx.emit("total", { key: hit.id, hits: [tallied], inCombat: false });
      else if (ctx.answers("total") && isAtRisk(ctx)) ctx.state.hits.push(tallied);
    },
    hitWithdrawn(ctx, { attack }) {
      ctx.state.hits = ctx.state.hits.filter((hit) => hit.judged || hit.attack !== attack);
    },
    healed(ctx, { magical }) {
      if (magical) for (const hit of open(ctx)) hit.healed = true;
    },
  },
  agenda: (view) =>
    unique(open(view).map((hit) => hit.turn!)).map((turn) => ({ turn, run: (ctx) => close(ctx, turn) })),
  controls: () => import("./tally-controls.ts"),
};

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

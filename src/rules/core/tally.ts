import * as v from "valibot";
import { HitSchema, type TalliedHit } from "../engine/events.ts";
import { number } from "../engine/fields.ts";
import { byId, sum, unique, without } from "../engine/lists.ts";
import type { Context, Rule, ShapeOf, View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t } from "../engine/text.ts";
import { parseTurn } from "../engine/turns.ts";
import { describeDamage } from "./damage.ts";
import { isAtRisk } from "./profile.ts";

const state = slice({ hits: listOf({ ...HitSchema.entries, judged: v.boolean(), healed: v.boolean() }) }, () => ({
  hits: [],
}));
type Tally = ShapeOf<typeof state>;

const open = (view: View<Tally>) => view.state.hits.filter((hit) => !hit.judged);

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
  actions: {
    correctHit: {
      icon: "pen",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(open(view), id),
      inputs: (view, id) => ({ amount: number(byId(view.state.hits, id)?.amount ?? 0, 0, 9999) }),
      run(ctx, { target, inputs }) {
        const hit = byId(ctx.state.hits, target)!;
        hit.amount = inputs.amount as number;
        hit.soaked = Math.min(hit.soaked, hit.amount);
        ctx.touch();
      },
    },
    strikeHit: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(open(view), id),
      run(ctx, { target }) {
        ctx.state.hits = without(ctx.state.hits, target!);
        ctx.touch();
      },
    },
  },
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

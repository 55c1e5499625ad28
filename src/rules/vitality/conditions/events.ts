/** What saves, turns and rests do to the conditions. */

import { AILMENTS } from "../../core/ailments.ts";
import { describeDamage, takeDamage } from "../../core/damage.ts";
import { isLiving } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { HOUR, MINUTE, ROUND } from "../../engine/units.ts";
import { offer, withdrawOffers } from "./play.ts";
import { ailmentName, givenTo, held, isFireproof, type Conditions } from "./state.ts";

export const events: Controls<Conditions> = {
  on: {
    saveFailed(ctx, { dc, spellLevel, damageTypes }) {
      if (spellLevel >= LEAST_BURNING_SPELL && damageTypes.includes("fire") && !isFireproof(ctx))
        offer(ctx, "owBurned", dc);
    },
    turnStart: burn,
    turnEnd(ctx) {
      const shock = held(ctx, "owShocked");
      if (shock && shock.count <= ctx.creature.moment!.phase) release(ctx, shock.id);
    },
    combatEnd(ctx) {
      withdrawOffers(ctx);
      if (held(ctx, "owShocked")) release(ctx, "owShocked");
      if (held(ctx, "owBurned") && isLiving(ctx))
        ctx.note(t("conditions.stillBurning"), { tone: "harm", follow: "owBurned" });
    },
    rest(ctx, { kind }) {
      if (kind === "breath") return;
      withdrawOffers(ctx);
      if (held(ctx, "owShocked")) release(ctx, "owShocked");
      if (kind === "long" && held(ctx, "owTerror")) release(ctx, "owTerror", t("conditions.byRest"));
    },
  },
  agenda(view) {
    const fire = held(view, "owBurned");
    // A combat's clock moves by whole rounds, so there the rounds are counted instead.
    return fire && !view.creature.moment ? [{ at: fire.since + MINUTE, run: burnOut }] : [];
  },
};

const LEAST_BURNING_SPELL = 3;

function burnOut(ctx: Context<Conditions>): void {
  release(ctx, "owBurned", t("conditions.burnsOut"));
}

export function burn(ctx: Context<Conditions>): void {
  const fire = held(ctx, "owBurned");
  if (!fire || !isLiving(ctx)) return;
  const hit = takeDamage(ctx, [{ type: "fire", value: ctx.roll("1d10") }], null);
  const text = t("conditions.burns", { damage: describeDamage([hit]) });
  ctx.note(text, { tone: "harm", public: t("conditions.stillBurning"), follow: fire.id });
  if (hit.amount) ctx.emit("hit", hit);
  if (++fire.count >= MINUTE / ROUND) return burnOut(ctx);
  ctx.withdraw("burn-save", fire.id);
  if (isLiving(ctx))
    ctx.ask("burn-save", { ref: fire.id, text: t("conditions.askBurn", { dc: fire.dc }), roll: save("con", fire.dc) });
}

export function release(ctx: Context<Conditions>, id: string, detail?: Text): void {
  const text = t("conditions.over", { name: ailmentName(id) });
  ctx.state.held = without(ctx.state.held, id);
  if (id === "owBurned") ctx.state.quenchedUntil = ctx.now + HOUR;
  for (const kind of ["fear", "burn-save", "terror-save"]) ctx.withdraw(kind, id);
  ctx.note(text, { detail, tone: "good", ...(AILMENTS[id]?.secret ? { gmOnly: true } : { public: text }) });
  if (byId(ctx.state.adopted, id) && givenTo(ctx).includes(id)) ctx.note(t("conditions.effectLingers"));
}

import { AILMENTS } from "../../core/ailments.ts";
import { describeDamage, takeDamage } from "../../core/damage.ts";
import { isAtRisk, isLiving } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import { status } from "../../engine/modifiers.ts";
import type { Context, Play, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { MINUTE, ROUND } from "../../engine/units.ts";
import {
  ailmentName,
  ailmentsOf,
  DEFAULT_DC,
  has,
  held,
  isFireproof,
  release,
  state,
  type Conditions,
} from "./state.ts";

const LEAST_BURNING_SPELL = 3;

const burning = (view: View<Conditions>) =>
  has(view, "owBurned") ? t("conditions.blocksHealing", { name: view.creature.name }) : undefined;

export const play: Play<Conditions> = {
  slice: state,
  toggles: Object.fromEntries(
    Object.entries(AILMENTS).map(([id, { secret }]) => [
      id,
      secret ? { on: "markDead", off: "markDead" } : { on: "addCondition", off: "removeCondition", owners: true },
    ]),
  ),
  facts: { ailments: ailmentsOf, unhealable: burning, noTempHp: burning },
  on: {
    hit(ctx, { parts, dc }) {
      const { airborne, immunities } = ctx.creature;
      if (parts.some(({ type }) => type === "lightning") && !airborne && !immunities.includes("lightning")) {
        offer(ctx, "owShocked", dc ?? DEFAULT_DC);
      }
    },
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
  conditions: (view) =>
    ailmentsOf(view).flatMap((id) => {
      const { icon, modifiers, secret } = AILMENTS[id]!;
      return secret
        ? []
        : { id, name: ailmentName(id), icon, modifiers: held(view, id) ? [status(id), ...modifiers] : modifiers };
    }),
  limitHealing(view, { amount, least = amount, by }) {
    const { name, vitals } = view.creature;
    if (has(view, "owBurned")) return { amount: 0, reason: burning(view) };
    const doomed = has(view, "owDoomed") ? Math.min(amount, least) : amount;
    const room = by === "rest" && has(view, "owGrave") ? roomToHalf(view, vitals.hp) : Infinity;
    if (room < doomed) return { amount: room, reason: t("conditions.onlyHalf", { name }) };
    return doomed < amount ? { amount: doomed, reason: t("conditions.least", { name, amount: doomed }) } : undefined;
  },
  limitRest: (view, _, { hitDice }) => (has(view, "owGrave") ? { hitDice: hitDice / 2 } : undefined),
  controls: () => import("./controls.ts"),
};

const roomToHalf = (view: View, hp: number) =>
  Math.max(0, Math.floor(view.maxHp / 2) - hp + (view.fact("deficit") ?? 0));

/** A newer offer replaces an older one. */
function offer(ctx: Context<Conditions>, id: string, dc: number): void {
  if (!isAtRisk(ctx) || has(ctx, id)) return;
  withdrawOffers(ctx, [id]);
  ctx.state.offers.push({ id, dc });
  const text = t(`conditions.offer.${id}`, { name: ctx.creature.name, dc });
  ctx.ask("condition-offer", { ref: id, text, choices: ["askSave", "letPass"], gm: true });
}

function withdrawOffers(ctx: Context<Conditions>, ids = ctx.state.offers.map(({ id }) => id)): void {
  for (const id of ids) ctx.withdraw("condition-offer", id);
  ctx.state.offers = ctx.state.offers.filter(({ id }) => !ids.includes(id));
}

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

/** Lightning can leave a creature Shocked, and a fire spell Burned. The GM decides whether it must save against that. */

import { isAtRisk } from "../../core/profile.ts";
import { conSaveResult } from "../../core/results.ts";
import type { Events, Hit } from "../../engine/events.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { beginCondition } from "./lifecycle.ts";
import { conditionName, DEFAULT_DC, has, isFireproof, type Conditions } from "./state.ts";

/** A fire spell must be cast at this level or higher to leave its target Burned. */
const LEAST_BURNING_SPELL = 3;

export function offerShocked(ctx: Context<Conditions>, { parts, dc }: Hit): void {
  const { airborne, immunities } = ctx.creature;
  if (parts.some(({ type }) => type === "lightning") && !airborne && !immunities.includes("lightning"))
    offer(ctx, "owShocked", dc ?? DEFAULT_DC);
}

export function offerBurned(ctx: Context<Conditions>, { dc, spellLevel, damageTypes }: Events["saveFailed"]): void {
  if (spellLevel >= LEAST_BURNING_SPELL && damageTypes.includes("fire") && !isFireproof(ctx))
    offer(ctx, "owBurned", dc);
}

/** A newer offer of the same condition replaces an older one. */
function offer(ctx: Context<Conditions>, id: string, dc: number): void {
  if (!isAtRisk(ctx) || has(ctx, id)) return;
  ctx.withdraw("condition-offer", id);
  ctx.state.offers = [...without(ctx.state.offers, id), { id, dc }];
  const text = t(`conditions.offer.${id}`, { name: ctx.creature.name, dc });
  ctx.ask("condition-offer", { ref: id, text, choices: ["askSave", "letPass"], gm: true });
}

export function withdrawOffers(ctx: Context<Conditions>): void {
  for (const { id } of ctx.state.offers) ctx.withdraw("condition-offer", id);
  ctx.state.offers = [];
}

export function resolveOffer(ctx: Context<Conditions>, { ref, choice }: Answer): void {
  const dc = byId(ctx.state.offers, ref)?.dc ?? DEFAULT_DC;
  const name = conditionName(ref);
  ctx.state.offers = without(ctx.state.offers, ref);
  if (choice === "letPass") return ctx.note(t("conditions.avoided", { name }), { detail: t("card.byGm") });
  const advantage = ctx.creature.resistances.includes(ref === "owShocked" ? "lightning" : "fire");
  const roll = { type: "save", ability: "con", dc, advantage } as const;
  ctx.ask("condition-save", { ref, text: t("conditions.ask", { name, dc }), roll });
}

export function resolveSave(ctx: Context<Conditions>, answer: Answer): void {
  const { ref, passed, dc } = answer;
  const detail = conSaveResult(answer);
  if (passed) return ctx.note(t("conditions.avoided", { name: conditionName(ref) }), { detail, tone: "good" });
  // Shocked lasts one turn, which outside combat is over at once.
  if (ref === "owShocked" && !ctx.creature.moment) ctx.note(t("conditions.briefShock"), { detail, tone: "harm" });
  else beginCondition(ctx, ref, dc, detail);
}

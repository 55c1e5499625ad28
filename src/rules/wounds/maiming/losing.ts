/** Takes a part from a creature, brings one back, and marks a loss as one that the creature has adapted to. */

import type { Memory } from "../../core/memory.ts";
import type { Events } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { isLost } from "../body/harms.ts";
import { siteOf, type PartId } from "../body/parts.ts";
import { bodyOf, partName } from "../body/plans.ts";
import { effectsInWords } from "./effects.ts";
import { includes, outermost, type Maiming } from "./state.ts";

/** How a part comes to be lost. */
export interface Losing extends Pick<Memory, "from" | "by"> {
  cause: "blow" | "keyword" | "amputation" | "gm";
  /** The id of the injury that the loss follows from. */
  injury?: string;
  adapted?: boolean;
}

function stumpOf({ options }: Context<Maiming>, id: string) {
  return { id, days: options.stumpDays, exposed: options.stumpExposed };
}

function noteEffects(ctx: Context<Maiming>, id: string): void {
  const effects = effectsInWords(ctx, id);
  if (effects.length) ctx.note(t("injuries.effects", { effects }));
}

/** Takes a part, unless another module stops that. The injury that took it stays, and an amputation makes a new one. */
export function lose(ctx: Context<Maiming>, part: PartId, { cause, injury, adapted = false, from, by }: Losing): void {
  const [id, named] = [ctx.id(), partName(part, bodyOf(ctx).plan)];
  if (!ctx.announce("loss", { id, part, cause, injury: injury ?? null }))
    return ctx.note(t("maiming.kept", { part: named }), { tone: "good" });
  const stump = cause === "amputation" ? ctx.id() : (injury ?? null);
  const name = t("maiming.lost", { part: named });
  ctx.state.losses.push({ id, part, name, at: ctx.now, adapted, stump, ...(from && { from }), ...(by && { by }) });

  const text = t("maiming.loses", { part: named });
  // What the GM sets up on an NPC is nothing that onlookers have seen happen.
  if (cause === "gm") ctx.note(t("maiming.isWithout", { part: named }), { detail: t("card.byGm"), tone: "harm" });
  else ctx.note(text, { tone: "harm", public: text });
  noteEffects(ctx, id);
  ctx.emit("partLost", { part, stump: stump === null ? undefined : stumpOf(ctx, stump) });
}

/** A limb that is gone already can still have its stump cut back, which leaves a new stump and no new loss. */
export function amputate(ctx: Context<Maiming>, { part, injury: { id, name, by } }: Events["amputated"]): void {
  if (!isLost(ctx, siteOf(part))) return lose(ctx, part, { cause: "amputation", injury: id, from: name, by });
  const stump = ctx.id();
  for (const loss of outermost(ctx)) if (includes(loss.part, part)) loss.stump = stump;
  ctx.emit("partLost", { part, stump: stumpOf(ctx, stump) });
}

/** A restored arm comes back with its hand, even if that was lost first. */
export function restore(ctx: Context<Maiming>, { ids, detail }: Events["restoreParts"]): void {
  const { state } = ctx;
  for (const { part } of outermost(ctx).filter(({ id }) => !ids || ids.includes(id))) {
    state.losses = state.losses.filter((loss) => !includes(part, loss.part));
    const text = t("maiming.restored", { part: partName(part, bodyOf(ctx).plan) });
    ctx.note(text, { detail, tone: "good", public: text });
    ctx.emit("partRestored", { part });
  }
}

/** Tells of each part that is lost twice over, as one would be if only its restoration in between were undone. */
export const lostTwice = ({ state: { losses }, creature: { name } }: View<Maiming>): Text[] =>
  losses
    .filter((loss, i) => losses.slice(0, i).some((earlier) => includes(earlier.part, loss.part)))
    .map(({ part }) => t("maiming.cannotUndo", { name, part: partName(part) }));

export function adapt(ctx: Context<Maiming>, id: string, detail?: Text): void {
  const loss = byId(ctx.state.losses, id);
  if (!loss || loss.adapted) return;
  loss.adapted = true;
  ctx.note(t("maiming.adapts", { part: partName(loss.part, bodyOf(ctx).plan) }), { detail, tone: "good" });
  noteEffects(ctx, id);
}

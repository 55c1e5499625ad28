/** What a natural 20 gives. The host carries out those that change the spell. */

import { byId, without } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Cast } from "../casts/casts.ts";
import { moveOn } from "../casts/stages.ts";
import type { SpellChecks } from "./spell-checks.ts";

/** For each kind of check, the boons and the trait that a spell needs for each to do anything. */
const BOONS: Record<string, Record<string, string>> = {
  dc: { doubleDice: "dice", doubleTargets: "targets", doubleDuration: "duration", unlockOne: "locked" },
  flat: { doubleDamage: "damage", doubleDuration: "duration", saveDisadvantage: "save" },
};

export function unlock(ctx: Context<SpellChecks>, id: string): void {
  const { state } = ctx;
  ctx.note(t("spellChecks.unlocked", { spells: [byId(state.locked, id)!.name] }), { tone: "good" });
  state.locked = without(state.locked, id);
  state.unlocks = Math.min(state.unlocks, state.locked.length);
}

export function offerBoons(ctx: Context<SpellChecks>, cast: Cast): void {
  const { locked, unlocks } = ctx.state;
  const traits = [...cast.traits, ...(locked.length > unlocks ? ["locked"] : [])];
  const choices = Object.entries(BOONS[ctx.value]!).flatMap(([boon, trait]) => (traits.includes(trait) ? boon : []));
  if (choices.length > 1 && !ctx.creature.npc)
    return ctx.ask("spell-boon", { ref: cast.id, text: t("spellChecks.askBoon", { spell: cast.name }), choices });
  if (choices[0]) return takeBoon(ctx, cast, choices[0]);
  ctx.note(t("spellChecks.noBoon"));
  moveOn(ctx, cast);
}

export function takeBoon(ctx: Context<SpellChecks>, cast: Cast, boon: string): void {
  const { state } = ctx;
  ctx.note(t(`spellChecks.boon.${boon}`), { tone: "good", ...(boon === "unlockOne" && { follow: "" }) });
  if (boon !== "unlockOne") cast.boon = boon;
  else if (state.locked.length === 1) unlock(ctx, state.locked[0]!.id);
  else state.unlocks = Math.min(state.unlocks + 1, state.locked.length);
  moveOn(ctx, cast);
}

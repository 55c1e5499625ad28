/** The boons of a natural 20 on a spell check. Those that change the spell are applied in `features/casts`. */

import { byId, without } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { moveOn } from "../casts/stages.ts";
import type { Cast } from "../casts/state.ts";
import type { SpellChecks } from "./state.ts";

/** The boons under each of the rule's settings, each with the trait that a spell needs for it to be offered. */
const BOONS = {
  dc: { doubleDice: "dice", doubleTargets: "targets", doubleDuration: "duration", unlockOne: "locked" },
  flat: { doubleDamage: "damage", doubleDuration: "duration", saveDisadvantage: "save" },
};

export function unlock(ctx: Context<SpellChecks>, id: string | undefined): void {
  const { state } = ctx;
  const spell = byId(state.locked, id);
  if (!spell) return;
  ctx.note(t("spellChecks.unlocked", { spells: [spell.name] }), { tone: "good" });
  state.locked = without(state.locked, spell.id);
  state.unlocks = Math.min(state.unlocks, state.locked.length);
}

/** A character chooses among the boons that suit the spell. An NPC takes the first. */
export function offerBoons(ctx: Context<SpellChecks>, cast: Cast): void {
  const { locked, unlocks } = ctx.state;
  const traits = [...cast.traits, ...(locked.length > unlocks ? ["locked"] : [])];
  const choices = Object.entries(ctx.value === "dc" ? BOONS.dc : BOONS.flat).flatMap(([boon, trait]) =>
    traits.includes(trait) ? boon : [],
  );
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
  else if (state.locked.length === 1) unlock(ctx, state.locked[0]?.id);
  else state.unlocks = Math.min(state.unlocks + 1, state.locked.length);
  moveOn(ctx, cast);
}

/** Mishaps, which follow a natural 1 on a spell check or a tied duel. */

import * as v from "valibot";
import { describeDamage, takeDamage } from "../core/damage.ts";
import { figuresWithin } from "../core/space.ts";
import { isDead } from "../engine/creature.ts";
import { unique } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import type { Context } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { READY } from "./casts/stages.ts";
import { hold, type Cast } from "./casts/state.ts";
import { gainSpellExhaustion } from "./spell-exhaustion.ts";

const BLAST_RADIUS = 30;

/** A d20 picks the first row whose `upTo` it does not exceed. The damage is `dice` for each level of the spell. */
const MISHAPS = [
  { upTo: 3, exhaustion: 4, dice: 2, faces: 6, blast: true },
  { upTo: 7, exhaustion: 3, dice: 2, faces: 6 },
  { upTo: 15, exhaustion: 2, dice: 1, faces: 6 },
  { upTo: 19, exhaustion: 1, dice: 1, faces: 4 },
];
const HARMLESS = { exhaustion: 0, dice: 0, faces: 0, blast: false };

/** Tells a creature, which may be the caster, the damage that it takes from a mishap. */
export const caught = message("caughtInMishap", { amount: v.number(), formula: v.string() });

export function sufferMishap(ctx: Context, { amount, formula }: { amount: number; formula: string }): void {
  if (isDead(ctx.creature) || !ctx.creature.maxHp) return;
  const hit = takeDamage(ctx, [{ type: "", value: amount }], null);
  const detail = formula && t("roll.dice", { formula, total: amount });
  ctx.note(t("mishap.damage", { damage: describeDamage([hit]) }), { detail, tone: "harm", public: t("mishap.hurt") });
  if (hit.amount) ctx.emit("hit", hit);
}

export function rollMishap(ctx: Context, cast: Cast): void {
  const { uuid, npc } = ctx.creature;
  const roll = ctx.roll("1d20");
  const { exhaustion, dice, faces, blast } = MISHAPS.find(({ upTo }) => roll <= upTo) ?? HARMLESS;
  const text = t(blast ? "mishap.blast" : dice ? "mishap.backlash" : "mishap.none", { feet: BLAST_RADIUS });
  const detail = t("roll.dice", { formula: "1d20", total: roll });
  ctx.note(text, { detail, tone: dice ? "harm" : "plain", public: text });
  const others = blast ? figuresWithin(ctx, BLAST_RADIUS).map((figure) => figure.uuid) : [];
  const targets = unique([uuid, ...others]).filter((each) => {
    const other = ctx.other(each);
    return other && !isDead(other.creature);
  });
  if (dice && cast.level) {
    const formula = `${dice * cast.level}d${faces}`;
    const amount = ctx.roll(formula);
    // The number of dice would give away the level of an NPC's spell.
    for (const each of targets) ctx.tell(each, caught, { amount, formula: npc && each !== uuid ? "" : formula });
  }
  // A blast also casts a copy of the spell at everyone whom it caught.
  if (blast) hold(ctx, { ...cast, id: ctx.id(), targets }, { stage: READY, turned: "wild" });
  gainSpellExhaustion(ctx, exhaustion);
}

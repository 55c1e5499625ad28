import * as v from "valibot";
import { describeDamage, takeDamage } from "../core/damage.ts";
import { faceDeath } from "../core/death.ts";
import { figuresWithin } from "../core/space.ts";
import { isDead } from "../engine/creature.ts";
import { number } from "../engine/fields.ts";
import { unique } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import type { Panel } from "../engine/panels.ts";
import type { Action, Context, View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { casts, type Cast } from "./casts/casts.ts";
import { hold, READY } from "./casts/stages.ts";
import { easeSpellExhaustion, spellExhaustionOf } from "./spell-exhaustion.ts";

/** The most Spell Exhaustion that can be lived through. */
const SURVIVABLE = 10;

const BLAST_RADIUS = 30;

/** By the highest face of the d20 that gives the row. `dice` are for each level of the spell. */
const MISHAPS = [
  { upTo: 3, exhaustion: 4, dice: 2, faces: 6, blast: true },
  { upTo: 7, exhaustion: 3, dice: 2, faces: 6 },
  { upTo: 15, exhaustion: 2, dice: 1, faces: 6 },
  { upTo: 19, exhaustion: 1, dice: 1, faces: 4 },
  { upTo: 20, exhaustion: 0, dice: 0, faces: 0 },
];

export const caught = message("caughtInMishap", { amount: v.number(), formula: v.string() });

export function gainSpellExhaustion(ctx: Context, count: number): void {
  if (!count) return;
  const { state } = ctx.of(casts);
  state.exhaustion += count;
  ctx.note(t("spellExhaustion.gained", { count, level: state.exhaustion }), { tone: "harm" });
  if (state.exhaustion > SURVIVABLE) faceDeath(ctx, "spellExhaustion");
}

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
  const { exhaustion, dice, faces, blast } = MISHAPS.find(({ upTo }) => roll <= upTo)!;
  const text = t(blast ? "mishap.blast" : dice ? "mishap.backlash" : "mishap.none", { feet: BLAST_RADIUS });
  const detail = t("roll.dice", { formula: "1d20", total: roll });
  ctx.note(text, { detail, tone: dice ? "harm" : "plain", public: text });
  const others = blast ? figuresWithin(ctx, BLAST_RADIUS).map((figure) => figure.uuid) : [];
  const targets = unique([uuid, ...others]).filter((each) => !isDead(ctx.other(each)!.creature));
  if (dice && cast.level) {
    const formula = `${dice * cast.level}d${faces}`;
    const amount = ctx.roll(formula);
    // The number of dice would tell the level of an NPC's spell.
    for (const each of targets) ctx.tell(each, caught, { amount, formula: npc && each !== uuid ? "" : formula });
  }
  if (blast) hold(ctx, { ...cast, id: ctx.id(), targets }, { stage: READY, turned: "wild" });
  gainSpellExhaustion(ctx, exhaustion);
}

export const setSpellExhaustion: Action = {
  icon: "wand-sparkles",
  access: "gm",
  inputs: (view) => ({ spellExhaustion: number(Math.min(spellExhaustionOf(view), SURVIVABLE), 0, SURVIVABLE) }),
  run(ctx, { inputs }) {
    const change = (inputs.spellExhaustion as number) - spellExhaustionOf(ctx);
    if (change > 0) gainSpellExhaustion(ctx, change);
    else easeSpellExhaustion(ctx, -change);
  },
};

export const spellExhaustionMeter = (view: View): Pick<Panel, "summary" | "meter"> => ({
  summary: t("spellExhaustion.summary", { level: spellExhaustionOf(view), limit: SURVIVABLE }),
  meter: { value: spellExhaustionOf(view), max: SURVIVABLE },
});

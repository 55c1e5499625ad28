/** The spell check itself, and what follows a failure: a locked spell, Spell Exhaustion, a mishap and blood magic. */

import { loseHitPoints } from "../../core/damage.ts";
import { isKey } from "../../core/profile.ts";
import { joined } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import { byId } from "../../engine/lists.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { moveOn } from "../casts/stages.ts";
import { castsOf, forget, type Cast } from "../casts/state.ts";
import { rollMishap } from "../mishap.ts";
import { gainSpellExhaustion, spellExhaustionOf } from "../spell-exhaustion.ts";
import { castingRoll, describeRoll, spellAttackRoll } from "../spells.ts";
import { offerBoons } from "./boons.ts";
import { needsCheck } from "./needs.ts";
import { RESURRECTIONS } from "./resurrection.ts";
import type { SpellChecks } from "./state.ts";

const BASE_DC = 12;
const FLAT_DC = 10;

const dcOf = ({ value }: View, { level }: Cast) => (value === "dc" ? BASE_DC + level : FLAT_DC);

export function askCheck(ctx: Context<SpellChecks>, cast: Cast): void {
  if (!needsCheck(ctx, cast)) return moveOn(ctx, cast);
  // Spell Exhaustion lowers the spell attack bonus but does not apply to this roll, so it is added back.
  const roll = ctx.value === "dc" ? spellAttackRoll(ctx, cast, spellExhaustionOf(ctx)) : castingRoll(ctx, cast);
  const [spell, dc] = [cast.name, dcOf(ctx, cast)];
  const test = t("spellChecks.flavor", { spell });
  ctx.ask("spell-check", { ref: cast.id, text: t("spellChecks.ask", { spell, dc }), roll: { ...roll, test } });
}

export function judge(ctx: Context<SpellChecks>, cast: Cast, rolled: Rolled): void {
  const [{ total, natural }, dc, args] = [rolled, dcOf(ctx, cast), { spell: cast.name }];
  const detail = joined(t("spellChecks.result", { total, dc, level: cast.level }), describeRoll(rolled));
  if (natural === 20 || (natural !== 1 && total >= dc)) {
    ctx.note(t(natural === 20 ? "spellChecks.soars" : "spellChecks.works", args), { detail, tone: "good" });
    return natural === 20 ? offerBoons(ctx, cast) : moveOn(ctx, cast);
  }
  const text = t(natural === 1 ? "spellChecks.botched" : "spellChecks.fails", args);
  ctx.note(text, { detail, tone: "harm", public: t("spellChecks.seenToFail") });
  cast.shortfall = Math.max(1, dc - total);
  if (ctx.value === "dc") return payForFailure(ctx, cast, natural === 1);
  if (natural !== 1) return forget(ctx, cast);
  const choices = ["rollMishap", "narrateFailure"];
  ctx.ask("mishap-offer", { ref: cast.id, text: t("spellChecks.askMishap"), choices, gm: true });
}

/** The hit points with which blood magic saves a failed spell. */
const bloodPrice = ({ level, shortfall }: Cast) => level * shortfall;

function payForFailure(ctx: Context<SpellChecks>, cast: Cast, botched: boolean): void {
  const { state, creature } = ctx;
  if (!byId(state.locked, cast.spell)) state.locked.push({ id: cast.spell, name: cast.name });
  ctx.note(t("spellChecks.locked", { spell: cast.name }), { tone: "harm" });
  gainSpellExhaustion(ctx, 1);
  if (botched) rollMishap(ctx, cast);
  if (!isKey(ctx) || isDead(creature)) return forget(ctx, cast);
  if (RESURRECTIONS.has(cast.spell)) {
    ctx.note(t("spellChecks.noBloodForDead"));
    return forget(ctx, cast);
  }
  if (cannotBleed(ctx, cast)) return;
  const text = t("spellChecks.askBlood", { spell: cast.name, count: bloodPrice(cast) });
  ctx.ask("blood-magic", { ref: cast.id, text, choices: ["payBlood", "letSpellFail"] });
}

/** Whether the caster has too few hit points for blood magic. If so, the card says so and the spell is lost. */
function cannotBleed(ctx: Context, cast: Cast): boolean {
  const [price, { hp }] = [bloodPrice(cast), ctx.creature.vitals];
  if (price <= hp) return false;
  ctx.note(t("spellChecks.tooLittleBlood", { price, hp }));
  forget(ctx, cast);
  return true;
}

export function payBlood(ctx: Context<SpellChecks>, cast: Cast): void {
  if (cannotBleed(ctx, cast)) return;
  const { name: spell, level, shortfall } = cast;
  const count = loseHitPoints(ctx, bloodPrice(cast));
  const detail = t("spellChecks.bloodSum", { level, shortfall });
  ctx.note(t("spellChecks.bled", { spell, count }), { detail, tone: "harm", public: t("spellChecks.seenToBleed") });
  cast.shortfall = 0;
  if (!ctx.creature.vitals.hp) ctx.emit("fall", { cause: null });
  moveOn(ctx, cast);
}

/** Gives up every failed spell but `latest`, since blood magic must be the next thing that the caster does. */
export function forgoBlood(ctx: Context<SpellChecks>, latest?: Cast): void {
  for (const cast of castsOf(ctx)) {
    if (!cast.shortfall || cast === latest || ctx.value !== "dc") continue;
    ctx.withdraw("blood-magic", cast.id);
    forget(ctx, cast);
  }
}

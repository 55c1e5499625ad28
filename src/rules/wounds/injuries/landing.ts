/** How a rolled result becomes an injury on the creature, at once or when the combat ends. */

import { woundThreshold } from "../../core/numbers.ts";
import { isKey } from "../../core/profile.ts";
import { conSaveResult } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { refit, rollOf, rowOf, tableOf, withSubTables } from "./drawing.ts";
import { isProse, noEffects, type Effects } from "./effects.ts";
import { storeInjury } from "./giving.ts";
import type { Injuries, Injury, Risk } from "./state.ts";
import { rollOfSeverity, SEVERITIES, severityOf, type InjuryRow } from "./table.ts";

/**
 * When the `milder` option is `heavy`, sub-tables add their effects only past this many Wound Thresholds in a round.
 */
const HEAVY = 5;

/** Where the GM has chosen so, a result in combat is held: it lowers the Injury Modifier now, and lands afterwards. */
export function landOrHold(ctx: Context<Injuries>, risk: Risk): void {
  if (ctx.options.applyInjuries !== "combatEnd" || !ctx.creature.moment) return landUnlessHeldUp(ctx, risk);
  const table = tableOf(ctx, risk);
  const row = rowOf(table, risk);
  risk.held = row.name;
  risk.heldAs = { roll: rollOf(table, risk), permanent: row.effects.recovery === "permanent" };
  ctx.state.penalties.push({ id: risk.id, value: row.effects.penalty });
  ctx.note(t("injuries.held", { name: row.name }), { tone: "warning" });
}

export function landHeld(ctx: Context<Injuries>): void {
  for (const risk of ctx.state.risks.filter(({ held, heldUp }) => held && !heldUp)) {
    if (isDead(ctx.creature)) ctx.state.risks = without(ctx.state.risks, risk.id);
    else landUnlessHeldUp(ctx, risk);
  }
}

const nameAndText = ({ name, description }: InjuryRow) => ({ name, description });

/** Lands a result that play has brought about, unless another rule wants to ask something first. */
function landUnlessHeldUp(ctx: Context<Injuries>, risk: Risk): void {
  refit(ctx, risk);
  const table = tableOf(ctx, risk);
  const severity = SEVERITIES[severityOf(rollOf(table, risk))] ?? "moderate";
  if (ctx.emit("injuring", { id: risk.id, name: rowOf(table, risk).name, severity })) land(ctx, risk, table);
  else risk.heldUp = true;
}

export function landHeldUp(ctx: Context<Injuries>, { id, lands }: Events["injuryRuled"]): void {
  const risk = byId(ctx.state.risks, id);
  if (!risk?.heldUp) return;
  if (lands && !isDead(ctx.creature)) {
    refit(ctx, risk);
    return land(ctx, risk);
  }
  ctx.state.risks = without(ctx.state.risks, id);
  ctx.state.penalties = without(ctx.state.penalties, id);
}

/** Only anatomy holds injuries up, so its question lapses when it is switched off. */
export function landUnasked(ctx: Context<Injuries>): void {
  if (ctx.isOn("anatomy")) return;
  for (const { id } of ctx.state.risks.filter(({ heldUp }) => heldUp)) {
    ctx.withdrawAll(id);
    landHeldUp(ctx, { id, lands: true });
  }
}

/** Turns a rolled risk into an injury. */
export function land(ctx: Context<Injuries>, risk: Risk, table = tableOf(ctx, risk)): void {
  ctx.state.risks = without(ctx.state.risks, risk.id);
  const row = rowOf(table, risk);
  const source = { id: risk.id, table: risk.from ?? risk.table, row: row.id, roll: rollOf(table, risk) };
  if (!ctx.announce("injury", source)) return;
  const { milder } = ctx.options;
  const adds = milder === "always" || (milder === "heavy" && risk.damage > HEAVY * woundThreshold(ctx).value);
  const { effects, details } = withSubTables(ctx, row.effects, adds);
  // A description tells of all the row's keywords, so it is left out where an ordinary NPC has not kept them all.
  const applies = (each: InjuryRow) => isKey(ctx) || keepsAll(each.effects);
  const { name, description, prose } = row;
  const blow = risk.blow ? { amount: risk.blow, type: risk.type ?? "", by: risk.by ?? "" } : undefined;
  storeInjury(
    ctx,
    { name, description, icon: table.icon, details: details.map(nameAndText), prose, blow, ...source },
    isKey(ctx) ? effects : forOrdinaryNpc(effects),
    { description: applies(row) ? description : undefined, details: details.filter(applies) },
  );
}

/**
 * Gives an injury that is on no table, with all of its effects whoever the creature is. It is moderate unless they
 * name a severity. Returns nothing if another module has stopped it.
 */
export function giveInjury(
  ctx: Context<Injuries>,
  {
    effects: given,
    icon = "user-injured",
    ...words
  }: { name: Words; description: Words; effects: Effects; icon?: string },
): Injury | undefined {
  const source = {
    id: ctx.id(),
    table: "generic",
    row: "",
    roll: rollOfSeverity(given.severity ?? "moderate"),
  } as const;
  if (!ctx.announce("injury", source)) return undefined;
  const { effects, details } = withSubTables(ctx, given, true);
  const origin = { ...source, ...words, icon, details: details.map(nameAndText) };
  return storeInjury(ctx, { ...origin, ...(isProse(effects) && { prose: true }) }, effects);
}

export function answerTraumaSave(ctx: Context<Injuries>, answer: Answer): void {
  const detail = conSaveResult(answer);
  if (answer.passed) return ctx.note(t("injuries.steady"), { detail, tone: "good" });
  const text = t(ctx.creature.moment ? "injuries.stunned" : "injuries.stunnedBriefly");
  ctx.note(text, { detail, tone: "harm", public: text });
  ctx.emit("inflict", { status: "stunned", rule: "injuries" });
}

/** An ordinary NPC keeps only what matters in a fight, for as long as the injury lasts. */
function forOrdinaryNpc({ bleeding, grades, recovery, site, conditions, drop, corrodes, loses }: Effects): Effects {
  const { body: _body, mind: _mind, ...kept } = grades;
  return Object.assign(noEffects(), { bleeding, grades: kept, recovery, site, conditions, drop, corrodes, loses });
}

/** Whether an ordinary NPC keeps every one of these effects. */
function keepsAll({ weaken, grades, surgery, terminal, trauma, exposed, disadvantage, changes }: Effects): boolean {
  return ![weaken, grades.body, grades.mind, surgery, terminal, trauma, exposed, disadvantage, changes].some(Boolean);
}

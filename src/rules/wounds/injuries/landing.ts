/** How a rolled result becomes an injury on the creature, at once or when the combat ends. */

import { woundThreshold } from "../../core/numbers.ts";
import { isKey } from "../../core/profile.ts";
import { conSaveResult, save } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { DAY } from "../../engine/units.ts";
import { combine, noEffects, type Effects, type Span } from "./effects.ts";
import type { Injuries, Injury, Risk } from "./state.ts";
import { rowAt, severityOf, standing, type InjuryRow } from "./table.ts";
import { effectsInWords, injuryLabel } from "./words.ts";

/** The surgery for a Terminal row that names none, since nothing else ends Terminal. */
const DEFAULT_SURGERY = { dc: 15, successes: 3 };

/**
 * When the `milder` option is `heavy`, sub-tables add their effects only past this many Wound Thresholds in a round.
 */
const HEAVY = 5;

/** Where the GM has chosen so, a result in combat is held: it lowers the Injury Modifier now, and lands afterwards. */
export function landOrHold(ctx: Context<Injuries>, risk: Risk): void {
  if (ctx.options.applyInjuries !== "combatEnd" || !ctx.creature.moment) return land(ctx, risk);
  const row = rowAt(ctx.consult("table", risk.table), risk.roll);
  risk.held = row.name;
  ctx.state.penalties.push({ id: risk.id, value: row.effects.penalty });
  ctx.note(t("injuries.held", { name: row.name }), { tone: "warning" });
}

export function landHeld(ctx: Context<Injuries>): void {
  for (const risk of ctx.state.risks.filter(({ held }) => held)) {
    if (isDead(ctx.creature)) ctx.state.risks = without(ctx.state.risks, risk.id);
    else land(ctx, risk);
  }
}

/** Turns a rolled risk into an injury, tells of it, and starts its bleeding and its Trauma save. */
export function land(ctx: Context<Injuries>, risk: Risk, table = ctx.consult("table", risk.table)): void {
  const { state } = ctx;
  state.risks = without(state.risks, risk.id);
  const row = rowAt(table, risk.roll);
  const roll = standing(table, risk.roll);
  if (!ctx.announce("injury", { id: risk.id, table: risk.table, row: row.id, roll })) return;
  const { effects, details } = withSubTables(ctx, row, risk);
  const injury = createInjury(ctx, { ...risk, roll }, row, table.icon, effects, details);
  state.injuries.push(injury);
  const penalty = byId(state.penalties, risk.id);
  if (penalty) penalty.value = effects.penalty;
  else state.penalties.push({ id: risk.id, value: effects.penalty });

  // A description tells of all the row's keywords, so it is left out where an ordinary NPC has not kept them all.
  const applies = (each: InjuryRow) => isKey(ctx) || keepsAll(each.effects);
  const named = injuryLabel(injury, isKey(ctx) ? severityOf(roll) : undefined);
  ctx.note(named, {
    detail: applies(row) ? row.description : undefined,
    tone: "harm",
    public: named,
    follow: injury.id,
  });
  for (const { name, description } of details.filter(applies))
    ctx.note(t("card.plain", { text: name }), { detail: description });
  const words = effectsInWords(injury, effects.penalty);
  if (words.length) ctx.note(t("injuries.effects", { effects: words }));
  if (effects.bleeding) ctx.emit("bleed", { source: injury.id, dice: effects.bleeding });
  if (effects.trauma && ctx.creature.vitals.hp > 0) {
    const dc = effects.trauma;
    ctx.ask("trauma", { ref: injury.id, text: t("injuries.askTrauma", { dc }), roll: save("con", dc) });
  }
}

export function answerTraumaSave(ctx: Context<Injuries>, answer: Answer): void {
  const detail = conSaveResult(answer);
  if (answer.passed) return ctx.note(t("injuries.steady"), { detail, tone: "good" });
  const text = t(ctx.creature.moment ? "injuries.stunned" : "injuries.stunnedBriefly");
  ctx.note(text, { detail, tone: "harm", public: text });
  ctx.emit("inflict", { status: "stunned", rule: "injuries" });
}

/** Rolls the sub-tables that a row names. Each is rolled once at most, so rows that name each other cannot loop. */
function withSubTables(ctx: Context<Injuries>, row: InjuryRow, risk: Risk) {
  const { milder } = ctx.options;
  const adds = milder === "always" || (milder === "heavy" && risk.damage > HEAVY * woundThreshold(ctx).value);
  const details: InjuryRow[] = [];
  let { effects } = row;
  // A sub-table's row can name further sub-tables, so the list may grow during the loop.
  for (let i = 0, id; (id = effects.subTables[i]); i++) {
    const table = ctx.consult("table", id);
    const detail = rowAt(table, ctx.roll(table.scale?.formula ?? `1d${Math.max(1, rowAt(table, Infinity).max)}`));
    details.push(detail);
    if (adds) effects = combine(effects, detail.effects);
  }
  return { effects: isKey(ctx) ? effects : forOrdinaryNpc(effects), details };
}

/** An ordinary NPC keeps only what matters in a fight, for as long as the injury lasts. */
function forOrdinaryNpc({ bleeding, grades, recovery }: Effects): Effects {
  const kept = Object.entries(grades).filter(([name]) => name !== "body" && name !== "mind");
  return { ...noEffects(), bleeding, grades: Object.fromEntries(kept), ...(recovery && { recovery }) };
}

/** Whether an ordinary NPC keeps every one of these effects. */
function keepsAll({ weaken, grades, surgery, terminal, trauma, exposed }: Effects): boolean {
  return ![weaken, grades.body, grades.mind, surgery, terminal, trauma, exposed].some(Boolean);
}

function createInjury(
  ctx: Context<Injuries>,
  risk: Risk,
  row: InjuryRow,
  icon: string,
  effects: Effects,
  details: InjuryRow[],
): Injury {
  const total = (formula: string) => (formula ? ctx.roll(formula) : 0);
  const after = (span: Span) => ctx.now + total(span.amount) * span.unit;
  const { grades, recovery, terminal, exposed = null } = effects;
  const weaken = total(effects.weaken);
  const surgery = effects.surgery ?? (terminal ? DEFAULT_SURGERY : null);
  // A row that does nothing and names no recovery time is gone after a day. Any other such row stays.
  const harmless = !row.prose && !weaken && !surgery && !exposed && !Object.keys(grades).length;
  const healsAt = recovery === "permanent" ? null : recovery ? after(recovery) : harmless ? ctx.now + DAY : null;
  return {
    id: risk.id,
    name: row.name,
    place: row.place ?? details.find(({ place }) => place)?.place ?? "body",
    // The id is random already, so it picks the side without another roll.
    side: risk.id.charCodeAt(risk.id.length - 1) % 2 ? "left" : "right",
    table: risk.table,
    row: row.id,
    roll: risk.roll,
    icon,
    description: row.description,
    details: details.map(({ name, description }) => ({ name, description })),
    grades: { ...grades },
    weaken,
    healsAt,
    diesAt: terminal ? after(terminal) : null,
    infectedAt: null,
    exposed,
    dressed: false,
    surgery,
    operated: false,
    attempt: null,
    miss: null,
    needsRest: false,
    overdue: false,
    permanent: recovery === "permanent",
    suspended: false,
  };
}

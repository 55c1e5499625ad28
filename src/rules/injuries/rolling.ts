/** From a risk to an injury: the roll, the sub-tables and the landing. */

import { woundThreshold } from "../core/numbers.ts";
import { isAtRisk, isKey } from "../core/profile.ts";
import { save } from "../core/results.ts";
import { damageInRound } from "../core/tally.ts";
import { isDead } from "../engine/creature.ts";
import type { Events } from "../engine/events.ts";
import { byId, without } from "../engine/lists.ts";
import type { Context } from "../engine/rule.ts";
import { signed, t } from "../engine/text.ts";
import { DAY } from "../engine/units.ts";
import { combine, noEffects, type Effects, type Span } from "./effects.ts";
import { injuryModifier } from "./modifier.ts";
import { type Injuries, type Injury, type Risk } from "./state.ts";
import { rowAt, tableFor, type InjuryRow, type TableId } from "./table.ts";
import { effectsInWords, severityName, spotName } from "./words.ts";

/** For a Terminal row that names no surgery, since only surgery ends Terminal. */
const DEFAULT_SURGERY = { dc: 15, successes: 3 };

/** Under `milder: heavy`, how many Wound Thresholds the round's damage must pass. */
const HEAVY = 5;

export function onRisk(ctx: Context<Injuries>, { cause, hit, once, damageType, ...turn }: Events["riskInjury"]): void {
  if (!isAtRisk(ctx) || (once && !ctx.options.everyCause && byId(ctx.state.risked, hit?.attack))) return;
  const damage = Math.max(hit?.amount ?? turn.damage ?? 0, hit?.turn ? damageInRound(ctx, hit.turn) : 0);
  const risk = { id: ctx.id(), table: tableFor(damageType), damage, roll: 0, held: null };
  ctx.state.risks.push(risk);
  ctx.note(t("injuries.risk"), { detail: cause });
  ctx.ask("injury", { ref: risk.id, text: t("injuries.ask"), roll: { type: "dice", formula: "1d20" } });
}

/** The GM's own roll, or choice of a row. It lands at once. */
export function inflict(ctx: Context<Injuries>, table: TableId, result: number): void {
  const risk = { id: ctx.id(), table, damage: 0, roll: result, held: null };
  if (!result) score(ctx, risk, ctx.roll("1d20"));
  land(ctx, risk);
}

export function score(ctx: Context<Injuries>, risk: Risk, die: number): void {
  const modifier = injuryModifier(ctx).value;
  risk.roll = Math.max(1, die + modifier);
  const detail = t("injuries.rolledDetail", {
    die,
    modifier: signed(modifier),
    table: ctx.consult("table", risk.table).name,
  });
  ctx.note(t("injuries.rolled", { total: risk.roll }), { detail });
}

export function landHeld(ctx: Context<Injuries>): void {
  for (const risk of ctx.state.risks.filter(({ held }) => held)) {
    if (isDead(ctx.creature)) ctx.state.risks = without(ctx.state.risks, risk.id);
    else land(ctx, risk);
  }
}

export function land(ctx: Context<Injuries>, risk: Risk): void {
  const { state } = ctx;
  state.risks = without(state.risks, risk.id);
  const table = ctx.consult("table", risk.table);
  const row = rowAt(table, risk.roll);
  if (!ctx.announce("injury", { id: risk.id, table: risk.table, row: row.id, roll: risk.roll })) return;
  const { effects, details } = withSubTables(ctx, row, risk);
  const injury = createInjury(ctx, risk, row, table.icon, effects, details);
  state.injuries.push(injury);
  const penalty = byId(state.penalties, risk.id);
  if (penalty) penalty.value = effects.penalty;
  else state.penalties.push({ id: risk.id, value: effects.penalty });

  const named = t("injuries.gained", { name: injury.name, severity: severityName(risk.roll), place: spotName(injury) });
  ctx.note(named, { detail: injury.description, tone: "harm", public: named, follow: injury.id });
  for (const { name, description } of details) ctx.note(t("card.plain", { text: name }), { detail: description });
  const words = effectsInWords(injury, effects.penalty);
  if (words.length) ctx.note(t("injuries.effects", { effects: words }));
  if (effects.bleeding) ctx.emit("bleed", { source: injury.id, dice: effects.bleeding });
  if (effects.trauma && ctx.creature.vitals.hp > 0) {
    const dc = effects.trauma;
    ctx.ask("trauma", { ref: injury.id, text: t("injuries.askTrauma", { dc }), roll: save("con", dc) });
  }
}

/** Each sub-table is rolled once at most, so rows that name each other cannot loop. */
function withSubTables(ctx: Context<Injuries>, row: InjuryRow, risk: Risk) {
  const { milder } = ctx.options;
  const adds = milder === "always" || (milder === "heavy" && risk.damage > HEAVY * woundThreshold(ctx).value);
  const details: InjuryRow[] = [];
  let { effects } = row;
  for (let i = 0; i < effects.subTables.length; i++) {
    const table = ctx.consult("table", effects.subTables[i]!);
    const detail = rowAt(table, ctx.roll(`1d${Math.max(1, table.rows.at(-1)!.max)}`));
    details.push(detail);
    if (adds) effects = combine(effects, detail.effects);
  }
  return { effects: isKey(ctx) ? effects : ordinary(effects), details };
}

/** An ordinary NPC keeps only Bleeding, Attack and Movement, for as long as the injury lasts. */
function ordinary({ bleeding, grades, recovery }: Effects): Effects {
  const kept = Object.entries(grades).filter(([name]) => name === "attack" || name === "movement");
  return { ...noEffects(), bleeding, grades: Object.fromEntries(kept), ...(recovery && { recovery }) };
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
  const harmless = !weaken && !surgery && !exposed && !Object.keys(grades).length;
  const healsAt = recovery === "permanent" ? null : recovery ? after(recovery) : harmless ? ctx.now + DAY : null;
  return {
    id: risk.id,
    name: row.name,
    place: row.place ?? details.find(({ place }) => place)?.place ?? "body",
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

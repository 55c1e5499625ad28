/** From a risk to an injury: the roll, the sub-tables and the landing. */

import { woundThreshold } from "../../core/numbers.ts";
import { isAtRisk, isKey } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import { damageInRound } from "../../core/tally.ts";
import { isDead } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { DAY } from "../../engine/units.ts";
import { combine, noEffects, type Effects, type Span } from "./effects.ts";
import { injuryModifier } from "./modifier.ts";
import { type Injuries, type Injury, type Risk } from "./state.ts";
import {
  D20,
  formulaOf,
  resultOf,
  rowAt,
  scaledModifier,
  severityOf,
  standing,
  tableFor,
  type InjuryRow,
  type TableId,
} from "./table.ts";
import { effectsInWords, injuryLabel } from "./words.ts";

/** For a Terminal row that names no surgery, since only surgery ends Terminal. */
const DEFAULT_SURGERY = { dc: 15, successes: 3 };

/** Under `milder: heavy`, how many Wound Thresholds the round's damage must pass. */
const HEAVY = 5;

export function onRisk(ctx: Context<Injuries>, { cause, hit, once, damageType, ...turn }: Events["riskInjury"]): void {
  if (!isAtRisk(ctx) || (once && !ctx.options.everyCause && byId(ctx.state.risked, hit?.attack))) return;
  const damage = Math.max(hit?.amount ?? turn.damage ?? 0, hit?.turn ? damageInRound(ctx, hit.turn) : 0);
  const table = tableFor(damageType);
  const { formula = D20, worst } = ctx.consult("table", table).scale ?? {};
  const risk = { id: ctx.id(), table, damage, roll: 0, held: null, ...(formula !== D20 && { dice: formula }) };
  ctx.state.risks.push(risk);
  ctx.note(t("injuries.risk"), { detail: cause });
  const text = worst ? t(`injuries.askScaled.${worst}`, { formula }) : t("injuries.ask");
  ctx.ask("injury", { ref: risk.id, text, roll: { type: "dice", formula } });
}

/** The GM's own roll, choice of a result, or `dropped` row of any roll table, by its UUID. It lands at once. */
export function inflict(ctx: Context<Injuries>, id: TableId, result: number, dropped?: string): void {
  const table = ctx.consult("table", dropped ? { row: dropped } : id);
  const risk = { id: ctx.id(), table: id, damage: 0, roll: result, held: null };
  if (dropped) risk.roll = resultOf(table, table.rows[0]!);
  else if (!result) score(ctx, risk);
  land(ctx, risk, table);
}

/** Adds the modifier to what the table's dice gave. They are rolled now if that is not given. */
export function score(ctx: Context<Injuries>, risk: Risk, rolled?: number): void {
  const table = ctx.consult("table", risk.table);
  const [formula, own] = [formulaOf(table), injuryModifier(ctx).value];
  const [die, modifier] = [rolled ?? ctx.roll(formula), scaledModifier(table, own)];
  const { least = 1, most = Infinity } = table.scale ?? {};
  risk.roll = Math.min(most, Math.max(least, die + modifier));
  const args = { die, modifier: signed(modifier), table: table.name };
  const detail = table.scale
    ? t("injuries.rolledScaled", { ...args, formula, own: signed(own) })
    : t("injuries.rolledDetail", args);
  ctx.note(t("injuries.rolled", { total: risk.roll }), { detail });
}

export function landHeld(ctx: Context<Injuries>): void {
  for (const risk of ctx.state.risks.filter(({ held }) => held)) {
    if (isDead(ctx.creature)) ctx.state.risks = without(ctx.state.risks, risk.id);
    else land(ctx, risk);
  }
}

export function land(ctx: Context<Injuries>, risk: Risk, table = ctx.consult("table", risk.table)): void {
  const { state } = ctx;
  state.risks = without(state.risks, risk.id);
  const [row, roll] = [rowAt(table, risk.roll), standing(table, risk.roll)];
  if (!ctx.announce("injury", { id: risk.id, table: risk.table, row: row.id, roll })) return;
  const { effects, details } = withSubTables(ctx, row, risk);
  const injury = createInjury(ctx, { ...risk, roll }, row, table.icon, effects, details);
  state.injuries.push(injury);
  const penalty = byId(state.penalties, risk.id);
  if (penalty) penalty.value = effects.penalty;
  else state.penalties.push({ id: risk.id, value: effects.penalty });

  // A description tells of all the row's keywords, so it is left out where an ordinary NPC has not kept them all.
  const isTrue = (each: InjuryRow) => isKey(ctx) || keepsAll(each.effects);
  const named = injuryLabel(injury, isKey(ctx) ? severityOf(roll) : undefined);
  ctx.note(named, {
    detail: isTrue(row) ? row.description : undefined,
    tone: "harm",
    public: named,
    follow: injury.id,
  });
  for (const { name, description } of details.filter(isTrue))
    ctx.note(t("card.plain", { text: name }), { detail: description });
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
    const detail = rowAt(table, ctx.roll(table.scale?.formula ?? `1d${Math.max(1, table.rows.at(-1)!.max)}`));
    details.push(detail);
    if (adds) effects = combine(effects, detail.effects);
  }
  return { effects: isKey(ctx) ? effects : ordinary(effects), details };
}

/** An ordinary NPC keeps only what matters in a fight, for as long as the injury lasts. */
function ordinary({ bleeding, grades, recovery }: Effects): Effects {
  const kept = Object.entries(grades).filter(([name]) => name !== "body" && name !== "mind");
  return { ...noEffects(), bleeding, grades: Object.fromEntries(kept), ...(recovery && { recovery }) };
}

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
  const harmless = !row.prose && !weaken && !surgery && !exposed && !Object.keys(grades).length;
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

/** What each answer does, from the injury roll to the GM's ruling when time has run out. */

import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { conSaveResult } from "../../core/results.ts";
import { setStatus } from "../../engine/creature.ts";
import { byId } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { DAY } from "../../engine/units.ts";
import { heal, removePermanent } from "./course.ts";
import { land, score } from "./rolling.ts";
import { injuryAt, type Injuries, type Risk } from "./state.ts";
import { D20, formulaOf, milderRow, resultOf, rowAt, standing } from "./table.ts";
import { severityName } from "./words.ts";

export const prompts: Record<string, (ctx: Context<Injuries>, answer: Answer) => void> = {
  injury(ctx, { ref, total }) {
    const risk = byId(ctx.state.risks, ref);
    if (!risk) return;
    // The GM may have chosen a table with other dice since the roll was asked for.
    const isCurrent = (risk.dice ?? D20) === formulaOf(ctx.consult("table", risk.table));
    score(ctx, risk, isCurrent ? total : undefined);
    offer(ctx, risk);
  },
  "injury-choice"(ctx, { ref, choice }) {
    const risk = byId(ctx.state.risks, ref);
    if (!risk) return;
    if (choice === "accept" || !spendInspiration(ctx)) return settle(ctx, risk);
    if (choice === "reroll") score(ctx, risk);
    else soften(ctx, risk);
    offer(ctx, risk);
  },
  trauma(ctx, answer) {
    const detail = conSaveResult(answer);
    if (answer.passed) return ctx.note(t("injuries.steady"), { detail, tone: "good" });
    const text = t(ctx.creature.moment ? "injuries.stunned" : "injuries.stunnedBriefly");
    ctx.note(text, { detail, tone: "harm", public: text });
    ctx.emit("inflict", { status: "stunned", rule: "injuries" });
  },
  permanence: (ctx, answer) => confirm(ctx, answer, "healsAt"),
  terminal: (ctx, answer) => confirm(ctx, answer, "diesAt"),
  exposed(ctx, answer) {
    const injury = injuryAt(ctx, answer.ref);
    if (!injury) return;
    const [detail, { name }] = [conSaveResult(answer), injury];
    if (answer.passed) return ctx.note(t("injuries.clean", { name }), { detail, tone: "good" });
    injury.infectedAt = ctx.now;
    ctx.withdraw("exposed", injury.id);
    ctx.note(t("injuries.infected", { name }), { detail, tone: "harm" });
  },
  wish(ctx, { choice }) {
    if (choice === "restore") removePermanent(ctx, "wish");
    else ctx.note(t("injuries.otherWish"));
  },
};

function soften(ctx: Context<Injuries>, risk: Risk): void {
  const table = ctx.consult("table", risk.table);
  const milder = milderRow(table, risk.roll);
  if (milder) risk.roll = resultOf(table, milder);
}

function offer(ctx: Context<Injuries>, risk: Risk): void {
  const table = ctx.consult("table", risk.table);
  const milder = milderRow(table, risk.roll);
  if (!milder || !hasInspiration(ctx)) return settle(ctx, risk);
  const args = {
    name: rowAt(table, risk.roll).name,
    severity: severityName(standing(table, risk.roll)),
    milder: milder.name,
  };
  const text = t("injuries.offer", { ...args, points: inspirationOnOffer(ctx) });
  ctx.ask("injury-choice", { ref: risk.id, text, choices: ["accept", "reroll", "milder"] });
}

/** A held result lowers the Injury Modifier at once, and does the rest when the combat ends. */
function settle(ctx: Context<Injuries>, risk: Risk): void {
  if (ctx.options.applyInjuries !== "combatEnd" || !ctx.creature.moment) return land(ctx, risk);
  const row = rowAt(ctx.consult("table", risk.table), risk.roll);
  risk.held = row.name;
  ctx.state.penalties.push({ id: risk.id, value: row.effects.penalty });
  ctx.note(t("injuries.held", { name: row.name }), { tone: "warning" });
}

function confirm(ctx: Context<Injuries>, { ref, choice }: Answer, deadline: "healsAt" | "diesAt"): void {
  const injury = injuryAt(ctx, ref);
  if (!injury) return;
  const { creature } = ctx;
  injury.overdue = false;
  if (choice === "heal") return heal(ctx, injury);
  injury[deadline] = choice === "extend" ? Math.max(ctx.now, injury[deadline] ?? 0) + DAY : null;
  if (choice === "permanent") injury.permanent = true;
  if (choice === "die") {
    creature.vitals.hp = 0;
    setStatus(creature, "dead", true);
  }
  const tone = choice === "permanent" || choice === "die" ? "harm" : "good";
  ctx.note(t(`injuries.ruled.${choice}`, { name: injury.name }), { tone });
}

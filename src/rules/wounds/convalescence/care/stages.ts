/** The three stages of an infection: the saves that move it between them, its fever and its Terminal. */

import { body } from "../../../core/body.ts";
import { die } from "../../../core/death.ts";
import { conSaveResult } from "../../../core/results.ts";
import { isDead } from "../../../engine/creature.ts";
import type { Events } from "../../../engine/events.ts";
import { byId, without } from "../../../engine/lists.ts";
import type { ModifierGroup } from "../../../engine/modifiers.ts";
import type { Answer, Context, Due, View } from "../../../engine/rule.ts";
import { t, type Text } from "../../../engine/text.ts";
import { DAY } from "../../../engine/units.ts";
import { cure, type Stage } from "../../injuries/infection.ts";
import { needsSurgery, type Injury } from "../../injuries/state.ts";
import { injuriesOf, type Convalescence } from "../state.ts";
import type { Infection } from "./state.ts";

/** An infected injury with the course of its infection. */
export interface Case {
  injury: Injury;
  infection: Infection;
}

const LIMBS = ["arm", "leg", "wing"];

/** An entry is left behind if its infection ends while this rule is off, and then counts for nothing. */
export function casesOf(view: View<Convalescence>): Case[] {
  return view.state.infections.flatMap((infection) => {
    const injury = byId(injuriesOf(view), infection.id);
    return injury?.infectedAt === infection.since ? { injury, infection } : [];
  });
}

const caseAt = (view: View<Convalescence>, id: string) => casesOf(view).find(({ injury }) => injury.id === id);

export function stageIn({ injury, infection: { stage } }: Case): Stage {
  if (stage < 3) return stage === 1 ? "infected" : "fever";
  return LIMBS.includes(injury.place) ? "gangrene" : "bloodPoisoning";
}

export const stageName = (each: Case): Text => t(`infection.stage.${stageIn(each)}`);

/** Starts an infection at the first stage. */
export function beginInfection(ctx: Context<Convalescence>, injury: Injury): void {
  const { id, infectedAt: since } = injury;
  if (since === null) return;
  const infection: Infection = { id, since, stage: 1, failures: 0, successes: 0, diesAt: null, overdue: false };
  ctx.state.infections = [...without(ctx.state.infections, id), infection];
}

/** Takes up the infections that began while this rule was off. A deadline that one had paused runs on from there. */
export function adoptInfections(ctx: Context<Convalescence>): void {
  for (const injury of injuriesOf(ctx)) {
    if (injury.infectedAt === null || caseAt(ctx, injury.id)) continue;
    if (needsSurgery(injury) && injury.healsAt !== null) injury.healsAt += Math.max(0, ctx.now - injury.infectedAt);
    beginInfection(ctx, injury);
  }
}

/** Closes the questions about infections that ended while this rule was off. */
export function forgetEndedInfections(ctx: Context<Convalescence>): void {
  if (!ctx.isOn("injuries")) return;
  for (const infection of ctx.state.infections) if (!caseAt(ctx, infection.id)) endInfection(ctx, infection);
}

export function endInfection(ctx: Context<Convalescence>, { id }: Pick<Injury, "id">): void {
  ctx.state.infections = without(ctx.state.infections, id);
  ctx.withdraw("infection", id);
  ctx.withdraw("infection-terminal", id);
}

/** Asks for a long rest's save. The nights of Pass Days tell only what changes the stage. */
export function askInfectionSave(ctx: Context<Convalescence>, { injury, downtime }: Events["festers"]): void {
  adoptInfections(ctx);
  const each = caseAt(ctx, injury.id);
  if (!each || each.infection.overdue || !ctx.emit("worsen", {})) return;
  const dc = injury.exposed ?? 0;
  const roll = { type: "save", ability: "con", dc, ...(ctx.state.stays.length && { advantage: true }) } as const;
  if (downtime) return void count(ctx, each, { dc, total: ctx.consult("roll", roll).total });
  const text = t("infection.ask", { name: injury.name, stage: stageName(each), dc });
  ctx.ask("infection", { ref: injury.id, text, roll, needs: "injuries" });
}

export function answerInfectionSave(ctx: Context<Convalescence>, answer: Answer): void {
  const each = caseAt(ctx, answer.ref);
  if (!each || count(ctx, each, answer)) return;
  const [toEase, toWorsen = toEase] = progressOf(ctx, each.infection);
  const args = { name: each.injury.name, progress: answer.passed ? toEase : toWorsen };
  const text = t(answer.passed ? "infection.resisted" : "infection.failed", args);
  ctx.note(text, { detail: conSaveResult(answer), tone: answer.passed ? "good" : "harm" });
}

/** How near the infection is to easing and, short of the last stage, to worsening. */
export function progressOf(
  { options }: View<Convalescence>,
  { stage, successes, failures }: Infection,
): [Text, ...Text[]] {
  const toEase = t("infection.successes", { done: successes, needed: options.infectionSuccesses });
  const toWorsen = t("infection.failures", { done: failures, needed: options.infectionFailures });
  return stage < 3 ? [toEase, toWorsen] : [toEase];
}

/** Counts one save. Returns whether that changed the stage. */
function count(ctx: Context<Convalescence>, each: Case, save: { total: number; dc: number }): boolean {
  const { infection } = each;
  if (save.total >= save.dc) {
    if (++infection.successes < ctx.options.infectionSuccesses) return false;
    ease(ctx, each, conSaveResult(save));
    return true;
  }
  infection.successes = 0;
  if (infection.stage === 3 || ++infection.failures < ctx.options.infectionFailures) return false;
  worsen(ctx, each, conSaveResult(save));
  return true;
}

function worsen(ctx: Context<Convalescence>, each: Case, detail: Text): void {
  const { injury, infection } = each;
  const days = ctx.options.infectionTerminalDays;
  Object.assign(infection, { stage: infection.stage + 1, failures: 0, successes: 0 });
  if (infection.stage === 3) infection.diesAt = ctx.now + days * DAY;
  const time = t("unit.days", { count: days });
  ctx.note(t(`infection.worsens.${stageIn(each)}`, { name: injury.name, time }), { detail, tone: "harm" });
}

export function ease(ctx: Context<Convalescence>, each: Case, detail?: Text): void {
  const { injury, infection } = each;
  if (infection.stage === 1) return cure(ctx, [injury], detail);
  const from = stageIn(each);
  Object.assign(infection, { stage: infection.stage - 1, failures: 0, successes: 0, diesAt: null, overdue: false });
  ctx.withdraw("infection-terminal", injury.id);
  ctx.note(t(`infection.eases.${from}`, { name: injury.name }), { detail, tone: "good" });
}

export function terminalAgenda(view: View<Convalescence>): Due<Convalescence>[] {
  if (!view.state.infections.length || isDead(view.creature)) return [];
  return casesOf(view).flatMap((each) => {
    const { diesAt, overdue } = each.infection;
    return diesAt === null || overdue ? [] : { at: diesAt, run: (ctx) => askGm(ctx, each) };
  });
}

function askGm(ctx: Context<Convalescence>, each: Case): void {
  const args = { name: each.injury.name, stage: stageName(each) };
  const choices = ["die", "extend", "survive"];
  each.infection.overdue = true;
  ctx.note(t("infection.overdue", args), { tone: "warning" });
  const text = t("infection.confirm", args);
  ctx.ask("infection-terminal", { ref: each.injury.id, text, choices, gm: true, needs: "injuries" });
}

/** Carries out the GM's ruling. A creature that is spared keeps the stage, without its Terminal. */
export function answerTerminal(ctx: Context<Convalescence>, { ref, choice }: Answer): void {
  const each = caseAt(ctx, ref);
  if (!each) return;
  const { injury, infection } = each;
  infection.overdue = false;
  infection.diesAt = choice === "extend" ? Math.max(ctx.now, infection.diesAt ?? 0) + DAY : null;
  if (choice === "die") return die(ctx, stageIn(each));
  ctx.note(t(`infection.ruled.${choice}`, { name: injury.name, stage: stageName(each) }), { tone: "good" });
}

/** The injuries that give the creature a fever. Like an injury's other penalties, that is lifted while it is suspended. */
export const fevers = (view: View<Convalescence>): Injury[] =>
  casesOf(view).flatMap(({ injury, infection }) => (infection.stage > 1 && !injury.suspended ? injury : []));

export function feverModifiers(view: View<Convalescence>): ModifierGroup[] {
  const causes = view.state.infections.length ? fevers(view).map(({ name }) => name) : [];
  if (!causes.length) return [];
  const { feverLevels: value } = view.of(body).state;
  const held = value ? [{ kind: "exhaustionFloor", value } as const] : [];
  const modifiers = [...held, { kind: "other", text: t("infection.noRestHealing") } as const];
  return [{ id: "fever", name: t("infection.stage.fever"), icon: "temperature-high", modifiers, causes }];
}

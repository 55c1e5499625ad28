/** Adapting: a save for every month with a permanent injury or a lost part, which makes it milder. */

import { isLiving } from "../../../core/profile.ts";
import { joined, save, saveResult } from "../../../core/results.ts";
import type { Ability } from "../../../engine/creature.ts";
import { byId } from "../../../engine/lists.ts";
import { modifiersFor } from "../../../engine/modifiers.ts";
import type { Answer, Context, Due, View } from "../../../engine/rule.ts";
import { t, type Text, type Words } from "../../../engine/text.ts";
import { DAY, duration } from "../../../engine/units.ts";
import { IMPAIRED } from "../../body/grades.ts";
import { midSentence, type Harm } from "../../body/harms.ts";
import { kindOf } from "../../body/parts.ts";
import type { Injury } from "../../injuries/state.ts";
import { injuriesOf, injuriesView, type Convalescence } from "../state.ts";
import { keptCounts } from "./counts.ts";

declare module "../../../engine/readings.ts" {
  interface Readings {
    /** What the sheet adds to each saving throw. */
    saves: Record<Ability, number>;
  }
}

/** How many times a permanent injury adapts. */
const TIMES = 2;

/** The most saves that one move of the clock can bring for one injury or loss. */
const BACKLOG_LIMIT = 24;

/** About what advantage is worth on a d20. */
const ADVANTAGE = 4;

/** An injury or a loss that the creature could still adapt to. */
interface Hardship {
  id: string;
  name: Words;
  injury?: Injury;
}

const NO_SAVES = { passed: 0, failed: 0, asked: false };

const savesFor = (view: View<Convalescence>, id: string) => byId(view.state.adapting, id) ?? NO_SAVES;

/** How often the creature has adapted to this injury. */
export const timesAdapted = (view: View<Convalescence>, injury: Pick<Injury, "id" | "permanent">): number =>
  injury.permanent ? Math.min(TIMES, savesFor(view, injury.id).passed) : 0;

const gradeAfter = (grade: number, times: number) => Math.max(IMPAIRED, grade - times);

/** A permanent injury's harm after adapting. The maiming rule gives a loss its own grades for that. */
export function adapted(view: View<Convalescence>, harm: Harm): Harm {
  const times = harm.lost ? 0 : timesAdapted(view, harm);
  if (!times) return harm;
  const grades = Object.entries(harm.grades).map(([name, grade]) => [name, gradeAfter(grade, times)]);
  return { ...harm, grades: Object.fromEntries(grades), easedBy: [t("adapting.practice")] };
}

/** How much of an injury's Weaken has come back. Half of an odd number is rounded down. */
export const weakenReturned = (view: View<Convalescence>, injury: Injury): number =>
  Math.floor((injury.weaken * timesAdapted(view, injury)) / TIMES);

function hasMoreToGain(view: View<Convalescence>, injury: Injury): boolean {
  const times = timesAdapted(view, injury);
  if (!injury.permanent || times === TIMES) return false;
  return injury.weaken > 0 || Object.values(injury.grades).some((grade) => gradeAfter(grade, times) > IMPAIRED);
}

/** Nobody is asked for a save that could change nothing, as one for a lost wing would. */
function hardshipsOf(view: View<Convalescence>): Hardship[] {
  const hardships: Hardship[] = [];
  for (const injury of injuriesOf(view)) {
    if (hasMoreToGain(view, injury)) hardships.push({ id: injury.id, name: injury.name, injury });
  }
  for (const loss of view.fact("losses") ?? []) {
    if (!loss.adapted && kindOf(loss.part) !== "wing") hardships.push({ id: loss.id, name: midSentence(loss.name) });
  }
  return hardships;
}

const periodOf = ({ options }: View<Convalescence>) => options.adaptDays * DAY;

/** The time for which saves have already been made. */
function timeCounted(view: View<Convalescence>, id: string): number {
  const { passed, failed } = savesFor(view, id);
  return (passed + failed) * periodOf(view);
}

/** The world time and the DC of the next save to adapt to this injury or loss, if there is to be one. */
export function nextSave(view: View<Convalescence>, id: string): { at: number; dc: number } | undefined {
  const count = byId(view.state.lasting, id);
  if (!count || !byId(hardshipsOf(view), id)) return undefined;
  const { adaptDc, adaptDcStep } = view.options;
  const dc = Math.max(1, adaptDc - adaptDcStep * savesFor(view, id).failed);
  return { at: count.since + timeCounted(view, id) + periodOf(view), dc };
}

/** Starts the count for each injury or loss that has none, so one that is older than this rule owes no saves. */
export function countLasting(ctx: Context<Convalescence>): void {
  const hardships = hardshipsOf(ctx);
  if (!hardships.length && !ctx.state.lasting.length) return;
  // An injury that the GM has made temporary again must start afresh if it becomes permanent later.
  const isTemporary = (id: string) => byId(injuriesOf(ctx), id)?.permanent === false;
  const counts = ctx.state.lasting.filter(({ id }) => !isTemporary(id));
  ctx.state.lasting = keptCounts(ctx, counts, hardships, (id) => ctx.now - timeCounted(ctx, id));
}

/** Starts the wait for the next save from now, with the saves so far kept. */
function waitAfresh(ctx: Context<Convalescence>, id: string): void {
  const count = byId(ctx.state.lasting, id);
  if (count) count.since = ctx.now - timeCounted(ctx, id);
}

/** Drops the saves that fell due while no rule was counting them. */
export function dropOverdueSaves(ctx: Context<Convalescence>): void {
  for (const { id } of ctx.state.lasting) {
    if ((nextSave(ctx, id)?.at ?? Infinity) <= ctx.now) waitAfresh(ctx, id);
  }
}

/** A clock that has been set to long before a count began has left its calendar, so the count goes on from now. */
export function followClockBack(ctx: Context<Convalescence>): void {
  for (const { id, since } of ctx.state.lasting) if (ctx.now < since - periodOf(ctx)) waitAfresh(ctx, id);
}

/** Constitution or Wisdom, whichever save the creature is likelier to pass. */
function betterSave(view: View<Convalescence>): Ability {
  const [bonuses, groups] = [view.read("saves"), view.modifierGroups()];
  function worth(ability: Ability): number {
    const kinds = modifiersFor(groups, ["save", `save.${ability}`]).map(({ modifier }) => modifier.kind);
    return (
      bonuses[ability] + ADVANTAGE * (Number(kinds.includes("advantage")) - Number(kinds.includes("disadvantage")))
    );
  }
  return worth("wis") > worth("con") ? "wis" : "con";
}

function storedSaves(ctx: Context<Convalescence>, id: string) {
  const stored = byId(ctx.state.adapting, id);
  if (stored) return stored;
  const fresh = { id, ...NO_SAVES };
  // An injury with nothing more to gain loses its count in time, but keeps what it has gained.
  const kept = [...ctx.state.lasting, ...injuriesView(ctx).state.injuries];
  ctx.state.adapting = [...ctx.state.adapting.filter((each) => byId(kept, each.id)), fresh];
  return fresh;
}

/** Asks for the next save if it has fallen due. After a long jump of the clock, each answer brings the next. */
function askIfDue(ctx: Context<Convalescence>, id: string): void {
  const [next, hardship, count] = [nextSave(ctx, id), byId(hardshipsOf(ctx), id), byId(ctx.state.lasting, id)];
  if (!next || !hardship || !count || next.at > ctx.now) return;
  if (!isLiving(ctx)) return waitAfresh(ctx, id);
  count.since += Math.max(0, ctx.now - next.at - (BACKLOG_LIMIT - 1) * periodOf(ctx));
  storedSaves(ctx, id).asked = true;
  const ability = betterSave(ctx);
  const text = t("adapting.ask", { name: hardship.name, dc: next.dc, save: t(`roll.save.${ability}`) });
  ctx.ask("adapt", { ref: `${id} ${ability}`, text, roll: save(ability, next.dc) });
}

function withdrawSave(ctx: Context<Convalescence>, id: string): void {
  storedSaves(ctx, id).asked = false;
  for (const ability of ["con", "wis"]) ctx.withdraw("adapt", `${id} ${ability}`);
}

/** The next save for each injury or loss. An open one is taken back if its cause has gone or the clock has turned back. */
export function adaptingAgenda(view: View<Convalescence>): Due<Convalescence>[] {
  return view.state.lasting.flatMap(({ id }): Due<Convalescence> | [] => {
    const next = nextSave(view, id);
    if (!savesFor(view, id).asked) return next ? { at: next.at, run: (ctx) => askIfDue(ctx, id) } : [];
    return next && next.at <= view.now ? [] : { ready: true, run: (ctx) => withdrawSave(ctx, id) };
  });
}

function noteAdapting(ctx: Context<Convalescence>, injury: Injury, detail: Text, returned: number): void {
  const text = t(`adapting.adapts.${timesAdapted(ctx, injury)}`, { name: injury.name });
  ctx.note(text, { detail, tone: "good" });
  if (returned) ctx.note(t("adapting.weakenReturns", { count: returned }), { tone: "good" });
}

export function answerAdaptingSave(ctx: Context<Convalescence>, answer: Answer): void {
  const [id = "", ability] = answer.ref.split(" ");
  const [hardship, saves] = [byId(hardshipsOf(ctx), id), storedSaves(ctx, id)];
  saves.asked = false;
  if (!hardship) return;
  const { name, injury } = hardship;
  const detail = saveResult(ability === "wis" ? "wis" : "con", answer);
  const returned = injury ? weakenReturned(ctx, injury) : 0;
  saves[answer.passed ? "passed" : "failed"]++;
  const next = t("adapting.nextDc", { value: nextSave(ctx, id)?.dc ?? 0 });
  if (!answer.passed) ctx.note(t("adapting.notYet", { name }), { detail: joined(detail, next) });
  else if (injury) noteAdapting(ctx, injury, detail, weakenReturned(ctx, injury) - returned);
  else ctx.emit("adaptToLoss", { id, detail });
  askIfDue(ctx, id);
}

/** Says how far the creature has adapted to an injury or a loss, and when its next save is. */
export function adaptingInWords(view: View<Convalescence>, id: string): Text[] {
  const [injury, next] = [byId(injuriesOf(view), id), nextSave(view, id)];
  const times = injury ? timesAdapted(view, injury) : 0;
  const returned = injury ? weakenReturned(view, injury) : 0;
  const isWaiting = next && !savesFor(view, id).asked;
  return [
    times > 0 && t(`adapting.adapted.${times}`),
    returned > 0 && t("adapting.weakenReturned", { value: returned }),
    isWaiting && t("adapting.next", { time: duration(next.at - view.now), dc: next.dc }),
  ].filter((text) => typeof text === "object");
}

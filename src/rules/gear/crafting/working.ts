/** Work on projects: by hand, at a rest, and over days of downtime. */

import { isAble, unable, unableOrBusy } from "../../core/able.ts";
import { joined, rollResult } from "../../core/results.ts";
import { tradeName } from "../../core/trades.ts";
import { flag, freeText, number } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Actions, Context, View } from "../../engine/rule.ts";
import { t, type Text, type Words } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { applyCheck, checkFor, hindrance, isOrphaned, type Result } from "./checks.ts";
import { finish, hasEnough, isDone } from "./finishing.ts";
import { askForSlots } from "./lending.ts";
import { RUINED } from "./quality.ts";
import type { Crafting, Project } from "./state.ts";
import { goalOf, progressOf } from "./words.ts";

const CREW_LIMIT = 20;
const RESULTS: Result[] = ["masterwork", "success", "nothing", "fizzle", "defect"];
const TONES = { masterwork: "good", success: "good", nothing: "plain", fizzle: "plain", defect: "harm" } as const;

export const projectAt = ({ state }: View<Crafting>, id?: string) => byId(state.projects, id);

/** The crafter's projects, with the current one first. */
const inOrder = ({ state }: View<Crafting>) =>
  state.projects.toSorted((a, b) => Number(b.id === state.current) - Number(a.id === state.current));

export const craftResult = (craft: string, total: number, dc: number): Text => rollResult(tradeName(craft), total, dc);

/** Why the crafter can make no check now. */
export const notNow = (view: View<Crafting>): Text | undefined =>
  unableOrBusy(view) ?? (view.state.worked ? t("crafting.worked", { name: view.creature.name }) : undefined);

/** Makes the one check that the crafter has between rests. */
function work(ctx: Context<Crafting>, project: Project, rolled: Rolled): void {
  Object.assign(ctx.state, { worked: true, current: project.id });
  applyCheck(ctx, project, rolled, {
    downtime: false,
    report(result, magic) {
      const parts: Words[] = [craftResult(project.craft, rolled.total, project.dc)];
      if (magic?.arcana !== undefined) parts.push(rollResult(t("crafting.arcana"), magic.arcana, project.dc));
      if (magic) parts.push(t("crafting.slotSpent", { level: magic.level }));
      const args = { goal: goalOf(project), result: t(`crafting.result.${result}`), progress: progressOf(project) };
      ctx.note(t("crafting.checked", args), {
        detail: parts.reduce((first, second) => joined(first, second)),
        tone: TONES[result],
      });
    },
  });
  if (isDone(project)) return finish(ctx, project);
  const ruin = project.defects >= RUINED && hindrance(ctx, project);
  if (ruin) ctx.note(ruin, { tone: "warning" });
}

/** A rest brings a check. If the crafter's player makes its rolls, the rest's card offers a button for it. */
export function workAtRest(ctx: Context<Crafting>): void {
  const project = inOrder(ctx).find((each) => !hindrance(ctx, each));
  if (!project || notNow(ctx)) return;
  if (ctx.automatic) work(ctx, project, ctx.consult("roll", checkFor(ctx, project)));
  else ctx.note(t("crafting.mayWork", { goal: goalOf(project) }), { follow: project.id });
}

/**
 * Makes a check each day, and notes one line for each project. When one ends or stalls, the next gets the days left.
 */
export function workDays(ctx: Context<Crafting>, days: number): void {
  for (const project of inOrder(ctx)) {
    const results: Result[] = [];
    const obstacle = () => hindrance(ctx, project, true);
    for (; days > 0 && isAble(ctx) && !isDone(project) && !obstacle(); days--)
      results.push(applyCheck(ctx, project, ctx.consult("roll", checkFor(ctx, project)), { downtime: true }));
    if (results.length) {
      const tally = RESULTS.flatMap((result) => {
        const count = results.filter((each) => each === result).length;
        return count ? t("crafting.tally", { result: t(`crafting.result.${result}`), times: count }) : [];
      });
      const args = { goal: goalOf(project), count: results.length, progress: progressOf(project) };
      ctx.note(t("crafting.workedDays", args), { detail: t("crafting.results", { dc: project.dc, tally }) });
    }
    const reason = obstacle();
    if (results.length && isDone(project)) finish(ctx, project);
    else if (reason) ctx.note(reason, { tone: "warning" });
  }
  ctx.state.worked = days === 0;
}

export const projectActions: Actions<Crafting> = {
  workOnProject: rowAction({
    icon: "hammer",
    access: "owner",
    card: "each",
    row: projectAt,
    offered: ({ state }) => !state.worked,
    label: (_, { dc }) => ({ dc }),
    refusal: (view, { row: project }) => notNow(view) ?? hindrance(view, project),
    check: (view, { row: project }) => checkFor(view, project),
    run: (ctx, { row: project }, rolled) => work(ctx, project, rolled),
  }),
  finishProject: rowAction({
    icon: "check",
    access: "owner",
    row: projectAt,
    offered: (_, project) => hasEnough(project),
    refusal: (view, { row: project }) => (isOrphaned(view, project) ? hindrance(view, project) : unable(view)),
    run: (ctx, { row: project }) => finish(ctx, project),
  }),
  focusProject: rowAction({
    icon: "thumbtack",
    access: "owner",
    row: projectAt,
    offered: (view, project) => inOrder(view)[0]?.id !== project.id,
    run: (ctx, { row: project }) => void (ctx.state.current = project.id),
  }),
  arrangeProject: rowAction({
    icon: "people-group",
    access: "owner",
    row: projectAt,
    inputs(view, project) {
      const { helper, atWorkstation, assistants, skilled, perfect, traits, crew, goal } = project;
      return {
        craftHelper: { type: "document", of: "Actor", default: view.other(helper) ? helper : "" },
        ...(traits.includes("workstation") && { craftWorkstation: flag(atWorkstation) }),
        ...(crew && {
          craftAssistants: number(assistants, 0, CREW_LIMIT),
          craftSkilled: number(skilled, 0, CREW_LIMIT),
        }),
        ...(goal === "make" && { craftPerfect: flag(perfect) }),
      };
    },
    refusal(view, { inputs: { craftHelper: uuid, craftAssistants = 0, craftSkilled = 0 } }) {
      if (craftSkilled > craftAssistants) return t("crafting.tooSkilled");
      return uuid && (uuid === view.creature.uuid || !view.other(uuid)) ? t("crafting.noAlly") : undefined;
    },
    run(ctx, { row: project, inputs }) {
      project.helper = inputs.craftHelper;
      project.atWorkstation = inputs.craftWorkstation ?? true;
      project.assistants = inputs.craftAssistants ?? 0;
      project.skilled = inputs.craftSkilled ?? 0;
      project.perfect = inputs.craftPerfect ?? false;
      askForSlots(ctx, project);
    },
  }),
  abandonProject: rowAction({
    icon: "trash",
    access: "owner",
    previews: true,
    row: projectAt,
    run(ctx, { row: project }) {
      // The parts are refunded only if no check has touched them, or if the work cannot go on for want of its item.
      const intact = !project.log.length || isOrphaned(ctx, project);
      const refund = (intact ? project.paid : 0) + (project.goal === "make" ? project.invested : 0);
      ctx.state.projects = without(ctx.state.projects, project.id);
      ctx.creature.vitals.copper += refund;
      const detail = refund ? t("crafting.refunded", { gold: money(refund) }) : undefined;
      ctx.note(t("crafting.abandoned", { goal: goalOf(project) }), { detail });
    },
  }),
  editProject: rowAction({
    icon: "pen",
    access: "gm",
    row: projectAt,
    inputs(_, project) {
      const { dc, needed, successes, defects, crew, slot, spell, traits } = project;
      return {
        dc: number(dc, 1, 99),
        craftNeeded: number(needed, 1, 99),
        craftSuccesses: number(successes, 0, 999),
        craftDefects: number(defects, 0, RUINED),
        ...(traits.includes("workstation") && { craftCrew: number(crew, 0, CREW_LIMIT) }),
        ...(traits.includes("magical") && { craftSlot: number(slot, 0, 9), craftSpell: freeText(spell) }),
      };
    },
    run(_, { row: project, inputs }) {
      project.dc = inputs.dc;
      project.needed = inputs.craftNeeded;
      project.successes = inputs.craftSuccesses;
      project.defects = inputs.craftDefects;
      project.crew = inputs.craftCrew ?? 0;
      project.slot = inputs.craftSlot ?? 0;
      project.spell = inputs.craftSpell ?? "";
      project.permanent = Math.min(project.permanent, project.defects);
    },
  }),
};

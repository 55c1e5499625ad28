/** Work on projects: by hand, at a rest, and over days of downtime. */

import { isAble, unable, unableOrBusy } from "../../core/able.ts";
import { joined, rollResult } from "../../core/results.ts";
import { tradeName } from "../../core/trades.ts";
import { flag, freeText, number, type Fields } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Action, Context, View } from "../../engine/rule.ts";
import { t, type Text, type Words } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { applyCheck, checkFor, hindrance, isOrphaned, type Result } from "./checks.ts";
import { finish, hasEnough, isDone } from "./finishing.ts";
import { askForSlots } from "./lending.ts";
import { RUINED } from "./quality.ts";
import type { Crafting, Project } from "./state.ts";
import { goalOf, progressOf } from "./words.ts";

const CREW_LIMIT = 20;
const TONES = { masterwork: "good", success: "good", nothing: "plain", fizzle: "plain", defect: "harm" } as const;

export const projectAt = ({ state }: View<Crafting>, id?: string) => byId(state.projects, id);

/** The current one first. */
const inOrder = ({ state }: View<Crafting>) =>
  state.projects.toSorted((a, b) => Number(b.id === state.current) - Number(a.id === state.current));

export const craftResult = (craft: string, total: number, dc: number): Text => rollResult(tradeName(craft), total, dc);

/** Why the crafter can make no check now. */
export const notNow = (view: View<Crafting>): Text | undefined =>
  unableOrBusy(view) ?? (view.state.worked ? t("crafting.worked", { name: view.creature.name }) : undefined);

function work(ctx: Context<Crafting>, project: Project, rolled: Rolled): void {
  Object.assign(ctx.state, { worked: true, current: project.id });
  applyCheck(ctx, project, rolled, {
    downtime: false,
    tell(result, magic) {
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
  if (isDone(project)) finish(ctx, project);
  else if (project.defects >= RUINED) ctx.note(hindrance(ctx, project)!, { tone: "warning" });
}

/** A rest brings a check. Where players are asked for their rolls, its card offers that. */
export function atRest(ctx: Context<Crafting>): void {
  const project = inOrder(ctx).find((each) => !hindrance(ctx, each));
  if (!project || notNow(ctx)) return;
  if (ctx.automatic) work(ctx, project, ctx.consult("roll", checkFor(ctx, project)));
  else ctx.note(t("crafting.mayWork", { goal: goalOf(project) }), { follow: project.id });
}

/** A check each day, and one line for each project. What ends or stalls leaves the other days to the next. */
export function workDays(ctx: Context<Crafting>, days: number): void {
  for (const project of inOrder(ctx)) {
    const results: Result[] = [];
    const stop = () => hindrance(ctx, project, true);
    for (; days > 0 && isAble(ctx) && !isDone(project) && !stop(); days--)
      results.push(applyCheck(ctx, project, ctx.consult("roll", checkFor(ctx, project)), { downtime: true }));
    if (results.length) {
      const tally = (Object.keys(TONES) as Result[]).flatMap((result) => {
        const count = results.filter((each) => each === result).length;
        return count ? t("crafting.tally", { result: t(`crafting.result.${result}`), times: count }) : [];
      });
      const args = { goal: goalOf(project), count: results.length, progress: progressOf(project) };
      ctx.note(t("crafting.workedDays", args), { detail: t("crafting.results", { dc: project.dc, tally }) });
    }
    if (results.length && isDone(project)) finish(ctx, project);
    else if (stop()) ctx.note(stop()!, { tone: "warning" });
  }
  ctx.state.worked = days === 0;
}

const onProject = (action: Omit<Action<Crafting>, "targeted">): Action<Crafting> => ({
  ...action,
  targeted: true,
  offered: (view, id) => !!projectAt(view, id) && (action.offered?.(view, id) ?? true),
});

export const working: Record<string, Action<Crafting>> = {
  workOnProject: onProject({
    icon: "hammer",
    access: "owner",
    card: "each",
    offered: ({ state }) => !state.worked,
    label: (view, id) => ({ dc: projectAt(view, id)!.dc }),
    refusal: (view, { target }) => notNow(view) ?? hindrance(view, projectAt(view, target)!),
    check: (view, { target }) => checkFor(view, projectAt(view, target)!),
    run: (ctx, { target }, rolled) => work(ctx, projectAt(ctx, target)!, rolled),
  }),
  finishProject: onProject({
    icon: "check",
    access: "owner",
    offered: (view, id) => hasEnough(projectAt(view, id)!),
    refusal: (view, { target }) =>
      isOrphaned(view, projectAt(view, target)!) ? hindrance(view, projectAt(view, target)!) : unable(view),
    run: (ctx, { target }) => finish(ctx, projectAt(ctx, target)!),
  }),
  focusProject: onProject({
    icon: "thumbtack",
    access: "owner",
    offered: (view, id) => inOrder(view)[0]!.id !== id,
    run: (ctx, { target }) => void (ctx.state.current = target!),
  }),
  arrangeProject: onProject({
    icon: "people-group",
    access: "owner",
    inputs(view, id): Fields {
      const { helper, atWorkstation, assistants, skilled, perfect, traits, crew, goal } = projectAt(view, id)!;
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
      return uuid && (uuid === view.creature.uuid || !view.other(uuid as string)) ? t("crafting.noAlly") : undefined;
    },
    run(ctx, { target, inputs }) {
      const {
        craftHelper,
        craftWorkstation = true,
        craftAssistants = 0,
        craftSkilled = 0,
        craftPerfect = false,
      } = inputs;
      Object.assign(projectAt(ctx, target)!, {
        helper: craftHelper,
        atWorkstation: craftWorkstation,
        assistants: craftAssistants,
        skilled: craftSkilled,
        perfect: craftPerfect,
      });
      askForSlots(ctx, projectAt(ctx, target)!);
    },
  }),
  abandonProject: onProject({
    icon: "trash",
    access: "owner",
    previews: true,
    run(ctx, { target }) {
      const project = projectAt(ctx, target)!;
      const intact = !project.log.length || isOrphaned(ctx, project);
      const refund = (intact ? project.paid : 0) + (project.goal === "make" ? project.invested : 0);
      ctx.state.projects = without(ctx.state.projects, project.id);
      ctx.creature.vitals.copper += refund;
      const detail = refund ? t("crafting.refunded", { gold: money(refund) }) : undefined;
      ctx.note(t("crafting.abandoned", { goal: goalOf(project) }), { detail });
    },
  }),
  editProject: onProject({
    icon: "pen",
    access: "gm",
    inputs(view, id): Fields {
      const { dc, needed, successes, defects, crew, slot, spell, traits } = projectAt(view, id)!;
      return {
        dc: number(dc, 1, 99),
        craftNeeded: number(needed, 1, 99),
        craftSuccesses: number(successes, 0, 999),
        craftDefects: number(defects, 0, RUINED),
        ...(traits.includes("workstation") && { craftCrew: number(crew, 0, CREW_LIMIT) }),
        ...(traits.includes("magical") && { craftSlot: number(slot, 0, 9), craftSpell: freeText(spell) }),
      };
    },
    run(ctx, { target, inputs }) {
      const project = projectAt(ctx, target)!;
      const { dc, craftNeeded, craftSuccesses, craftDefects, craftCrew = 0, craftSlot = 0, craftSpell = "" } = inputs;
      const numbers = { dc, needed: craftNeeded, successes: craftSuccesses, defects: craftDefects, crew: craftCrew };
      Object.assign(project, numbers, { slot: craftSlot, spell: craftSpell });
      project.permanent = Math.min(project.permanent, project.defects);
    },
  }),
};

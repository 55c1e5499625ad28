/** One check on a project: whether it can be made, what is rolled, and what comes of it. */

import { isAble } from "../../core/able.ts";
import { describeDamage, takeDamage } from "../../core/damage.ts";
import { save, saveResult } from "../../core/results.ts";
import { knowsCraft, learnedLevel, OWN_CRAFT, toolFor } from "../../core/trades.ts";
import { edited, type Ability, type Slot } from "../../engine/creature.ts";
import { byId } from "../../engine/lists.ts";
import type { Rolled, RollRequest } from "../../engine/questions.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { lendsTo } from "./lending.ts";
import { RUINED } from "./quality.ts";
import { CRAFT_SLOT, type Crafting, type Project } from "./state.ts";

const LOG_LIMIT = 10;

type Check = RollRequest & { type: "check" };

/** A `fizzle` is a success on a magical project that its Arcana check has undone. */
export type Result = "masterwork" | "success" | "nothing" | "defect" | "fizzle";

/** Proficiency comes from knowing the Craft or one of its tools. Knowing both gives advantage, and so does help. */
export function craftCheck(view: View, craft: string, dc: number, ability: Ability = "int", helped = false): Check {
  const [tool, level] = [toolFor(view, craft), learnedLevel(view, craft)];
  const skill = tool ? { tool } : level ? { tool: OWN_CRAFT, bonus: level * view.creature.proficiency } : {};
  return { type: "check", ability, dc, ...skill, ...((helped || (tool && level > 0)) && { advantage: true }) };
}

/** The project's helper, if it has one who is in a state to work. */
function helperOf(view: View<Crafting>, { helper }: Project) {
  const other = helper && helper !== view.creature.uuid ? view.other(helper) : undefined;
  return other && isAble(other) ? other : undefined;
}

export function isHelped(view: View<Crafting>, project: Project): boolean {
  const helper = helperOf(view, project);
  return project.crew > 0 || (!!helper && knowsCraft(helper, project.craft));
}

export const checkFor = (view: View<Crafting>, project: Project): Check =>
  craftCheck(view, project.craft, project.dc, project.ability, isHelped(view, project));

/** Finds the lowest slot that will do, the crafter's before the helper's. In downtime, spent slots count too. */
function slotFor(view: View<Crafting>, project: Project, downtime: boolean): { uuid: string; slot: Slot } | undefined {
  const helper = helperOf(view, project);
  const givers = helper && lendsTo(helper, view, project) ? [view, helper] : [view];
  return givers.flatMap(({ creature: { uuid, slots } }) =>
    slots
      .filter(({ level, value, max }) => level >= project.slot && (downtime ? max : value) > 0)
      .sort((a, b) => a.level - b.level)
      .map((slot) => ({ uuid, slot })),
  )[0];
}

/** Whether the item that the project copies or works on has gone. */
export function isOrphaned(view: View<Crafting>, { source, item }: Project): boolean {
  if (source && !view.read("catalog").has(source)) return true;
  if (!item) return false;
  const { quantity = 0 } = byId(view.creature.gear, item) ?? byId(view.read("inventory"), item) ?? {};
  return quantity + edited(view.creature, `quantity.${item}`) <= 0;
}

/** Why no work can be done on the project, however rested the crafter is. */
export function hindrance(view: View<Crafting>, project: Project, downtime = false): Text | undefined {
  const { name: item, crew, slot } = project;
  const skilled = crew > 1 ? Math.ceil(crew / 2) : 0;
  if (isOrphaned(view, project)) return t("crafting.orphaned", { item });
  if (project.defects >= RUINED) return t("crafting.ruined", { item });
  if (project.traits.includes("workstation") && !project.atWorkstation) return t("crafting.needsWorkstation", { item });
  if (project.assistants < crew || project.skilled < skilled) return t("crafting.needsCrew", { item, crew, skilled });
  if (!slot || slotFor(view, project, downtime)) return undefined;
  const helper = helperOf(view, project);
  const unwilling =
    helper?.creature.slots.some(({ level, max }) => level >= slot && max) && !lendsTo(helper, view, project);
  return t(unwilling ? "crafting.needsConsent" : "crafting.needsSlot", { item, slot });
}

/** Rolls a magical project's Arcana check, for whichever of the crafter and the helper is better at it. */
function rollArcana(ctx: Context<Crafting>, project: Project): Rolled {
  const helper = helperOf(ctx, project);
  const skill = (view: View) => view.read("stats").skills.arc?.total ?? 0;
  const by = helper && skill(helper) > skill(ctx) ? { by: helper.creature.uuid } : {};
  return ctx.consult("roll", { type: "check", ability: "int", skill: "arc", dc: project.dc, ...by });
}

/** Exposes the crafter to what a risky project is making, such as a poison. Without a known hazard, the GM decides. */
function expose(ctx: Context<Crafting>, { name: item, hazard }: Project): void {
  if (!hazard) return ctx.note(t("crafting.exposed", { item }), { tone: "warning" });
  const { total } = ctx.consult("roll", save(hazard.ability, hazard.dc));
  const passed = total >= hazard.dc;
  const detail = saveResult(hazard.ability, { total, dc: hazard.dc });
  ctx.note(t(passed ? "crafting.withstands" : "crafting.exposed", { item }), {
    detail,
    tone: passed ? "plain" : "harm",
  });
  if (passed && !hazard.half) return;
  const parts = hazard.damage.map(({ formula, type }) => ({
    type,
    value: Math.floor(ctx.roll(formula) / (passed ? 2 : 1)),
  }));
  const hit = { ...takeDamage(ctx, parts, null), isAttack: false, dc: hazard.dc };
  if (!hit.amount) return;
  ctx.note(t("crafting.harmed", { damage: describeDamage([hit]), item }), { tone: "harm" });
  ctx.emit("hit", hit);
}

function judge({ total, natural }: Rolled, dc: number): Result {
  if (natural === 20 || total >= dc + 10) return "masterwork";
  return total >= dc ? "success" : total <= dc - 5 ? "defect" : "nothing";
}

/**
 * Counts a check toward a project. `report` writes the check's line on the card, ahead of anything that follows from
 * it.
 */
export function applyCheck(
  ctx: Context<Crafting>,
  project: Project,
  rolled: Rolled,
  how: { downtime: boolean; report?(result: Result, magic?: { level: number; arcana?: number | undefined }): void },
): Result {
  const spent = project.slot ? slotFor(ctx, project, how.downtime) : undefined;
  if (spent && !how.downtime) ctx.tell(spent.uuid, CRAFT_SLOT, { slot: spent.slot.id });
  let result = judge(rolled, project.dc);
  const arcana = spent && ["masterwork", "success"].includes(result) ? rollArcana(ctx, project).total : undefined;
  if (arcana !== undefined && arcana < project.dc) result = "fizzle";
  if (result === "masterwork") project.masterworks++;
  if (result === "masterwork" || result === "success") project.successes++;
  if (result === "defect") project.defects++;
  project.log = [...project.log, { total: rolled.total, result }].slice(-LOG_LIMIT);
  how.report?.(result, spent && { level: spent.slot.level, arcana });
  if (result === "defect" && project.traits.includes("risky")) expose(ctx, project);
  return result;
}

/** What a finished project gives: a new item, a repaired one, or the parts and design of one that was taken apart. */

import { addGear, edit, edited, onePiece } from "../../engine/creature.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { describeWorth, gradeName, isPrestige, worthOf } from "./appraisal.ts";
import { PARTS_PERCENT } from "./parts.ts";
import type { Crafting, Project } from "./state.ts";

/** A masterwork takes this many outstanding successes, and no defect. */
const MASTERWORK_SUCCESSES = 2;

const isMasterwork = ({ masterworks, defects }: Project) => masterworks >= MASTERWORK_SUCCESSES && !defects;

export const hasEnough = ({ successes, needed }: Project): boolean => successes >= needed;

/** A project that aims for a masterwork stays open until it is one, or has a defect. */
export const isDone = (project: Project): boolean =>
  hasEnough(project) && (!project.perfect || project.defects > 0 || isMasterwork(project));

/**
 * Uses up one piece of an item. The last of a stack is left at a quantity of 0, so that Undo has something to restore.
 */
function useUp(ctx: Context<Crafting>, id: string): void {
  const { creature } = ctx;
  const [gear, ware] = [byId(creature.gear, id), byId(ctx.read("inventory"), id)];
  if (gear) gear.quantity--;
  else edit(creature, `quantity.${id}`, -1);
  const isLeft = gear ? gear.quantity !== 0 : (ware?.quantity ?? 0) + edited(creature, `quantity.${id}`) > 0;
  if (isLeft) return;
  if (gear) gear.equipped = false;
  for (const way of ware?.inUse ?? []) if (!gear || way === "attuned") edit(creature, `${way}.${id}`, -1);
}

/** A pack's contents are the crafter's work too, but its quality and price stay with the pack itself. */
function fill(ctx: Context<Crafting>, pack: string, { contents = [], source, craft }: Project): void {
  const made = new Map([[source, pack]]);
  for (const { source: madeFrom, within, ...content } of contents) {
    const gear = addGear(ctx.creature, { ...content, id: ctx.id(), madeFrom, container: made.get(within) ?? pack });
    Object.assign(ctx.gearState(gear), { craft, maker: ctx.creature.uuid });
    made.set(madeFrom, gear.id);
  }
}

function make(ctx: Context<Crafting>, project: Project): void {
  const { name, identifier, kind, price, pieces, craft, defects, permanent, source } = project;
  if (project.item) useUp(ctx, project.item);
  const gear = addGear(ctx.creature, {
    id: ctx.id(),
    name,
    identifier,
    kind,
    price,
    quantity: pieces,
    madeFrom: source,
  });
  const made = Object.assign(ctx.gearState(gear), {
    craft,
    defects,
    permanent,
    invested: Math.floor(project.invested / pieces),
    masterwork: isMasterwork(project),
    maker: ctx.creature.uuid,
  });
  fill(ctx, gear.id, project);
  const text = t("crafting.made", { count: pieces, item: name, grade: gradeName(made) });
  const detail = describeWorth(ctx, Math.ceil(price), made);
  ctx.note(text, { detail, tone: "good" });
  if (isPrestige(ctx, price, made)) ctx.note(t("crafting.isPrestige", { item: name }), { tone: "good" });
}

function repair(ctx: Context<Crafting>, { item, name }: Project): void {
  const gear = byId(ctx.creature.gear, item);
  if (!gear) return;
  // Wear belongs to the durability rule, which mends it when it hears of this.
  if (!ctx.gearState(gear).broken && ctx.fact("worn")?.includes(item))
    return void ctx.emit("mendGear", { gear: item, cause: t("crafting.byProject") });
  if (ctx.gearState(gear).broken) ctx.gearState(onePiece(ctx.creature, gear, () => ctx.id())).broken = false;
  ctx.note(t("crafting.repaired", { item: name }), { tone: "good" });
}

function dismantle(ctx: Context<Crafting>, { item, name, identifier, price, defects, invested }: Project): void {
  const { state, creature } = ctx;
  const parts = worthOf(ctx, Math.floor((price * PARTS_PERCENT) / 100), { defects });
  useUp(ctx, item);
  state.salvage += parts;
  creature.vitals.copper += invested;
  if (!byId(state.designs, identifier)) state.designs.push({ id: identifier, name });
  const detail = invested ? t("crafting.recovered", { gold: money(invested) }) : undefined;
  ctx.note(t("crafting.dismantled", { item: name, parts: money(parts) }), { detail, tone: "good" });
}

export function finish(ctx: Context<Crafting>, project: Project): void {
  ctx.state.projects = without(ctx.state.projects, project.id);
  ({ make, repair, dismantle })[project.goal](ctx, project);
}

/** The scars that injuries leave, and what they remember. */

import { isTold, storyAction } from "../../core/memory.ts";
import { byId } from "../../engine/lists.ts";
import type { BuiltAction, Context, View } from "../../engine/rule.ts";
import type { Injured } from "../body/events.ts";
import { bodyOf } from "../body/plans.ts";
import { injuryAt, type Injuries, type Injury } from "./state.ts";
import { isForeleg } from "./words.ts";

/** How many scars a creature keeps, besides any more that have a name or a story. */
const SCAR_LIMIT = 50;

const remembers = (view: View<Injuries>) => view.isOn("convalescence");

/** Notes when an injury landed and who dealt it, for the scar or the loss that may come of it. */
export function rememberBlow(ctx: Context<Injuries>, { id, blow }: Injured): void {
  const injury = injuryAt(ctx, id);
  if (!injury) return;
  injury.at ??= ctx.now;
  if (blow?.by) injury.by ??= blow.by;
}

/** Adds an injury's scar. The oldest scars that have no name or story of their own make room for it. */
export function addScar(ctx: Context<Injuries>, injury: Injury): void {
  const { id, name, place, side, part, at, by } = injury;
  const { scars } = ctx.state;
  const forgotten = scars.filter((scar) => !isTold(scar)).slice(0, Math.max(0, scars.length + 1 - SCAR_LIMIT));
  const memory = remembers(ctx) && { ...(at !== undefined && { at }), ...(by && { by }) };
  const limb = isForeleg(injury, bodyOf(ctx).plan) && ({ fore: true } as const);
  ctx.state.scars = [
    ...scars.filter((scar) => !forgotten.includes(scar)),
    { id, name, place, side, part, ...limb, ...memory },
  ];
}

export const describeScar: BuiltAction<Injuries> = storyAction((view, id) =>
  remembers(view) ? byId(view.state.scars, id) : undefined,
);

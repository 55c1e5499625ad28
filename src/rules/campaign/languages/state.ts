import * as v from "valibot";
import { byId, unique } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

/** By language, the points on it, where they are not what the sheet alone would give. */
export const state = slice({ fluency: listOf({ points: v.picklist([0, 1, 2, 3]) }) }, () => ({ fluency: [] }));
export type Languages = ShapeOf<typeof state>;

declare module "../../engine/readings.ts" {
  interface Readings {
    /** Those that it has but for this rule: dnd5e's keys, and the names of custom ones. */
    ownLanguages: string[];
  }
}

/** By points. */
export const FLUENCIES = ["unknown", "beginner", "basic", "proficient"] as const;

export const POINTS_EACH = 2;

export const catalogue = (view: View) => view.read("traits").filter(({ kind }) => kind === "languages");

/** All that it has, has learnt or has given up. */
export function languagesOf(view: View<Languages>) {
  const [own, listed] = [view.read("ownLanguages"), catalogue(view)];
  return unique([...own, ...view.state.fluency.map(({ id }) => id)]).map((id) => {
    const trait = listed.find(({ key }) => key === id);
    const points = byId(view.state.fluency, id)?.points ?? POINTS_EACH;
    return { id, name: trait?.name ?? id, trait: trait?.id, points, own: own.includes(id) };
  });
}

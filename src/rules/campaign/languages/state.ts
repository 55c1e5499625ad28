import * as v from "valibot";
import { byId, unique } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

/** By language, the points on it, where they are not what the sheet alone would give. */
export const state = slice({ fluency: listOf({ points: v.picklist([0, 1, 2, 3]) }) }, () => ({ fluency: [] }));
export type Languages = ShapeOf<{ state: typeof state; prompts: string }>;

declare module "../../engine/readings.ts" {
  interface Readings {
    /** Those that it has but for this rule: dnd5e's keys, and the names of custom ones. */
    ownLanguages: string[];
    /** A roll needs only this much of `traits`, which is not loaded until something is decided. */
    languageName: (id: string) => string;
  }
}

/** By points. */
export const FLUENCIES = ["unknown", "beginner", "basic", "proficient"] as const;

export const POINTS_EACH = 2;

/** The keys of those that dnd5e lists. */
export const catalogue = (view: View): string[] =>
  view.read("traits").flatMap(({ kind, key }) => (kind === "languages" ? key : []));

/** All that it has, has learnt or has given up. */
export function languagesOf(view: View<Languages>) {
  const [own, nameOf] = [view.read("ownLanguages"), view.read("languageName")];
  return unique([...own, ...view.state.fluency.map(({ id }) => id)]).map((id) => ({
    id,
    name: nameOf(id),
    points: byId(view.state.fluency, id)?.points ?? POINTS_EACH,
    own: own.includes(id),
  }));
}

import type { Play, ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

/** By the id of the trait, oldest first. */
const state = slice({ picks: listOf({}) }, () => ({ picks: [] }));
export type Picks = ShapeOf<{ state: typeof state; prompts: string }>;

/** What this module's own effects have drained from Intelligence costs no pick. */
export const allowance = ({ creature: { npc, scores, drained } }: View): number =>
  npc ? 0 : Math.max(0, Math.floor((scores.int + (drained.int ?? 0) - 10) / 2));

export const play: Play<Picks> = {
  slice: state,
  grants: (view) => Object.fromEntries(view.state.picks.slice(0, allowance(view)).map(({ id }) => [id, 1])),
  controls: () => import("./controls.ts"),
};

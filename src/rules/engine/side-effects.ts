/** The changes that a decision can ask for outside its own actor. */

import * as v from "valibot";

/** A change that a decision asks for outside the actor. Each is safe to repeat. Stored data calls these errands. */
export const SideEffectSchema = v.variant("type", [
  /** Moves the centre of the creature's token to this point, in feet. */
  v.object({ type: v.literal("place"), x: v.number(), y: v.number() }),
  v.object({ type: v.literal("leaveCombat"), combat: v.string() }),
  v.object({ type: v.literal("joinCombat"), combat: v.string(), initiative: v.nullable(v.number()) }),
  /** Takes up a concentration again: its effect, and then all that depended on it, each with its data as JSON text. */
  v.object({
    type: v.literal("concentrate"),
    name: v.string(),
    documents: v.array(v.object({ uuid: v.string(), parent: v.string(), type: v.string(), data: v.string() })),
  }),
]);
export type SideEffect = v.InferOutput<typeof SideEffectSchema>;

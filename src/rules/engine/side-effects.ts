import * as v from "valibot";

/** What a decision may have done outside the actor. Each is safe to repeat. */
export const SideEffectSchema = v.variant("type", [
  /** Its token's centre goes here, in feet. */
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

import * as v from "valibot";

/** What a decision may have done outside the actor. Each is safe to repeat. */
export const ErrandSchema = v.variant("type", [
  /** Its token's centre goes here, in feet. */
  v.object({ type: v.literal("place"), x: v.number(), y: v.number() }),
  v.object({ type: v.literal("leaveCombat"), combat: v.string() }),
  v.object({ type: v.literal("joinCombat"), combat: v.string(), initiative: v.nullable(v.number()) }),
]);
export type Errand = v.InferOutput<typeof ErrandSchema>;

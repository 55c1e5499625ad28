import * as v from "valibot";
import { RollCauseSchema } from "../../engine/events.ts";
import { message } from "../../engine/messages.ts";
import { SeenBySchema } from "../../engine/secrets.ts";

/** It has rolled an attack. With no target, that counts as a hit. */
export const ATTACKED = message("attacked", {
  target: v.string(),
  riders: v.array(v.string()),
  total: v.number(),
  natural: v.number(),
  hit: v.boolean(),
  critical: v.boolean(),
  weapon: v.boolean(),
  /** The players who could see the roll, and those whom dnd5e told whether it hit, where that is not everyone. */
  seenBy: SeenBySchema,
  hitSeenBy: SeenBySchema,
  rollCause: RollCauseSchema,
});
export type Attacked = v.InferOutput<typeof ATTACKED.schema>;

/** It has taken part in the sender's attack, which had these riders. */
export const JOINED_ATTACK = message("joinedAttack", { riders: v.array(v.string()) });

/** Its token has come from here, in combat. */
export const MOVED = message("moved", { x: v.number(), y: v.number(), elevation: v.number() });

/** Its token has turned on the spot, in combat, without having moved in this turn. */
export const TURNED = message("turned", {});

/** It has done something in combat that drops its guard. */
export const EXPOSED = message("exposed", { cause: v.picklist(["object", "swap", "stand", "turn"]) });

/** The sender gives it a mark, or with `lifted` takes that away. */
export const MARKED = message("marked", {
  kind: v.string(),
  text: v.optional(v.string()),
  lifted: v.optional(v.boolean()),
});

/** The sender has rolled this total in one of the `CONTESTS`. */
export const CHALLENGED = message("challenged", { contest: v.string(), total: v.number(), seenBy: SeenBySchema });

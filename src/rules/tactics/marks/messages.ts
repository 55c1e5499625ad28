/** The messages by which the tactics rules learn of attacks and moves, and by which creatures affect each other. */

import * as v from "valibot";
import { RollCauseSchema } from "../../engine/events.ts";
import { message } from "../../engine/messages.ts";
import { SeenBySchema } from "../../engine/secrets.ts";

/** The creature has rolled an attack. An attack with no target counts as a hit. */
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

/** The creature has taken part in the sender's attack, which had these riders. */
export const JOINED_ATTACK = message("joinedAttack", { riders: v.array(v.string()) });

/** The creature's token has moved in combat. The fields give the place that it left, in feet. */
export const MOVED = message("moved", { x: v.number(), y: v.number(), elevation: v.number() });

/** The creature's token has turned on the spot, in combat, without having moved in this turn. */
export const TURNED = message("turned", {});

/** The creature has done something in combat that drops its guard. */
export const EXPOSED = message("exposed", { cause: v.picklist(["object", "swap", "stand", "turn"]) });

/** The sender gives the creature a mark, or with `lifted` takes that mark away. */
export const MARKED = message("marked", {
  kind: v.string(),
  text: v.optional(v.string()),
  lifted: v.optional(v.boolean()),
});

/** The sender has rolled this total in a contest, and the creature may resist. */
export const CHALLENGED = message("challenged", { contest: v.string(), total: v.number(), seenBy: SeenBySchema });

/** The sender has let go of the creature. */
export const FREED = message("freed", {});

/** The creature has pinned the sender, and goes to the ground with it. */
export const TOPPLED = message("toppled", {});

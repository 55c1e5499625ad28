/** What a journey tells each traveller. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { RollRequestSchema } from "../../engine/questions.ts";
import { message } from "../../engine/messages.ts";
import { TextSchema, WordsSchema } from "../../engine/text.ts";

export const SET_OUT = message("travelSetOut", {
  stage: v.string(),
  /** The hours of walking ahead. A camp has none. */
  hours: v.number(),
  pace: v.string(),
  activity: v.string(),
  check: v.nullable(v.object({ text: TextSchema, roll: RollRequestSchema })),
});

export const LineSchema = v.object({
  text: TextSchema,
  detail: v.optional(WordsSchema),
  tone: v.optional(v.picklist(["harm", "good", "warning"])),
  gmOnly: v.optional(v.boolean()),
});
export type Line = v.InferOutput<typeof LineSchema>;

export const ArrivalSchema = v.object({
  stage: v.string(),
  /** The hours that were planned, and those of them that this traveller spent on its feet. */
  hours: v.number(),
  walked: v.optional(v.number()),
  /** The world time at which the stage ends. */
  until: WorldTime,
  poorCamp: v.boolean(),
  /** Rations that it has found, and that it hands to others. */
  found: v.number(),
  shares: v.number(),
  meal: v.picklist(["needless", "own", "given", "none"]),
  /** Whose ration it is given. Empty if that one is hidden. */
  giver: v.string(),
  /** The party's news, which one traveller carries onto the card. */
  lines: v.array(LineSchema),
});
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

export const ARRIVE = message("travelArrive", ArrivalSchema.entries);

export type Departure = v.InferOutput<typeof SET_OUT.schema>;

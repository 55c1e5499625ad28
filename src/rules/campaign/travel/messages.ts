/** The messages that a journey sends each traveller at the start and at the end of a stage. */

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

/** A line for the card and for the journey's log. */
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
  /** How many rations the traveller has foraged, and how many it hands to others. */
  found: v.number(),
  shares: v.number(),
  meal: v.picklist(["needless", "own", "given", "none"]),
  /** The name of whoever gives it a ration, which is empty if the giver is hidden. */
  giver: v.string(),
  /** The party's results. Only one traveller is sent them, so that they appear once on the card. */
  lines: v.array(LineSchema),
});
export type Arrival = v.InferOutput<typeof ArrivalSchema>;

export const ARRIVE = message("travelArrive", ArrivalSchema.entries);

export type Departure = v.InferOutput<typeof SET_OUT.schema>;

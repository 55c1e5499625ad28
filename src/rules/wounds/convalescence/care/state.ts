/** The options for care and infection, and what is stored for them. */

import * as v from "valibot";
import { WorldTime } from "../../../engine/clock.ts";
import { flag, number, ours } from "../../../engine/fields.ts";
import { listOf } from "../../../engine/slices.ts";
import { WordsSchema } from "../../../engine/text.ts";

export const REGIMES = ["active", "bed-rest", "nursed", "hospice"] as const;
export type Regime = (typeof REGIMES)[number];

/** One use of a carer's kit that has been set aside for a patient. `gear` is empty if the kit never runs out. */
export const KitUseSchema = v.object({ gear: v.string(), name: v.string() });

const infections = listOf({
  /** The stage from 1 to 3, and the saves at that stage: all failures, and the successes since the last of them. */
  stage: v.picklist([1, 2, 3]),
  failures: v.number(),
  successes: v.number(),
  /** When the injury became infected, which tells this infection from an earlier one of the same injury. */
  since: WorldTime,
  diesAt: v.nullable(WorldTime),
  /** Its time has run out and the GM has been asked. */
  overdue: v.boolean(),
});

const stays = listOf({
  /** The regime in force, which falls to bed rest when the carer, the kit or the gold gives out. */
  regime: v.picklist(REGIMES),
  /** The days under that regime so far, the carer's checks and how many of them passed, and the copper paid. */
  days: v.number(),
  checks: v.number(),
  passed: v.number(),
  paid: v.number(),
  carer: v.string(),
  carerName: WordsSchema,
  /** The kit uses that are set aside for it, and how many of them have been spent. */
  kits: v.array(KitUseSchema),
  spent: v.number(),
});

export const fields = {
  regime: v.optional(v.picklist(REGIMES), "active"),
  /** The UUID of the creature that nurses it. */
  carer: v.optional(v.string(), ""),
  /** The days of nursing that the last kit use still covers. */
  kitDays: v.optional(v.number(), 0),
  /** While days are passing, its one stay in bed, or as a carer the days that it has yet to nurse others. */
  stays: v.optional(stays, () => []),
  tending: v.optional(v.nullable(v.number()), null),
  /** The course of each infection, by its injury's id. */
  infections: v.optional(infections, () => []),
};

type Stored = v.InferOutput<v.ObjectSchema<typeof fields, undefined>>;
export type Stay = Stored["stays"][number];
export type Infection = Stored["infections"][number];

export const blank = (): Stored => ({
  regime: "active",
  carer: "",
  kitDays: 0,
  stays: [],
  tending: null,
  infections: [],
});

/** The fields that only keep track. */
export const bookkeeping = ["regime", "carer"];

export const options = {
  /** The GM's word that there is a hospice where the party is. */
  helpAtHand: flag(false),
  ...ours({
    /** What a day counts as towards Recovery, in percent. */
    bedRestPace: number(150, 100, 500),
    nursedPace: number(200, 100, 500),
    hospicePace: number(200, 100, 500),
    nursingDc: number(12, 1, 40),
    nursingPatients: number(3, 1, 20),
    nursingKitDays: number(7, 1, 365),
    hospiceFee: number(2, 0, 100000),
    infectionFailures: number(2, 1, 10),
    infectionSuccesses: number(2, 1, 10),
    infectionTerminalDays: number(3, 1, 365),
    graveInfectionDc: number(5, 0, 20),
  }),
};

export const prompts = ["infection", "infection-terminal"] as const;

/** The options of the injuries rule, and what it stores on a creature and on a weapon. */

import * as v from "valibot";
import { memoryFields } from "../../core/memory.ts";
import { WorldTime } from "../../engine/clock.ts";
import { choice, flag, number, ours, type Field, type Fields } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { RollRequestSchema } from "../../engine/questions.ts";
import { PLACES } from "../../engine/panels.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, WordsSchema } from "../../engine/text.ts";
import { FUNCTIONS, gradeOptions, type Grades } from "../body/grades.ts";
import { PART_IDS, PARTS, SIDES } from "../body/parts.ts";
import { CHANGE_MODES, HINDERED_ROLLS } from "./effects.ts";
import { ENDS, MAIN_TABLES, TABLE_IDS, tableOption, worstOption, type TableId } from "./table.ts";

/** What an injury or a scar is called, and where it is on the body. */
const spot = {
  name: WordsSchema,
  place: v.picklist(PLACES),
  side: v.picklist(SIDES),
  part: v.optional(v.nullable(v.picklist(PARTS)), null),
};

/** A list that the first release did not store. */
const later = <Item extends v.GenericSchema>(list: v.ArraySchema<Item, undefined>) => v.optional(list, () => []);

const grades: v.GenericSchema<unknown, Grades> = v.record(v.picklist(FUNCTIONS), v.picklist([1, 2, 3]));

const change = v.object({
  key: v.string(),
  mode: v.picklist(CHANGE_MODES),
  value: v.string(),
  priority: v.optional(v.number()),
  from: v.optional(v.string()),
});

export const state = slice(
  {
    /** An injury carries its own effects, so it outlives the table that it came from. */
    injuries: listOf({
      ...spot,
      /** Set if it was placed under the anatomy rule. The side of any other was drawn only for the body map. */
      byLimb: v.optional(v.literal(true)),
      /** When it landed and who dealt it, which its scar remembers. */
      at: memoryFields.at,
      by: memoryFields.by,
      table: v.picklist(TABLE_IDS),
      row: v.string(),
      roll: v.number(),
      icon: v.string(),
      description: WordsSchema,
      /** The sub-table rows that it rolled. */
      details: v.array(v.object({ name: WordsSchema, description: WordsSchema })),
      grades,
      /** What it takes off maximum hit points. */
      weaken: v.number(),
      /** The world times at which it heals, at which it kills, and at which it became infected. */
      healsAt: v.nullable(WorldTime),
      diesAt: v.nullable(WorldTime),
      infectedAt: v.nullable(WorldTime),
      /** The Exposed DC. It is also the DC of the infection, so `dressed` ends the saves without removing it. */
      exposed: v.nullable(v.number()),
      dressed: v.boolean(),
      surgery: v.nullable(v.object({ dc: v.number(), successes: v.number() })),
      operated: v.boolean(),
      /** The surgery under way: its checks so far, who has been paid for it, and whether a spell has helped. */
      attempt: v.nullable(
        v.object({
          successes: v.number(),
          misses: v.number(),
          hired: v.string(),
          spell: v.boolean(),
          /** The key of its card, and the UUID of the helper who made its latest check, with an assistant or without. */
          card: v.optional(v.string()),
          helper: v.optional(v.string()),
          assisted: v.optional(v.boolean()),
        }),
      ),
      /** The part that the patient has chosen to have amputated, which its surgery is then for. */
      amputation: v.optional(v.picklist(PART_IDS)),
      /** Set if it is what a lost part has left. */
      stump: v.optional(v.literal(true)),
      /** A check that missed and may yet be rerolled. */
      miss: v.nullable(v.object({ total: v.number(), check: RollRequestSchema, surgeon: WordsSchema })),
      /** Surgery has failed, and cannot be tried again before a long rest. */
      needsRest: v.boolean(),
      /** Its time has run out and the GM has been asked. */
      overdue: v.boolean(),
      permanent: v.boolean(),
      /** The GM has lifted its penalties for now. */
      suspended: v.boolean(),
      /** The line of keywords that it was given. */
      keywords: v.optional(v.string()),
      /** The dice that it began to bleed for. */
      bleeding: v.optional(v.string(), ""),
      /** The statuses that last as long as it does. */
      conditions: later(v.array(v.string())),
      disadvantage: later(v.array(v.picklist(HINDERED_ROLLS.map(({ tag }) => tag)))),
      changes: later(v.array(change)),
      /** The ids of the item that it made the creature drop, and of those that it has eaten into. */
      dropped: v.optional(v.nullable(v.string()), null),
      pitted: later(v.array(v.string())),
    }),
    /** The conditions that injuries give for some `seconds`. While `combat` lasts, one ends at the phase `until`. */
    timed: later(
      listOf({
        injury: v.string(),
        status: v.string(),
        seconds: v.number(),
        endsAt: WorldTime,
        combat: v.nullable(v.string()),
        until: v.number(),
      }),
    ),
    /** Risks that are being rolled for, or whose result is held to the end of the combat. */
    risks: listOf({
      table: v.picklist(TABLE_IDS),
      damage: v.number(),
      roll: v.number(),
      /** The name of the row that was rolled, while that is held. */
      held: v.nullable(WordsSchema),
      /** What a cure must be able to end a held result: its result on the built-in scale, and whether it is permanent. */
      heldAs: v.optional(v.object({ roll: v.number(), permanent: v.boolean() })),
      /** The dice that were asked for, if they were not a d20. */
      dice: v.optional(v.string()),
      /** The id of the row that was drawn, where several share the result. */
      row: v.optional(v.string(), ""),
      /** The table that `roll` and `row` are on, if the creature's body has sent them to another than `table`. */
      from: v.optional(v.picklist(TABLE_IDS)),
      /** The attack that caused it and the damage that this has dealt, for the option `overkill`. */
      attack: v.optional(v.string(), ""),
      blow: v.optional(v.number(), 0),
      /** The main type of that damage, and the name of whoever dealt it. */
      type: v.optional(v.string()),
      by: v.optional(v.string()),
      /** Set while another rule holds its result up. */
      heldUp: v.optional(v.literal(true)),
    }),
    /** How far each injury since the last rest has lowered the Injury Modifier. */
    penalties: listOf({ value: v.number() }),
    /** The latest attacks that caused a risk, and by which causes. */
    risked: listOf({ causes: v.array(v.string()) }),
    /** `fore` is set on the scar of an injury that was to a foreleg. */
    scars: listOf({ ...spot, ...memoryFields, fore: v.optional(v.literal(true)) }),
  },
  () => ({ injuries: [], timed: [], risks: [], penalties: [], risked: [], scars: [] }),
  { bookkeeping: ["risked"] },
);

const houseNumbers = ours({
  breathMinutes: number(5, 1, 60),
  ...gradeOptions,
  surgeryMinutes: number(60, 1, 1440),
  surgeryMisses: number(3, 1, 10),
  surgeryShockDc: number(12, 1, 40),
  apprenticeBonus: number(4, 0, 30),
  apprenticeFee: number(10, 0, 100000),
  surgeonBonus: number(7, 0, 30),
  surgeonFee: number(50, 0, 100000),
  masterBonus: number(10, 0, 30),
  masterFee: number(250, 0, 100000),
});

/**
 * The options that replace a table with the GM's own. A sub-table takes no modifier, so its worst end is not asked for.
 */
function tableOptions(id: TableId): [string, Field][] {
  const label = t(`table.${id}`);
  const table: Field = { type: "table", default: "", label };
  const worst: Field = {
    ...choice("unsaid", ...ENDS),
    label: t("ownTable.worst", { table: label }),
    name: (end) => t(`ownTable.end.${end}`),
    describes: tableOption(id),
  };
  const isMain = MAIN_TABLES.some((main) => main === id);
  return isMain
    ? [
        [tableOption(id), table],
        [worstOption(id), worst],
      ]
    : [[tableOption(id), table]];
}

export const options = {
  injuryOnCritical: flag(true),
  injuryOnFall: flag(true),
  injuryOnThreshold: flag(true),
  injuryOnWounding: flag(true),
  /** Whether one attack can cause a risk for each cause that it meets, instead of one in all. */
  everyCause: flag(false),
  /** The share of the Wound Threshold that a critical hit must deal to risk an injury. */
  critMinimum: { type: "share", default: 0 },
  /** This is added to every injury roll. */
  injuryRollBonus: number(0, -10, 10),
  /** Whether each full Wound Threshold in the hit takes 2 off the injury roll. */
  overkill: flag(false),
  applyInjuries: choice("atOnce", "combatEnd"),
  /** When the rows of sub-tables add their effects, and not only their description. */
  milder: choice("always", "never", "heavy"),
  ...houseNumbers,
  ...Object.fromEntries(TABLE_IDS.flatMap(tableOptions)),
} as const satisfies Fields;

/** A hit with a weapon that the GM has marked as Wounding risks an injury at the Wound Threshold. */
export const itemState = slice({ wounding: v.boolean() }, () => ({ wounding: false }));

export type Injuries = ShapeOf<{
  state: typeof state;
  options: typeof options;
  itemState: typeof itemState;
  prompts:
    | "injury"
    | "injury-choice"
    | "trauma"
    | "permanence"
    | "terminal"
    | "exposed"
    | "wish"
    | "surgery-choice"
    | "surgery-shock";
}>;
export type Injury = Injuries["state"]["injuries"][number];
/** An injury that names a surgery. */
export type Operable = Injury & { surgery: NonNullable<Injury["surgery"]> };
export type Timed = Injuries["state"]["timed"][number];
export type Risk = Injuries["state"]["risks"][number];

export const injuryAt = (view: View<Injuries>, id: string | undefined): Injury | undefined =>
  byId(view.state.injuries, id);

/** Whether the injury is open to infection. */
export const isExposed = (injury: Injury): injury is Injury & { exposed: number } =>
  injury.exposed !== null && !injury.dressed && !injury.permanent;

/** Surgery is of no use on a permanent injury, unless that is also going to kill. */
export const needsSurgery = (injury: Injury): injury is Operable =>
  !!injury.surgery && !injury.operated && (!injury.permanent || injury.diesAt !== null);

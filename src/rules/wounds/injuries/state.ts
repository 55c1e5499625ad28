import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { choice, flag, number, type Field, type Fields } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { RollRequestSchema } from "../../engine/questions.ts";
import { PLACES } from "../../engine/panels.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, WordsSchema } from "../../engine/text.ts";
import { FUNCTIONS } from "./effects.ts";
import { ENDS, MAIN_TABLES, TABLE_IDS, tableOption, worstOption, type TableId } from "./table.ts";

export const spot = { name: WordsSchema, place: v.picklist(PLACES), side: v.picklist(["left", "right"]) };

export const state = slice(
  {
    /** An injury carries its own effects, so it outlives the table that it came from. */
    injuries: listOf({
      ...spot,
      table: v.picklist(TABLE_IDS),
      row: v.string(),
      roll: v.number(),
      icon: v.string(),
      description: WordsSchema,
      /** The sub-table rows that it rolled. */
      details: v.array(v.object({ name: WordsSchema, description: WordsSchema })),
      grades: v.record(v.picklist(FUNCTIONS), v.picklist([1, 2, 3])) as v.GenericSchema<Record<string, number>>,
      weaken: v.number(),
      /** World times. */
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
        v.object({ successes: v.number(), misses: v.number(), hired: v.string(), spell: v.boolean() }),
      ),
      /** A check that missed and may yet be rerolled. */
      miss: v.nullable(v.object({ total: v.number(), check: RollRequestSchema, surgeon: WordsSchema })),
      needsRest: v.boolean(),
      /** Its time has run out and the GM has been asked. */
      overdue: v.boolean(),
      permanent: v.boolean(),
      suspended: v.boolean(),
    }),
    /** Risks that are being rolled for, or whose result is held to the end of the combat. */
    risks: listOf({
      table: v.picklist(TABLE_IDS),
      damage: v.number(),
      roll: v.number(),
      held: v.nullable(WordsSchema),
      /** The dice that were asked for, if they were not a d20. */
      dice: v.optional(v.string()),
    }),
    penalties: listOf({ value: v.number() }),
    /** The latest attacks that caused a risk, and by which causes. */
    risked: listOf({ causes: v.array(v.string()) }),
    scars: listOf(spot),
  },
  () => ({ injuries: [], risks: [], penalties: [], risked: [], scars: [] }),
);

const ours = {
  breathMinutes: number(5, 1, 60),
  impairedPenalty: number(1, 0, 10),
  perceptionPenalty: number(2, 0, 10),
  impairedSpeed: number(5, 0, 30),
  crippledSpeed: number(5, 0, 30),
  surgeryMinutes: number(60, 1, 1440),
  surgeryMisses: number(3, 1, 10),
  surgeryShockDc: number(12, 1, 40),
  apprenticeBonus: number(4, 0, 30),
  apprenticeFee: number(10, 0, 100000),
  surgeonBonus: number(7, 0, 30),
  surgeonFee: number(50, 0, 100000),
  masterBonus: number(10, 0, 30),
  masterFee: number(250, 0, 100000),
};
export const OURS = Object.keys(ours);

/** A sub-table takes no modifier, so it has no worst end to ask for. */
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
  everyCause: flag(false),
  critMinimum: { type: "share", default: 0 },
  applyInjuries: choice("atOnce", "combatEnd"),
  milder: choice("always", "never", "heavy"),
  ...ours,
  ...Object.fromEntries(TABLE_IDS.flatMap(tableOptions)),
} as const satisfies Fields;

export const gearState = slice({ wounding: v.boolean() }, () => ({ wounding: false }));

export type Injuries = ShapeOf<{
  state: typeof state;
  options: typeof options;
  itemState: typeof gearState;
  prompts: string;
}>;
export type Injury = Injuries["state"]["injuries"][number];
export type Risk = Injuries["state"]["risks"][number];

export const injuryAt = (view: View<Injuries>, id: string | undefined): Injury | undefined =>
  byId(view.state.injuries, id);

export const isExposed = (injury: Injury): boolean => injury.exposed !== null && !injury.dressed && !injury.permanent;

export const needsSurgery = (injury: Injury): boolean =>
  !!injury.surgery && !injury.operated && (!injury.permanent || injury.diesAt !== null);

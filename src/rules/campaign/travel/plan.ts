/** What the party chooses before a leg. */

import { isAble } from "../../core/able.ts";
import { flag, number, type Field, type Fields, type Values } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Options, RowName } from "./options.ts";
import type { Travel } from "./state.ts";

export const PACES = ["slow", "normal", "fast"] as const;

export const TERRAINS = {
  plains: "terrainPlains",
  tundra: "terrainTundra",
  desert: "terrainDesert",
  moor: "terrainMoor",
  forest: "terrainForest",
  hills: "terrainHills",
  swamp: "terrainSwamp",
  jungle: "terrainJungle",
  mountains: "terrainMountains",
} as const satisfies Record<string, RowName>;

export const LANDS = {
  plenty: "foragePlenty",
  average: "forageAverage",
  scarce: "forageScarce",
  barren: "forageBarren",
} as const satisfies Record<string, RowName>;

/** What can slow a party, in the order of the numbers in the `conditionSteps` option. */
export const OBSTACLES = ["river", "difficult", "snow", "storm"] as const;

/** Each activity's skill, and whether it takes proficiency. */
export const TASKS = {
  navigate: { skill: "sur", trained: true },
  forage: { skill: "sur", trained: true },
  watch: { skill: "prc", trained: false },
  scout: { skill: "inv", trained: false },
  trailblaze: { skill: "ath", trained: false },
} as const;

/** The keys of a table, with their types. */
const keys = <K extends string>(table: Record<K, unknown>) =>
  Object.keys(table).filter((key): key is K => key in table);

/** A choice whose entries are named under `travel.choice.<kind>` in `lang/`. */
const named = <const C extends string>(kind: string, initial: NoInfer<C>, choices: readonly C[]) =>
  ({ type: "choice", choices, default: initial, name: (id: string) => t(`travel.choice.${kind}.${id}`) }) as const;

export const ACTIVITY = named("activity", "none", ["none", ...keys(TASKS), "mount"]);
type Activity = (typeof ACTIVITY.choices)[number];

export const planFields = ({ legHours }: Options) =>
  ({
    where: { type: "text", default: "" },
    pace: named("pace", "normal", PACES),
    hours: number(legHours, 1, 16),
    terrain: named("terrain", "plains", keys(TERRAINS)),
    route: named("route", "trail", ["highway", "trail", "decayed", "wilds"]),
    aid: named("aid", "none", ["none", "map", "directions", "hints"]),
    land: named("land", "average", keys(LANDS)),
    poorVisibility: flag(false),
    river: flag(false),
    difficult: flag(false),
    snow: flag(false),
    storm: flag(false),
    mounted: flag(false),
    /** The speed of the vehicle that carries the party, or 0 if there is none. */
    speed: number(0, 0, 500),
    /** The Stealth total of whatever lies in wait on this leg, or 0 if nothing does. */
    threat: number(0, 0, 50),
    /** The id of the user who is the Travel Manager, and so may plan the journey and set out. */
    manager: { type: "text", default: "" },
  }) as const satisfies Fields;

export type Plan = Values<ReturnType<typeof planFields>>;

/** Only a GM sees and sets these fields. */
export const GM_FIELDS = ["threat", "manager"];

/** The choices that differ from their defaults. Each id is a field's name, or for an activity a member's UUID. */
type Choices = { id: string; value: string | number | boolean }[];

const fits = (field: Field, value: unknown) =>
  field.type === "choice" ? field.choices.some((each) => each === value) : typeof value === typeof field.default;

/** The plan that these choices make. A stored choice that does not fit its field gives way to the default. */
export function planOf(choices: Choices, options: Options): Plan {
  const entries = Object.entries(planFields(options)).map(([id, field]) => {
    const value = byId(choices, id)?.value;
    return [id, fits(field, value) ? value : field.default];
  });
  return Object.fromEntries(entries);
}

export interface Traveller {
  view: View<Travel>;
  activity: Activity;
}

/** A traveller who must be carried takes no activity. Its choice is kept for when it is on its feet again. */
export const travellersOf = (choices: Choices, views: View<Travel>[]): Traveller[] =>
  views.map((view) => ({
    view,
    activity: isAble(view)
      ? (ACTIVITY.choices.find((each) => each === byId(choices, view.creature.uuid)?.value) ?? "none")
      : "none",
  }));

/** All that a leg or a camp is worked out from. */
export interface Party {
  plan: Plan;
  travellers: Traveller[];
  options: Options;
}

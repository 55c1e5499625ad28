/** What the party chooses before a leg. */

import { isAble } from "../../core/able.ts";
import { choice, flag, number, type Field, type Fields, type Values } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Options, RowName, Travel } from "./state.ts";

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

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

/** In the order of `navigationAids`. */
export const AIDS = ["map", "directions", "hints"] as const;

/** In the order of `conditionSteps`. */
export const OBSTACLES = ["river", "difficult", "snow", "storm"] as const;

/** Each activity's skill, and whether it takes proficiency. */
export const TASKS = {
  navigate: { skill: "sur", trained: true },
  forage: { skill: "sur", trained: true },
  watch: { skill: "prc", trained: false },
  scout: { skill: "inv", trained: false },
  trailblaze: { skill: "ath", trained: false },
} as const;
export type Task = keyof typeof TASKS;

const keys = <K extends string>(table: Record<K, unknown>) => Object.keys(table) as [K, ...K[]];

const named = <const C extends readonly [string, ...string[]]>(kind: string, initial: C[number], choices: C) =>
  ({ ...choice(...choices), default: initial, name: (id: string) => t(`travel.choice.${kind}.${id}`) }) as const;

export const ACTIVITY = named("activity", "none", ["none", ...keys(TASKS), "mount"]);
export type Activity = (typeof ACTIVITY.choices)[number];

export const planFields = ({ legHours }: Options) =>
  ({
    where: { type: "text", default: "" },
    pace: named("pace", "normal", PACES),
    hours: number(legHours, 1, 16),
    terrain: named("terrain", "plains", keys(TERRAINS)),
    route: named("route", "trail", ["highway", "trail", "decayed", "wilds"]),
    aid: named("aid", "none", ["none", ...AIDS]),
    land: named("land", "average", keys(LANDS)),
    poorVisibility: flag(false),
    river: flag(false),
    difficult: flag(false),
    snow: flag(false),
    storm: flag(false),
    mounted: flag(false),
    /** Of whatever carries the party besides its mounts. 0 if nothing does. */
    speed: number(0, 0, 500),
    /** Its Stealth. 0 if there is none. */
    threat: number(0, 0, 50),
    /** A user's id. */
    manager: { type: "text", default: "" },
  }) as const satisfies Fields;

export type Plan = Values<ReturnType<typeof planFields>>;

/** Only a GM sees and sets these. */
export const GM_FIELDS = ["threat", "manager"];

/** What has been chosen: by the name of a field, or for an activity by a member's UUID. */
export type Choices = { id: string; value: string | number | boolean }[];

const chosen = (choices: Choices, id: string, field: Field) => {
  const value = byId(choices, id)?.value;
  const fits =
    field.type === "choice" ? field.choices.includes(value as string) : typeof value === typeof field.default;
  return fits ? value : field.default;
};

export const planOf = (choices: Choices, options: Options): Plan =>
  Object.fromEntries(
    Object.entries(planFields(options)).map(([id, field]) => [id, chosen(choices, id, field)]),
  ) as Plan;

export interface Traveller {
  view: View<Travel>;
  activity: Activity;
}

/** One who is carried takes no activity. What was chosen for it is kept for when it is on its feet again. */
export const travellersOf = (choices: Choices, views: View<Travel>[]): Traveller[] =>
  views.map((view) => ({
    view,
    activity: isAble(view) ? (chosen(choices, view.creature.uuid, ACTIVITY) as Activity) : "none",
  }));

/** All that a leg or a camp is worked out from. */
export interface Party {
  plan: Plan;
  travellers: Traveller[];
  options: Options;
}

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import type { Attack } from "../../engine/occasion.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { SeenBySchema, type Rolls } from "../../engine/secrets.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const state = slice(
  {
    marks: listOf({
      /** A key of `MARKS`. */
      kind: v.string(),
      /** The creature that it is from or about, and its name if players may know that. */
      other: v.string(),
      name: v.string(),
      value: v.number(),
      text: v.string(),
      /** It ends at this phase of this combat. With no combat it ends at the world time `at`, if there is one. */
      combat: v.nullable(v.string()),
      phase: v.nullable(v.number()),
      at: v.nullable(WorldTime),
      /** The players who may know of it, if it would give away a hidden roll. */
      seenBy: SeenBySchema,
    }),
    /** The latest attacks whose effects it has taken, so that damage applied twice brings them once. */
    struck: listOf({}),
  },
  () => ({ marks: [], struck: [] }),
);
export type Fray = ShapeOf<{ state: typeof state; prompts: string }>;
export type Mark = Fray["state"]["marks"][0];

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The attacks that it has rolled in the present combat turn. */
    strikes: { target: string; riders: string[]; weapon: boolean; melee: boolean; mode: string }[];
    /** The weapons that it has ready. */
    arms: (Attack & { name: string })[];
    /** The armor class that it has from effects shorter than an hour. */
    briefAc: number;
    initiative: number | null;
    /** What its sheet says, besides its stats, and others cannot see. */
    secrets: {
      saves: Record<string, number>;
      features: string[];
      /** Whether the user may not read that sheet. What is offered against it must then go by its looks alone. */
      concealed?: boolean;
      /** What its equipped magic items look like, by item id. */
      looks?: Record<string, string>;
      /** Whether its armor class is a set number, to which dnd5e adds no cover. */
      fixedAc?: boolean;
    };
    /** The UUIDs of the creatures that the user has selected. */
    selected: string[];
  }
}

declare module "../../engine/modifiers.ts" {
  /** A condition that its roller may not know of is left out of the roll's dialog, and counts once that has closed. */
  interface ModifierGroup extends Rolls {}
}

import * as v from "valibot";
import type { Attack } from "../../engine/occasion.ts";
import type { ShapeOf } from "../../engine/rule.ts";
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
      at: v.nullable(v.number()),
    }),
    /** The latest attacks whose effects it has taken, so that damage applied twice brings them once. */
    struck: listOf({}),
  },
  () => ({ marks: [], struck: [] }),
);
export type Fray = ShapeOf<typeof state>;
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
    /** What Analyze can find out, besides its stats. */
    secrets: { saves: Record<string, number>; features: string[] };
    /** The UUIDs of the creatures that the user has selected. */
    selected: string[];
  }
}

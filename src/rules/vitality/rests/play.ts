import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import type { Play, ShapeOf } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { options } from "./rests.ts";

export const state = slice(
  {
    /** When its last long rest ended, while Hit Dice may be spent and slots picked. */
    restedAt: v.nullable(WorldTime),
    /** The levels of spell slots that it has yet to pick. */
    slotLevels: v.number(),
  },
  () => ({ restedAt: null, slotLevels: 0 }),
);

export type Rests = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const play: Play<Rests> = {
  slice: state,
  limitRest(_, { kind, prolonged, unsafe }, { hitDice, exhaustion }) {
    if (kind !== "long" || prolonged) return undefined;
    return { hp: 0, hitDice: Math.min(hitDice, 0.5), exhaustion: unsafe ? 0 : exhaustion };
  },
  controls: () => import("./controls.ts"),
};

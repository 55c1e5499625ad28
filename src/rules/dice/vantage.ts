/** Counts a roll's sources of advantage and disadvantage, for the stacked advantage and mid-vantage rules. */

import { sum } from "../engine/lists.ts";
import { onEach } from "../engine/modifiers.ts";
import type { Occasion, Rider } from "../engine/occasion.ts";

export const SIDES = ["advantage", "disadvantage"] as const;
export type Side = (typeof SIDES)[number];
export type Sources = Record<Side, number>;

/** The id of the rider that says that the roll has both advantage and disadvantage. */
export const BOTH_SIDES = "midVantage";

/** The id of the rider that sets aside every source that the sheet knows of. */
export const AS_PRESSED = "asPressed";

/** A roller can declare this many sources that no sheet lists, such as high ground. Each number has its own rider. */
export const UNLISTED_COUNTS = [1, 2, 3];
export const unlistedId = (side: Side, count: number): string => `${side}${count}`;

/** What the riders under Circumstances in the roll dialog have in common. Each gives the roll these sides. */
export const circumstance = (
  { tags }: Occasion,
  sides: readonly Side[],
): Pick<Rider, "group" | "icon" | "modifiers"> => ({
  group: "circumstances",
  icon: "scale-balanced",
  // A roll's first tag is its general kind, such as `attack` or `save`.
  modifiers: sides.flatMap((side) => onEach(side, ...tags.slice(0, 1))),
});

/** All that bears on one roll's sources. A mode is dnd5e's: 1 for advantage, 0 for normal and -1 for disadvantage. */
interface Vantage {
  /** The sources that were known before the dialog opened. */
  known: Sources;
  /** The ids of the chosen riders that give each side. */
  riders: Record<Side, string[]>;
  /** The mode that dnd5e proposed. */
  offered: number;
  /** The mode that the roller chose with a button or key. */
  pressed: number;
  /** Whether the dialog was skipped, in which case only a key can have made the two modes differ. */
  keyed: boolean;
  /** Whether pressing the button opposite to a known source adds a source, instead of overruling the known one. */
  opposes: boolean;
  /** Whether only the button and the riders count. */
  literal: boolean;
  /** Whether something forbids advantage on this roll. */
  barred: boolean;
}

const NONE: Sources = { advantage: 0, disadvantage: 0 };

const sideOf = (mode: number): Side => (mode > 0 ? "advantage" : "disadvantage");

/** Works out what the roller meant: which known sources are `kept`, and which side the button or key has `claimed`. */
function readChoice(vantage: Vantage): { kept: Sources; claimed?: Side } {
  const { known, offered, pressed, keyed, opposes, literal, barred } = vantage;
  if (literal) return pressed ? { kept: NONE, claimed: sideOf(pressed) } : { kept: NONE };
  // dnd5e cancels a held key against the mode that it proposed. The Normal button sets that mode aside.
  if (!pressed && offered) return keyed ? { kept: known, claimed: sideOf(-offered) } : { kept: NONE };
  if (!pressed) return { kept: known.advantage && known.disadvantage ? known : NONE };
  const claimed = sideOf(pressed);
  const overrules = pressed !== offered && (!opposes || barred || (keyed ? !!offered : known[claimed] > 0));
  return { kept: overrules ? { ...NONE, [claimed]: known[claimed] } : known, claimed };
}

/** How many sources a rider stands for. `BOTH_SIDES` adds none, and only makes sure that each side has one. */
const weightOf = (rider: string, side: Side): number =>
  UNLISTED_COUNTS.find((count) => rider === unlistedId(side, count)) ?? Number(rider !== BOTH_SIDES);

export function countSources(vantage: Vantage): Sources {
  const { kept, claimed } = readChoice(vantage);
  const count = (side: Side) => {
    const riders = vantage.riders[side];
    const least = Number(side === claimed || riders.length > 0);
    return Math.max(least, kept[side] + sum(riders, (rider) => weightOf(rider, side)));
  };
  return { advantage: vantage.barred ? 0 : count("advantage"), disadvantage: count("disadvantage") };
}

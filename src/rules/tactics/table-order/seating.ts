/** Turn order by seats. Foundry sorts only by initiative, so the order is given as initiative. */

import * as v from "valibot";
import { unique } from "../../engine/lists.ts";
import { slice } from "../../engine/slices.ts";

/** What a combat keeps: its seats from the first to act, and the combatants that have been given their places. */
export const orderSlice = slice({ seats: v.array(v.string()), placed: v.array(v.string()) }, () => ({
  seats: [],
  placed: [],
}));
export type Order = ReturnType<typeof orderSlice.initial>;

export interface Sitter {
  id: string;
  initiative: number | null;
  /** What it may be listed as, in lower case, from its own name to its player's. The last is its seat if none is. */
  names: string[];
}

type Rolled = Sitter & { initiative: number };

export interface Placing {
  order: Order;
  initiatives: Record<string, number>;
}

const seatOf = (seats: string[], { names }: Sitter) => names.find((name) => seats.includes(name)) ?? names.at(-1)!;

const withSeatsFor = (seats: string[], sitters: Sitter[]) =>
  unique([...seats, ...sitters.map((sitter) => seatOf(seats, sitter))]);

/** Those of one seat who rolled the same still share a number, so that dnd5e keeps them grouped. */
function seatAll(seating: string[], rolled: Rolled[]): Placing {
  const around = withSeatsFor(seating, rolled);
  const start = around.indexOf(seatOf(around, rolled[0]!));
  const seats = [...around.slice(start), ...around.slice(0, start)];
  const initiatives: Placing["initiatives"] = {};
  let next = rolled[0]!.initiative;
  for (const seat of seats) {
    const seated = rolled.filter((sitter) => seatOf(seats, sitter) === seat);
    for (const score of unique(seated.map(({ initiative }) => initiative))) {
      for (const { id, initiative } of seated) if (initiative === score) initiatives[id] = next;
      next = Math.ceil(next) - 1;
    }
  }
  return { order: { seats, placed: rolled.map(({ id }) => id) }, initiatives };
}

/** Each goes last in its seat, between two numbers that stay as they are. */
function seatLatecomers(fixed: string[], placed: Rolled[], late: Rolled[]): Placing {
  const seats = withSeatsFor(fixed, late);
  const rank = (sitter: Sitter) => seats.indexOf(seatOf(seats, sitter));
  const [line, initiatives] = [[...placed], {} as Placing["initiatives"]];
  for (const sitter of late) {
    const at = line.findLastIndex((other) => rank(other) <= rank(sitter)) + 1;
    const [above, below] = [line[at - 1]?.initiative, line[at]?.initiative];
    const initiative = above === undefined ? below! + 1 : below === undefined ? above - 1 : (above + below) / 2;
    initiatives[sitter.id] = initiative;
    line.splice(at, 0, { ...sitter, initiative });
  }
  return { order: { seats, placed: line.map(({ id }) => id) }, initiatives };
}

/**
 * What must change for everyone who has rolled to be in their seat. `sitters` are in the tracker's order. The order is
 * first fixed once all have rolled, or with `underWay` at once, and afresh if initiative has been reset.
 */
export function seat(seating: string[], order: Order, sitters: Sitter[], underWay: boolean): Placing {
  const rolled = sitters.filter((sitter): sitter is Rolled => sitter.initiative !== null);
  const placed = rolled.filter(({ id }) => order.placed.includes(id));
  if (placed.length) {
    const late = rolled.filter((sitter) => !placed.includes(sitter));
    if (late.length) return seatLatecomers(order.seats, placed, late);
    const still = order.placed.filter((id) => placed.some((sitter) => sitter.id === id));
    return { order: { ...order, placed: still }, initiatives: {} };
  }
  const ready = rolled.length && (underWay || rolled.length === sitters.length);
  return ready ? seatAll(seating, rolled) : { order: orderSlice.initial(), initiatives: {} };
}

/**
 * Table order: the highest initiative acts first, and play then goes round the table by seats. Foundry sorts only by
 * initiative, so the order is given as new initiative numbers. `features/table-order` writes them.
 */

import * as v from "valibot";
import { number } from "../engine/fields.ts";
import { unique } from "../engine/lists.ts";
import { defineRule, onIn } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";

export const tableOrder = defineRule({
  id: "table-order",
  icon: "chair",
  switch: onIn("old-school"),
  options: {
    seatingOrder: { type: "list", default: [] },
    turnSeconds: number(0, 0, 3600),
  },
  display: { window: { name: "seating", place: "combatTracker" } },
});

/** What a combat stores: its seats, from the first to act, and the ids of the combatants that have been placed. */
export const orderSlice = slice({ seats: v.array(v.string()), placed: v.array(v.string()) }, () => ({
  seats: [],
  placed: [],
}));
type Order = ReturnType<typeof orderSlice.initial>;

interface Combatant {
  id: string;
  initiative: number | null;
  /** The lower-case names that it may be listed under, from its own to its player's. If none is, the last is its seat. */
  names: string[];
}

type Rolled = Combatant & { initiative: number };

interface Placing {
  order: Order;
  /** The new initiatives, by combatant id. */
  initiatives: Record<string, number>;
}

const seatOf = (seats: string[], { names }: Combatant) =>
  names.find((name) => seats.includes(name)) ?? names.at(-1) ?? "";

const withSeatsFor = (seats: string[], combatants: Combatant[]) =>
  unique([...seats, ...combatants.map((combatant) => seatOf(seats, combatant))]);

/** Combatants of one seat who rolled the same number still share one, so that dnd5e keeps them grouped. */
function seatAll(seating: string[], first: Rolled, rolled: Rolled[]): Placing {
  const around = withSeatsFor(seating, rolled);
  const start = around.indexOf(seatOf(around, first));
  const seats = [...around.slice(start), ...around.slice(0, start)];
  const initiatives: Placing["initiatives"] = {};
  let next = first.initiative;
  for (const seat of seats) {
    const seated = rolled.filter((combatant) => seatOf(seats, combatant) === seat);
    for (const score of unique(seated.map(({ initiative }) => initiative))) {
      for (const { id, initiative } of seated) if (initiative === score) initiatives[id] = next;
      next = Math.ceil(next) - 1;
    }
  }
  return { order: { seats, placed: rolled.map(({ id }) => id) }, initiatives };
}

/** An initiative that sorts between two neighbours, either of which may be missing. */
function between(above: Rolled | undefined, below: Rolled | undefined): number {
  if (above && below) return (above.initiative + below.initiative) / 2;
  return above ? above.initiative - 1 : (below?.initiative ?? 0) + 1;
}

/** Each latecomer goes last in its seat, and nobody else's initiative changes. */
function seatLatecomers(fixed: string[], placed: Rolled[], late: Rolled[]): Placing {
  const seats = withSeatsFor(fixed, late);
  const rank = (combatant: Combatant) => seats.indexOf(seatOf(seats, combatant));
  const line = [...placed];
  const initiatives: Placing["initiatives"] = {};
  for (const combatant of late) {
    const at = line.findLastIndex((other) => rank(other) <= rank(combatant)) + 1;
    const initiative = between(line[at - 1], line[at]);
    initiatives[combatant.id] = initiative;
    line.splice(at, 0, { ...combatant, initiative });
  }
  return { order: { seats, placed: line.map(({ id }) => id) }, initiatives };
}

/**
 * Works out what must change for everyone who has rolled to be in their seat. `combatants` are in the tracker's order.
 * The order is fixed once all have rolled, or at once if the combat is `underWay`, and afresh after a reset of initiative.
 */
export function seat(seating: string[], order: Order, combatants: Combatant[], underWay: boolean): Placing {
  const rolled = combatants.filter((combatant): combatant is Rolled => combatant.initiative !== null);
  const placed = rolled.filter(({ id }) => order.placed.includes(id));
  if (placed.length) {
    const late = rolled.filter((combatant) => !placed.includes(combatant));
    if (late.length) return seatLatecomers(order.seats, placed, late);
    const remaining = order.placed.filter((id) => placed.some((combatant) => combatant.id === id));
    return { order: { ...order, placed: remaining }, initiatives: {} };
  }
  const [first] = rolled;
  if (first && (underWay || rolled.length === combatants.length)) return seatAll(seating, first, rolled);
  return { order: orderSlice.initial(), initiatives: {} };
}

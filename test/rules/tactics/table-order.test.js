import { expect, test } from "vitest";
import { seat } from "../../../src/rules/tactics/table-order.ts";

const SEATING = ["alice", "gm", "bob", "carol"];
const NONE = { seats: [], placed: [] };

/** `rolls` is by "name player". They come sorted, as from the tracker. */
const sitters = (rolls) =>
  Object.entries(rolls)
    .map(([key, initiative]) => ({ id: key.split(" ")[0], initiative, names: key.split(" ") }))
    .sort((a, b) => (b.initiative ?? -99) - (a.initiative ?? -99));

const ROLLS = { "aria alice": 15, "ogre gm": 3, "wolf gm": 12, "bran bob": 18, "cass carol": 2 };
const SEATED = { "bran bob": 18, "cass carol": 17, "aria alice": 16, "wolf gm": 15, "ogre gm": 14 };

test("the highest roll starts, and the turn goes round the table", () => {
  const { order, initiatives } = seat(SEATING, NONE, sitters(ROLLS), false);
  expect(initiatives).toEqual({ bran: 18, cass: 17, aria: 16, wolf: 15, ogre: 14 });
  expect(order.seats).toEqual(["bob", "carol", "alice", "gm"]);
  expect(seat(SEATING, NONE, sitters(SEATED), false).initiatives).toEqual(initiatives);
});

test("an actor can have its own seat, a seat that is not listed comes last, and equal rolls in a seat stay equal", () => {
  const rolls = { "aria alice": 20.14, "rat1 gm": 9, "rat2 gm": 9, "ogre gm": 1, "dara dave": 19 };
  expect(seat(["alice", "ogre", "gm"], NONE, sitters(rolls), false).initiatives).toEqual({
    aria: 20.14,
    ogre: 20,
    rat1: 19,
    rat2: 19,
    dara: 18,
  });
});

test("it waits for everyone's roll, unless a turn has passed", () => {
  const waiting = sitters({ ...ROLLS, "cass carol": null });
  expect(seat(SEATING, NONE, waiting, false)).toEqual({ order: NONE, initiatives: {} });
  expect(seat(SEATING, NONE, waiting, true).initiatives).toEqual({ bran: 18, aria: 17, wolf: 16, ogre: 15 });
});

test("the order is fixed: latecomers take their seats, and nobody else moves", () => {
  const { order } = seat(SEATING, NONE, sitters(ROLLS), false);
  const changed = ["carol", "bob"];
  expect(seat(changed, order, sitters(SEATED), true)).toEqual({ order, initiatives: {} });
  const joined = sitters({ ...SEATED, "imp carol": 25, "bear gm": 24, "hawk alice": null });
  expect(seat(changed, order, joined, true).initiatives).toEqual({ imp: 16.5, bear: 13 });
});

test("resetting initiative starts afresh", () => {
  const { order } = seat(SEATING, NONE, sitters(ROLLS), false);
  expect(seat(SEATING, order, sitters({ "aria alice": null, "ogre gm": null }), true).order).toEqual(NONE);
});

import { expect, test } from "vitest";
import { PIN_ROOM, placePins, spread } from "../../src/ui/sheets/pins.ts";

const BOX = { x: -120, y: 0, width: 240, height: 300 };
const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

test("a pin gets the place that it wants, moved only to stay on the map", () => {
  const wanted = [
    { x: 50, y: 100 },
    { x: 500, y: -20 },
  ];
  expect(placePins(wanted, BOX, [])).toEqual([wanted[0], { x: 120 - PIN_ROOM / 2, y: PIN_ROOM / 2 }]);
});

test("pins on one part never cover each other, and those that find no room get no place", () => {
  const places = placePins(Array(120).fill({ x: 50, y: 100 }), BOX, []);
  const placed = places.filter(Boolean);
  expect(placed.length).toBeGreaterThan(40);
  expect(places.slice(placed.length)).toEqual(Array(120 - placed.length).fill(undefined));
  const gaps = placed.flatMap((pin, i) => placed.slice(0, i).map((other) => apart(pin, other)));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(PIN_ROOM);
});

test("a pin that must move keeps off the body", () => {
  const body = Array.from({ length: 30 }, (_, i) => ({ x: 15, y: i * 10 }));
  for (const pin of placePins(Array(6).fill({ x: 50, y: 100 }), BOX, body)) expect(pin.x).toBeGreaterThan(35);
});

test("one mark lies in the middle of its part, and several share its length", () => {
  const line = (x) => ({ from: { x, y: 0 }, to: { x, y: 120 }, pin: { x, y: 0 } });
  const [arm, leg] = [line(1), line(2)];
  expect(spread([arm, leg, arm, arm]).map(({ y }) => y)).toEqual([20, 60, 60, 100]);
});

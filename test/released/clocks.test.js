/** The released world was played on day 1000, so any number near that time in a slice is a reading of its clock. */
import { expect, test } from "vitest";
import { journeySlice } from "../../src/rules/campaign/travel/journey.ts";
import { onClock } from "../../src/rules/engine/clock.ts";
import { journalOnClock } from "../../src/rules/engine/copies.ts";
import { RULES } from "../../src/rules/registry.ts";
import { DAY } from "../rules/support.js";
import { storedFlags, world } from "./names.js";

const clock = { from: 1000 * DAY, to: 5000 * DAY };

/** Whether each world time in the data has moved by as much as the clock, and no other number has. */
function expectMoved(before, after, name) {
  const isTime = (value) => typeof value === "number" && Math.abs(value - clock.from) < 200 * DAY;
  const moved = JSON.stringify(before, (_, value) => (isTime(value) ? value + clock.to - clock.from : value));
  expect(after, name).toEqual(JSON.parse(moved));
}

test("every world time that a slice, a journey or a record holds moves to another world's clock", () => {
  const { travel } = world.actors.find(({ type }) => type === "group").flags["open-wounds"];
  expectMoved(travel, onClock(journeySlice.schema, travel, clock), "the journey");
  for (const flags of storedFlags.filter(({ journal }) => journal)) {
    for (const { id, state: slice } of RULES.filter((rule) => rule.state && flags[rule.id]))
      expectMoved(flags[id], onClock(slice.schema, flags[id], clock), id);
    const undoable = ({ records }) =>
      records.map(({ at, changes }) => [at, changes.filter(({ op, key }) => op !== "send" && key !== "until")]);
    const [before, after] = [flags.journal, journalOnClock(RULES, flags.journal, clock)].map(undoable);
    expectMoved(before, after, "records");
  }
});

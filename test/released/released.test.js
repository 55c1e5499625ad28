/** What the first release published stays. A name may be added, but none may go. */
import { expect, test } from "vitest";
import { journalSlice } from "../../src/rules/engine/journal.ts";
import { readSlice, writeSlice } from "../../src/rules/engine/slices.ts";
import { RULES } from "../../src/rules/registry.ts";
import { readJson } from "../../tools/build/source.js";
import { names, storedFlags, world } from "./names.js";

const today = names();

/**
 * The list of language keys was taken from the tests' own strings, which hold whole table rows. So it includes each
 * row's `place` property, which was never in a language file.
 */
const wasShipped = (name) => !/^row\.[\w-]+\.place$/.test(name);

test.each(Object.entries(readJson("test/released/world/names.json")))("no released %s are gone", (kind, released) => {
  expect(released.length).toBeGreaterThan(0);
  expect(released.filter((name) => wasShipped(name) && !today[kind].includes(name))).toEqual([]);
});

const itemFlags = [...world.items, ...world.actors.flatMap(({ items }) => items)].flatMap(
  ({ flags }) => flags["open-wounds"] ?? [],
);

test("every stored slice is read with nothing left out", () => {
  const slices = [
    ...[...RULES, { id: "journal", state: journalSlice }].map(({ id, state }) => [id, state, storedFlags]),
    ...RULES.map(({ id, itemState }) => [id, itemState, itemFlags]),
  ].flatMap(([id, slice, all]) => all.flatMap((flags) => (slice && flags[id] ? { slice, stored: flags[id] } : [])));
  expect(new Set(slices.map(({ slice }) => slice)).size).toBe(38);
  for (const { slice, stored } of slices) {
    const { value, fault } = readSlice(slice, stored);
    expect(fault).toBeUndefined();
    // The release stored a tallied hit with its event's type, which it never read.
    const meant = JSON.parse(JSON.stringify(stored).replaceAll(',"type":"hit"', "").replaceAll('"type":"hit",', ""));
    if (slice.version === stored.v) expect(writeSlice(slice, value)).toMatchObject(meant);
  }
});

import { expect, test } from "vitest";
import { resolveConfig } from "../../../src/rules/engine/config.ts";
import { parseField } from "../../../src/rules/engine/fields.ts";
import { defineRule } from "../../../src/rules/engine/rule.ts";
import { exportSettings, readImport, withChanges } from "../../../src/rules/engine/transfer.ts";
import { refusalOf } from "../support.js";

const money = (typed) => parseField({ type: "money", default: 0 }, typed, "Price");

test.each([
  [12, 12],
  [" 12 GP", 12],
  ["50 gold", 50],
  ["50g", 50],
  ["5 Silver", 0.5],
  ["5sp", 0.5],
  ["3 cp", 0.03],
  ["2 pp", 20],
  ["1,200", 1200],
  ["1 200 gp", 1200],
  ["1,5", 1.5],
  ["", 0],
])("%j is %d gp", (typed, gold) => expect(money(typed)).toBe(gold));

test.each(["-1", "lots", "5 xp", "1e9", "2000000"])("%j is no sum of money", (typed) => {
  expect(refusalOf(() => money(typed))).toMatch(/Price cannot be .* a sum from 0 to 1000000 gp/);
});

test("a document may be given in place of its UUID", () => {
  expect(parseField({ type: "document", of: "Item", default: "" }, { uuid: "Item.a" }, "Item")).toBe("Item.a");
});

const count = (typed) => parseField({ type: "number", default: 1, min: 1, max: 100_000 }, typed, "Runs");

test.each(["1,000", "1 000", "1\u202f000", "1.000", "1'000", " 1000 "])("%j is a thousand", (typed) => {
  expect(count(typed)).toBe(1000);
});

test.each(["1,5", "1.5", "10,00", "1,0000", ",100"])("%j is no whole number", (typed) => {
  expect(refusalOf(() => count(typed))).toMatch(/Runs cannot be .* a whole number/);
});

const types = { type: "list", default: [], entries: ["undead", "ooze", "monstrosity"] };

test("a list takes its entries in any case or number, and others only in quotes", () => {
  const typed = 'Oozes; UNDEAD, monstrosities, "Clockwork",, ooze';
  expect(parseField(types, typed, "Types")).toEqual(["ooze", "undead", "monstrosity", "clockwork"]);
  expect(refusalOf(() => parseField(types, "ooze, undaed", "Types"))).toMatch(/Types cannot hold "undaed".* undead/);
});

test("a stored list keeps an entry of the GM's own, also through export and import", () => {
  const rules = [defineRule({ id: "rule", options: { types } })];
  const stored = (options) => ({ v: 1, rules: {}, options });
  const config = resolveConfig(rules, stored({ types: ["ooze", "clockwork"] }));
  expect([config.options.types, config.faults]).toEqual([["ooze", "clockwork"], []]);
  const { changes } = readImport(rules, stored({}), exportSettings(config));
  expect(withChanges(rules, stored({}), changes).options.types).toEqual(["ooze", "clockwork"]);
});

import { expect, test } from "vitest";
import { parseField } from "../../src/rules/engine/fields.ts";
import { refusalOf } from "./support.js";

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

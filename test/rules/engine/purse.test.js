import fc from "fast-check";
import { expect, test } from "vitest";
import { afterPayment, COINS, worthOf } from "../../../src/rules/engine/purse.ts";

test.each([
  [{ gp: 5, sp: 30 }, -250, { gp: 3, sp: 25 }],
  [{ pp: 1 }, -255, { pp: 0, gp: 7, sp: 4, cp: 5 }],
  [{}, 123, { gp: 1, sp: 2, cp: 3 }],
])("%j with %i copper", (purse, change, coins) => expect(afterPayment(purse, change)).toMatchObject(coins));

test("whatever can be afforded is paid exactly, in whole coins", () => {
  const purses = fc.record(Object.fromEntries(Object.keys(COINS).map((coin) => [coin, fc.nat(20)])));
  const check = (purse, wanted) => {
    const cost = Math.min(wanted, worthOf(purse));
    const left = afterPayment(purse, -cost);
    expect(worthOf(left)).toBe(worthOf(purse) - cost);
    expect(Object.values(left).filter((count) => count < 0 || !Number.isInteger(count))).toEqual([]);
  };
  fc.assert(fc.property(purses, fc.nat(9000), check), { seed: 1, numRuns: 500 });
});

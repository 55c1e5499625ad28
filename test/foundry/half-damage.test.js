import { afterAll, expect, test, vi } from "vitest";
import { halve } from "../../src/foundry/capture/half-damage.ts";

vi.stubGlobal("CONFIG", { DND5E: { damageTypes: { fire: {}, cold: {} } } });
afterAll(() => void vi.unstubAllGlobals());

class Roll {
  constructor(formula, _, options) {
    Object.assign(this, { formula, options });
  }
}

test.each([
  ["1d10 + 4", ["floor((1d10 + 4) / 2) slashing"]],
  [
    "1d10 + 2d6[Fire] + 4 + 1[cold]",
    ["floor((1d10 + 4) / 2) slashing", "floor((2d6) / 2) fire", "floor((1) / 2) cold"],
  ],
  ["1d10 + 2d6[Sneak]", ["floor((1d10 + 2d6[Sneak]) / 2) slashing"]],
  ["(1d10 + 2d6[fire] + 1) * 2", ["floor(((1d10 + 2d6[fire] + 1) * 2) / 2) slashing"]],
])("half of %s keeps its damage types", (formula, halves) => {
  const rolls = halve(new Roll(formula, {}, { type: "slashing" }));
  expect(rolls.map((roll) => `${roll.formula} ${roll.options.type}`)).toEqual(halves);
});

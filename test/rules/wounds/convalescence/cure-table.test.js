import { expect, test } from "vitest";
import { exportSettings, readImport, withChanges } from "../../../../src/rules/engine/transfer.ts";
import { RULES } from "../../../../src/rules/registry.ts";
import { DEFAULT_TABLE, parseTable, writeTable } from "../../../../src/rules/wounds/convalescence/cures/table.ts";
import { Game, refusalOf } from "../../support.js";

test.each([
  [DEFAULT_TABLE, DEFAULT_TABLE],
  ["", ""],
  ["Keoghtom’s Ointment:Infections", "keoghtoms-ointment: infection"],
  [" Mass_Cure  Wounds = light and up to SEVERE;\r\n\n;ÉLIXIR: wound.", "mass-cure-wounds: severe; élixir: wounds"],
  ["salve: one of light or all weaken", "salve: one light, weaken"],
  ["salve:", "salve: nothing"],
  ["charm: dead worn part", "charm: worn parts, dead"],
])("%j is read as it was meant", (typed, clean) => {
  expect(writeTable(parseTable(typed))).toBe(clean);
});

test.each([
  ["heal", /"heal" needs a colon/],
  [" ?: light", /needs the identifier/],
  ["heal: infektion", /"infektion" is not something that heal can cure/],
  ["heal: one, worn, light", /cannot be both "one" and "worn"/],
  ["mass-heal: light; Mass Heal: severe", /mass-heal is in the table of cures twice/],
  [`${"x".repeat(81)}: light`, /80 characters/],
  [Array.from({ length: 101 }, (_, i) => `s${i}: light`).join(";"), /100 entries/],
  ["x".repeat(20_001), /20000/],
])("bad text is refused with its cause, and the table stays (%#)", (typed, cause) => {
  const game = new Game({ cures: "salve: light" });
  expect(refusalOf(() => game.set({ cures: typed }))).toMatch(cause);
  expect(game.config.options.cures).toBe("salve: light");
});

test("the table travels with the settings, and outlasts a preset", () => {
  const file = exportSettings(new Game({ cures: "salve: light" }).set({ preset: "grit" }).config);
  const { settings } = new Game();
  expect(withChanges(RULES, settings, readImport(RULES, settings, file).changes).options.cures).toBe("salve: light");
});

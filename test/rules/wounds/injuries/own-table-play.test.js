import { expect, test } from "vitest";
import { builtInTable } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { readOwnTable } from "../../../../src/rules/wounds/injuries/own-table.ts";
import { Game } from "../../support.js";

const DAY = 86_400;

/** The fighter, whose Injury Modifier is +5, with a slashing table of prose whose rows are named by their first result. */
function withTable(from, to, step, how) {
  const rows = [];
  for (let min = from; min <= to; min += step)
    rows.push({ id: `r${min}`, range: [min, min + step - 1], name: `Cut ${min}`, text: "It hurts." });
  const game = new Game({ injuries: "on" });
  game.tables.slashing = readOwnTable("Cuts", rows, how).table;
  return game;
}

const critical = (game) => game.hit(1, { critical: true });

test("a d100 table whose worst rows are highest takes the modifier off, five times over", () => {
  const game = critical(withTable(1, 100, 5, { formula: "1d100", worst: "high" }));
  expect(game.journal.prompts[0].roll).toEqual({ type: "dice", formula: "1d100" });
  expect(game.answer(88).injury).toMatchObject({ name: "Cut 61", severity: "severe" });
  expect(game.card).toMatch(/Injury roll: 63\|1d100 rolled 88, .25 for an Injury Modifier of \+5, on Cuts/);
});

test.each([
  ["low", "1d100", 1, 100],
  ["high", "1d100", 1, 100],
  ["high", "1d20", 1, 20],
  ["low", "2d6", 2, 12],
  ["high", "1d6", 1, 6],
])("with %s worst, every row of a %s table can come up", (worst, formula, from, to) => {
  const seen = [];
  const { tables } = withTable(from, to, 1, { formula, worst });
  for (let die = from; die <= to; die++) {
    const game = Object.assign(new Game({ injuries: "on" }), { tables }).act("configure", { injuryModifier: "0" });
    seen.push(game.roll(die).act("rollInjury", { table: "slashing" }).injury);
    expect(seen.at(-1).name).toBe(`Cut ${die}`);
  }
  expect(seen.at(worst === "low" ? 0 : -1).severity).toBe("mortal");
});

test("Inspiration moves toward the mild end, and rerolls the table's own dice", () => {
  const game = withTable(1, 100, 5, { formula: "1d100", worst: "high" });
  game.inspiration = 2;
  critical(game)
    .answer(10 + 25 + 50)
    .roll(100)
    .answer("reroll")
    .answer("milder");
  expect([game.rolls.at(-1).formula, game.injury.name]).toEqual(["1d100", "Cut 66"]);
});

test("a d20 that was asked for before the table changed is not read on a d100", () => {
  const game = critical(new Game({ injuries: "on" }));
  game.tables = withTable(1, 100, 5, { formula: "1d100", worst: "low" }).tables;
  expect(game.roll(50).answer(3).injury.name).toBe("Cut 71");
});

test("a row of prose stays until the GM removes it", () => {
  const game = new Game({ injuries: "on" }).injure("Your arm is gone at the elbow.").wait(400 * DAY);
  expect(game.injury).toMatchObject({ name: "Your arm is gone at the elbow", healsAt: null });
  expect(game.treat("removeInjury").status.injuries).toEqual([]);
});

const ogre = () => new Game({ injuries: "on", bleeding: "wounds" }, { npc: true });

test("an ordinary NPC keeps Sight, Hearing and Speech, but not Body or Mind", () => {
  const game = ogre().injure("Sight: Impaired. Hearing: Impaired. Speech: Damaged. Body: Damaged. Mind: Damaged.");
  expect(Object.keys(game.penalties)).toEqual(["Speech: Damaged", "Sight: Impaired", "Hearing: Impaired"]);
});

test("an ordinary NPC's card claims only what it keeps", () => {
  const throat = ogre().act("rollInjury", { table: "slashing", result: 1 });
  expect(throat.card).toMatch(/^Opened Throat \(neck\)\|\|Speech: Crippled\|/);
  expect(throat.card).not.toMatch(/mortal|stitching|Modifier|maximum|surgery/i);
  const skull = builtInTable("location").rows.find(({ effects }) => effects.grades.mind);
  const kept = ogre().injure("The foot drags. Movement: Impaired. Location.", skull.min);
  expect(kept.card).toBe("The foot drags (head)||Movement: Impaired, Sight: Impaired|");
});

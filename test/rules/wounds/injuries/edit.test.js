import { describe, expect, test } from "vitest";
import { rangeFor } from "../../../../src/rules/wounds/injuries/edit-tables.ts";
import { builtInTable } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { DAY, expectRefused, Game, gear, ownTable } from "../../support.js";

const RULES = { injuries: "on", bleeding: "wounds" };
const LINE = "Bleeding: 1d4. Weaken: 2d6. Movement: Damaged. Recovery: 14 days. Surgery(12/3). Exposed: 11.";

const add = (game, keywords, ...dice) => game.roll(...dice).act("addInjury", { name: "Gored", keywords });
const edit = (game, keywords, more) => game.treat("editInjury", { keywords, ...more });
const stored = (game) => game.me.state.injuries.injuries[0];
const gored = (line = LINE) => add(new Game(RULES), line, 7);

describe("adding", () => {
  test("an injury has its name, its text and all of its keywords", () => {
    const game = new Game(RULES).roll(7);
    game.act("addInjury", {
      name: " Gored ",
      description: "A tusk.",
      keywords: `severity: SEVERE; Place: left leg. ${LINE}`,
    });
    expect(game.injury).toMatchObject({ name: "Gored", description: "A tusk.", severity: "severe", healsAt: 14 * DAY });
    expect(stored(game)).toMatchObject({ place: "leg", side: "left", weaken: 7, grades: { movement: 2 }, exposed: 11 });
    expect(game.status.bleeding).toBe(true);
    expect(game.undo().status).toMatchObject({ injuries: [], bleeding: false, conditions: [] });
  });

  test("an ordinary NPC keeps all of it", () => {
    const game = add(new Game(RULES, { npc: true }), "Weaken: 5. Mind: Damaged. Terminal: 2 days.", 5, 2);
    expect(stored(game)).toMatchObject({ weaken: 5, grades: { mind: 2 }, diesAt: 2 * DAY });
  });

  test.each([
    [{ keywords: "Drop" }, /needs a name/],
    [{ name: "x".repeat(61) }, /60/],
    [{ name: "A", keywords: "Bleding: 1d4" }, /"Bleding: 1d4" was not understood/],
    [{ name: "A", keywords: "It hurts a lot. Drop." }, /"It hurts a lot\.?" was not understood/],
    [{ name: "A", keywords: "Weaken: 99d6" }, /past the limit/],
    [{ name: "A", keywords: "Effect: @UUID[Item.abc]" }, /only through addInjury/],
  ])("%j is refused with its cause", (inputs, words) => {
    const game = new Game(RULES);
    expectRefused(game, () => game.act("addInjury", inputs), words);
  });
});

describe("editing", () => {
  /** Five days on, with the bleeding stopped, the wound infected and one success in surgery. */
  function underWay() {
    const game = gored()
      .act("endBleeding")
      .wait(5 * DAY)
      .roll(15)
      .treat("surgery");
    return game.rest().answer(1);
  }

  test("what the new line repeats is not rolled or started again", () => {
    const game = underWay();
    const [before, rolls] = [structuredClone(stored(game)), game.rolls.length];
    expect(before).toMatchObject({ infectedAt: 5 * DAY, attempt: { successes: 1 } });
    edit(game, LINE.replace("Damaged", "Crippled"));
    expect(stored(game)).toEqual({ ...before, grades: { movement: 3 }, keywords: expect.stringContaining("Crippled") });
    expect([game.status.bleeding, game.rolls.length]).toEqual([false, rolls]);
    expect(game.injury.keywords).toContain("Weaken: 2d6. Movement: Crippled. Recovery: 14 days.");
    expect(stored(game.undo())).toEqual(before);
  });

  test("what the new line leaves out ends, and what it changes is set anew", () => {
    const game = gored().wait(5 * DAY);
    edit(game.roll(3, 2), "Weaken: 1d4. Recovery: 2 days.");
    expect(stored(game)).toMatchObject({ weaken: 3, healsAt: 7 * DAY, surgery: null, exposed: null });
    expect([stored(game).grades, game.status.bleeding]).toEqual([{}, false]);
  });

  test("a field that is left out stays, and a built-in text stays translatable", () => {
    const game = new Game(RULES);
    game.unscripted = () => 1;
    const before = structuredClone(stored(game.act("rollInjury", { table: "cold", result: 11 })));
    game.treat("editInjury", { name: "Numb" });
    expect(stored(game)).toEqual({ ...before, name: "Numb", keywords: expect.any(String) });
    expect(stored(game.treat("editInjury", { description: "" }))).toMatchObject({ name: "Numb", description: "" });
  });

  test("what happens once is not repeated, unless it is new", () => {
    const once = "Place: right hand. Drop. Condition: prone. Trauma: 12. Injury Modifier: -2.";
    const game = add(new Game(RULES, { gear: [gear("sword", "weapon")] }), once)
      .answer(20)
      .rest("short");
    Object.assign(game.me, { statuses: [], gear: [gear("sword", "weapon")] });
    edit(game, `${once} Attack: Impaired.`);
    expect([game.me.statuses, game.me.gear[0].equipped, game.prompts]).toEqual([[], true, []]);
    expect(game.status.injuryModifier).toBe(5);
    edit(edit(game, "Attack: Impaired."), once);
    expect([game.me.statuses, game.me.gear[0].equipped, game.prompts]).toEqual([["prone"], false, ["trauma 12"]]);
  });

  test("a timed condition runs on through an edit, and ends if it is taken out", () => {
    const game = add(new Game(RULES), "Condition: frightened, 10 minutes.", 10).wait(240);
    edit(game, "Condition: frightened, 10 minutes. Sight: Impaired.");
    expect(game.me.state.injuries.timed).toMatchObject([{ status: "frightened", endsAt: 600 }]);
    expect(edit(game, "Sight: Impaired.").me.state.injuries.timed).toEqual([]);
  });

  test("the editor's line counts against what it showed, so the days left can be put back to the full time", () => {
    const game = gored().wait(5 * DAY);
    edit(game.roll(14), "Recovery: 14 days.", { shown: "Recovery: 9 days." });
    expect(stored(game)).toMatchObject({ healsAt: 19 * DAY, weaken: 7, grades: { movement: 2 } });
  });

  test("an injury that has no stored line is edited as it stands", () => {
    const game = gored().wait(5.5 * DAY);
    delete stored(game).keywords;
    expect(game.injury.keywords).toContain("Weaken: 7. Movement: Damaged. Recovery: 9 days.");
    edit(game, `${game.injury.keywords} Sight: Impaired.`);
    expect(stored(game)).toMatchObject({ healsAt: 14 * DAY, weaken: 7, grades: { movement: 2, sight: 1 } });
  });

  test("an edit that changes nothing leaves no card", () => {
    const game = gored();
    expectRefused(game, () => edit(game, LINE.toLowerCase(), { name: "Gored" }), /Nothing about Gored would change/);
  });
});

describe("saving a row", () => {
  test("it is placed with the rows that are as severe, or in its own band where that is free", () => {
    expect(rangeFor(builtInTable("fire"), { severity: "crippling" })).toEqual([3, 3]);
    expect(rangeFor(undefined, { severity: "severe" })).toEqual([6, 9]);
    expect(rangeFor(ownTable("Severity: mortal."), { severity: "light" })).toEqual([15, 19]);
    expect(rangeFor(ownTable("Severity: severe."), { severity: "mortal" })).toEqual([1, 1]);
  });

  test("Undo takes back the row and the choice of table", () => {
    const inputs = { name: "Gored", keywords: "Drop.", tableName: "Mine", isNew: true, useFor: "piercing" };
    const game = new Game(RULES).act("saveInjuryRow", inputs, "RollTable.mine").undo();
    expect(game.sideEffects.map(({ type, to }) => [type, to?.uuid])).toEqual([
      ["addRow", undefined],
      ["useTable", "RollTable.mine"],
      ["useTable", ""],
      ["removeRow", undefined],
    ]);
  });
});

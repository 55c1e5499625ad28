import { describe, expect, test } from "vitest";
import { isHeavyBlow } from "../../../src/rules/dice/heavy-blows.ts";
import { isMid } from "../../../src/rules/dice/mid-vantage.ts";
import { stackedBonus } from "../../../src/rules/dice/stacked-advantage.ts";
import { furtherResisted } from "../../../src/rules/dice/stacked-resistance.ts";
import { countSources } from "../../../src/rules/dice/vantage.ts";
import { Game, say } from "../support.js";

describe("sources of advantage", () => {
  /** `known` is [advantages, disadvantages]. Unless told otherwise, the proposed button is pressed. */
  function count([advantage, disadvantage], { up = [], down = [], ...more } = {}) {
    const offered = Math.sign(advantage) - Math.sign(disadvantage);
    const usual = { offered, pressed: offered, keyed: false, opposes: true, literal: false, barred: false };
    const riders = { advantage: up, disadvantage: down };
    return Object.values(countSources({ known: { advantage, disadvantage }, riders, ...usual, ...more }));
  }

  test.each([
    ["the proposed button adds nothing", [2, 0], {}, [2, 0]],
    ["a button is the one source where none is known", [0, 0], { pressed: 1 }, [1, 0]],
    ["both sides stand under Normal", [3, 1], {}, [3, 1]],
    ["Normal sets one side aside", [0, 2], { pressed: 0 }, [0, 0]],
    ["the opposite button is a source under mid-vantage", [0, 2], { pressed: 1 }, [1, 2]],
    ["and otherwise overrules", [0, 2], { pressed: 1, opposes: false }, [1, 0]],
    ["with both known, a button overrules the other side", [2, 1], { pressed: 1 }, [2, 0]],
    ["the opposite key cancels, and so is a source", [0, 1], { pressed: 0, keyed: true }, [1, 1]],
    ["the keys that force a mode overrule", [0, 1], { pressed: 1, keyed: true }, [1, 0]],
    ["circumstances add to what is known", [1, 0], { up: ["advantage2"] }, [3, 0]],
    ["and the button does not add to them", [0, 0], { up: ["advantage2"], pressed: 1 }, [2, 0]],
    ["another rule's rider is one source", [1, 0], { down: ["adrenaline"] }, [1, 1]],
    ["choosing both stacks with nothing", [1, 0], { up: ["midVantage"], down: ["midVantage"] }, [1, 1]],
    ["only what the button says", [0, 2], { pressed: 1, literal: true }, [1, 0]],
    ["advantage that is traded away leaves nothing", [3, 0], { barred: true }, [0, 0]],
    ["and leaves disadvantages as they are", [1, 2], { barred: true }, [0, 2]],
  ])("%s", (_, known, how, expected) => expect(count(known, how)).toEqual(expected));

  test.each([
    [1, 0, 0, false],
    [2, 0, 2, false],
    [0, 3, -4, false],
    [1, 1, 0, true],
    [3, 1, 4, true],
    [2, 2, 0, true],
  ])("%i advantages and %i disadvantages add %i", (advantage, disadvantage, bonus, mid) => {
    const sources = { advantage, disadvantage };
    expect([stackedBonus(sources, "advantage") + stackedBonus(sources, "disadvantage"), isMid(sources)]).toEqual([
      bonus,
      mid,
    ]);
  });

  test("each rule offers its own circumstances, in one list", () => {
    const offered = (rules) => new Game(rules).subject.riders({ tags: ["save", "save.dex"] });
    expect(offered({ "mid-vantage": "on" }).map(({ id }) => id)).toEqual(["midVantage", "asPressed"]);
    const riders = offered({ "stacked-advantage": "on" });
    expect(riders.map(({ name }) => say(name)).slice(1, 4)).toEqual([
      "2 more advantages",
      "3 more advantages",
      "1 more disadvantage",
    ]);
    expect(riders[0]).toMatchObject({ group: "circumstances", modifiers: [{ kind: "advantage", on: "save" }] });
  });
});

describe("stacked resistance", () => {
  const fire = (value, resistances, vulnerable = false) => ({ type: "fire", value, resistances, vulnerable });

  test.each([
    ["one resistance", [fire(17, 1)], [0]],
    ["two", [fire(17, 2)], [10]],
    ["three, not below 0", [fire(17, 3)], [17]],
    ["once for a type", [fire(6, 2), fire(9, 2)], [6, 4]],
    ["each type for itself", [fire(12, 2), { ...fire(12, 2), type: "cold" }], [10, 10]],
    ["before a vulnerability doubles it", [fire(34, 2, true)], [20]],
  ])("%s", (_, parts, taken) => expect(furtherResisted(parts)).toEqual(taken));
});

test("a heavy blow is a weapon in both hands, swung with Strength", () => {
  const blow = (changes) => isHeavyBlow({ weapon: true, mode: "twoHanded", ability: "str", ...changes });
  expect([{}, { mode: "oneHanded" }, { ability: "dex" }, { weapon: false }].map(blow)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("dual wielding frees the off-hand attack", () => {
  expect(["off", "on"].map((value) => new Game({ "dual-wield": value }).subject.fact("freeOffhand"))).toEqual([
    undefined,
    true,
  ]);
});

describe("natural extremes", () => {
  function burnSave(value, rolled) {
    const game = new Game({ "natural-extremes": value, conditions: "on" }).fight();
    game.act("addCondition", { condition: "owBurned", burnDc: 30 }).roll(1).next();
    return game.play({ type: "answer", prompt: game.journal.prompts[0].id, rolled });
  }

  test("a natural 20 passes one of the module's saves, and only under this rule", () => {
    const game = burnSave("on", { total: 22, natural: 20 });
    expect(game.card).toContain("Natural 20: it succeeds|22 counts as 30");
    expect(game.penalties).toEqual({});
    expect(Object.keys(burnSave("off", { total: 22, natural: 20 }).penalties)).toEqual(["Burned"]);
    expect(Object.keys(burnSave("on", { total: 22, natural: 19 }).penalties)).toEqual(["Burned"]);
  });

  test("and an action's check", () => {
    const game = new Game({ "natural-extremes": "on", "field-healing": "on" }, { vitals: { hp: 10 } });
    game.roll({ total: 4, natural: 20 }, 5).act("medicalAid");
    expect(game.hp).toBeGreaterThan(10);
  });

  test("a natural 1 keeps its total, and the GM alone is told", () => {
    const game = burnSave("on", { total: 31, natural: 1 });
    expect(game.penalties).toEqual({});
    expect(game.journal.records.at(-1).notes).toContainEqual(
      expect.objectContaining({ text: { key: "naturals.fumble" }, gmOnly: true }),
    );
  });
});

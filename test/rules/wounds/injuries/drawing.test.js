import { describe, expect, test } from "vitest";
import { readOwnTable } from "../../../../src/rules/wounds/injuries/own-table.ts";
import { expectRefused, Game, ownTable, say } from "../../support.js";

const built = (plan, wings = false) => ({ build: { plan, wings } });
const [WOLF, SNAKE, OOZE, EAGLE] = [built("quadruped"), built("serpent"), built("shapeless"), built("bird", true)];

function gameOf(me, settings = {}) {
  const game = new Game({ injuries: "on", anatomy: "on", ...settings }, me);
  game.unscripted = ({ formula }) => (formula ? 1 : 30);
  return game;
}

/** A critical hit, and an injury roll that comes to this result with the Injury Modifier of +5. */
const rolled = (game, type, result, ...dice) =>
  game
    .hit(1, { type, critical: true })
    .roll(...dice)
    .answer(result - 5);

const given = (game, table, result) => game.act("rollInjury", { table, result });
const last = (game) => game.me.state.injuries.injuries.at(-1);
const rowOf = (game) => last(game)?.row;
const formulas = (game) => game.rolls.map(({ formula }) => formula);

describe("a row that does not suit", () => {
  test("gives way to the nearest of its severity, the milder of two, and the card says so", () => {
    const game = rolled(gameOf(WOLF), "slashing", 4);
    expect([rowOf(game), last(game).roll]).toEqual(["cut-across-the-eyes", 5]);
    expect(game.card).toMatch(/4.*the nearest that does is taken.*Cut Across the Eyes/);
    expect(game.undo().me.state.injuries.injuries).toEqual([]);
  });

  test("never gives way to a nearer row of another severity", () => {
    // Result 3 is next to the mortal 2, and result 9 to the moderate 10.
    expect(rowOf(rolled(gameOf(WOLF), "fire", 3))).toBe("lids-seared-shut");
    expect(rowOf(rolled(gameOf(SNAKE), "radiant", 9))).toBe("eclipse-spot");
  });

  test("gives way to a row for beasts on the same result, with no remark", () => {
    const game = rolled(gameOf(SNAKE), "slashing", 3);
    expect(rowOf(game)).toBe("cut-to-the-spine");
    expect(game.card).not.toContain("nearest");
  });

  test("is left out of the draw for a scar", () => {
    const game = rolled(gameOf(WOLF), "slashing", 23, 3);
    expect([formulas(game), rowOf(game)]).toEqual([["1d3"], "tally-marks"]);
  });

  test("is passed over on a sub-table", () => {
    const detail = (me, face) => say(last(given(gameOf(me).roll(face), "generic", 15)).details[0].name);
    expect([detail({}, 7), detail(WOLF, 7), detail(SNAKE, 7), detail(SNAKE, 12)]).toEqual([
      "Wrist",
      "Tail",
      "Ribs",
      "Back",
    ]);
  });

  test("is given all the same when the GM names it", () => {
    expect(rowOf(gameOf(WOLF).act("rollInjury", { table: "slashing" }, "severed-tendons"))).toBe("severed-tendons");
    expect(rowOf(gameOf().act("rollInjury", { table: "wing" }, "stiff-wing"))).toBe("stiff-wing");
  });
});

test("a humanoid, and anyone without the anatomy rule, rolls the same rows with the same dice", () => {
  for (const game of [gameOf(), gameOf(EAGLE, { anatomy: "off" }), gameOf(OOZE, { anatomy: "off" })]) {
    expect([rowOf(rolled(game, "slashing", 3)), formulas(game)]).toEqual(["hamstrung", ["2d6"]]);
    expect(game.card).not.toContain("this body");
  }
});

test("a shapeless creature reads every result on its own table", () => {
  const rows = [1, 5, 6, 14, 17, 25].map((result) => rowOf(rolled(gameOf(OOZE), "cold", result)));
  expect(rows).toEqual([
    "coming-apart",
    "lost-cohesion",
    "thinned-out",
    "thrown-into-turmoil",
    "wavering-outline",
    "lasting-eddy",
  ]);
});

describe("wings", () => {
  test("take a Movement injury on one face of a d2, at the same severity", () => {
    const [wing, leg] = [1, 2].map((face) => rolled(gameOf(EAGLE), "slashing", 3, face));
    expect([last(wing), last(leg)]).toMatchObject([
      { row: "useless-wing", table: "wing", place: "wing", grades: { movement: 3 } },
      { row: "hamstrung", table: "slashing", place: "leg" },
    ]);
    expect(formulas(wing)[0]).toBe("1d2");
    expect(wing.card).toContain("The harm falls on a wing");
  });

  test("are not rolled for by another injury, or by a result that the GM has typed", () => {
    const games = [rolled(gameOf(EAGLE), "slashing", 5), given(gameOf(EAGLE), "slashing", 3)];
    expect(games.map(rowOf)).toEqual(["cut-across-the-eyes", "hamstrung"]);
    expect(games.flatMap(formulas)).not.toContain("1d2");
  });

  test("are needed for a roll on the Wing table", () => {
    const game = gameOf(WOLF);
    expectRefused(game, () => given(game, "wing", 4), "No row of Wing Injuries fits the body of fighter");
    expect(rowOf(given(gameOf(EAGLE), "wing", 4))).toBe("useless-wing");
  });
});

describe("Inspiration", () => {
  const inspired = (me, ...roll) => rolled(Object.assign(gameOf(me), { inspiration: 1 }), ...roll);
  const offer = (game) => say(game.journal.prompts[0].text);

  test("offers and takes the next milder row that suits", () => {
    const game = inspired(SNAKE, "slashing", 3);
    expect(offer(game)).toMatch(/Cut to the Spine.*Gaping Gash/);
    expect(rowOf(game.answer("milder"))).toBe("gaping-gash");
  });

  test("never buys the row that the creature has already", () => {
    expect(rowOf(inspired(WOLF, "slashing", 4).answer("milder"))).toBe("gaping-gash");
  });

  test("moves along the Wing or the Shapeless table", () => {
    expect(rowOf(inspired(EAGLE, "slashing", 3, 1).answer("milder"))).toBe("laboring-wing");
    expect(rowOf(inspired(OOZE, "fire", 1).answer("milder"))).toBe("lost-cohesion");
  });

  test("rerolls on the damage type's table, and fits the new result", () => {
    const game = inspired(EAGLE, "slashing", 3, 1).roll(-1).answer("reroll");
    expect(last(game)).toMatchObject({ row: "cut-across-the-eyes", table: "slashing" });
  });
});

describe("a held result", () => {
  const held = (me, result) => rolled(gameOf(me, { applyInjuries: "combatEnd" }).fight(), "slashing", result);

  test("is fitted when it is rolled, and lands as it was announced", () => {
    const game = held(OOZE, 4);
    expect(game.card).toContain("Lost Cohesion");
    expect(rowOf(game.endCombat())).toBe("lost-cohesion");
  });

  test.each([
    [{}, WOLF, "cut-across-the-eyes"],
    [OOZE, built("humanoid"), "severed-tendons"],
  ])("is fitted again if the body has changed meanwhile", (from, to, row) => {
    const game = held(from, 4);
    Object.assign(game.me, to);
    expect(rowOf(game.endCombat())).toBe(row);
  });
});

describe.each(["on", "off"])("with anatomy %s, a lost part", (anatomy) => {
  const without = (...parts) =>
    parts.reduce((game, part) => game.act("losePart", { part }), gameOf({}, { anatomy, maiming: "on" }));

  test("sends the injury to the other side", () => {
    for (const [lost, side] of [
      ["left-arm", "right"],
      ["right-hand", "left"],
    ]) {
      expect(last(rolled(without(lost), "slashing", 4))).toMatchObject({ row: "severed-tendons", side });
    }
  });

  test("takes its rows out of the table once the other is gone too", () => {
    expect(rowOf(rolled(without("left-arm", "right-hand"), "slashing", 4))).toBe("cut-across-the-eyes");
    expect(rowOf(rolled(without("left-eye", "right-eye"), "radiant", 3))).toBe("pillar-of-salt");
  });
});

describe("a GM's own table", () => {
  const withTable = (me, id, table) => Object.assign(gameOf(me), { tables: { [id]: table } });

  test("suits any body that has a row's place, unless Suits says otherwise", () => {
    const lines = ["Drop", "Place: chest. Suits: bird", "Place: hand", "Place: chest. Suits: humanoid", "Place: tail"];
    const table = ownTable(...lines.map((line) => `${line}. Severity: severe`));
    const row = (me, result) => rowOf(given(withTable(me, "fire", table), "fire", result));
    expect([row({}, 3), row(WOLF, 3), row(WOLF, 4), row({}, 5), row(OOZE, 4)]).toEqual(["r3", "r5", "r5", "r4", "r1"]);
  });

  test("leaves an empty band to the general table", () => {
    const game = given(withTable(WOLF, "fire", ownTable("Place: hand. Drop")), "fire", 1);
    expect(last(game)).toMatchObject({ row: "ruptured-within", table: "generic" });
  });

  test("then gives a milder row, and at last the one that was rolled", () => {
    const row = (...lines) => rowOf(given(withTable(WOLF, "generic", ownTable(...lines)), "generic", 1));
    expect([row("Place: hand", "Place: arm", "Place: neck"), row("Place: hand")]).toEqual(["r3", "r1"]);
  });

  test("can replace the Wing table, with dice of its own", () => {
    const ranges = [1, 21, 41, 61, 81].map((min) => [min, min + 19]);
    const rows = ranges.map((range, i) => ({ id: `w${i}`, range, name: `Wing ${i}`, text: "Place: wing. Drop" }));
    const { table } = readOwnTable("Wings", rows, { formula: "1d100", worst: "high" });
    expect(last(rolled(withTable(EAGLE, "wing", table), "slashing", 3, 1))).toMatchObject({ row: "w4", roll: 3 });
  });

  test("keeps a row numbered past 100 where it is, unless that has Suits", () => {
    const rangeOf = (text) => {
      const rows = [
        { id: "a", range: [1, 20], name: "Cut", text: "Drop" },
        { id: "b", range: [104, 104], name: "Other", text },
      ];
      return readOwnTable("Own", rows).table.rows[1].min;
    };
    expect([rangeOf("Drop"), rangeOf("Suits: bird")]).toEqual([104, 4]);
  });
});

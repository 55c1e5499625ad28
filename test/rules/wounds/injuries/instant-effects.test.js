/** Conditions, Drop, Corrode, Disadvantage and changes, from the row to their end. */

import { describe, expect, test } from "vitest";
import { parseKeywords } from "../../../../src/rules/wounds/injuries/keywords.ts";
import { builtInTable } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { readOwnTable } from "../../../../src/rules/wounds/injuries/own-table.ts";
import { DAY, expectRefused, Game, gear, say } from "../../support.js";

const calm = (me, settings) => new Game({ injuries: "on", ...settings }, me);
const statuses = ({ modifiers }) => modifiers.flatMap(({ kind, id }) => (kind === "status" ? id : []));
const stored = ({ me }) => me.state.injuries.injuries.at(-1);

describe("Condition", () => {
  test.each([
    ["1 round", "another's", 0, 2],
    ["1 round", "its own", 1, 3],
    ["3 rounds", "another's", 0, 6],
    ["1 minute", "another's", 0, 20],
  ])("%s, from %s turn, is counted in its own turns", (time, _, before, turns) => {
    const game = calm().fight().next(before).injure(`Condition: stunned, ${time}`);
    for (let i = 0; i < turns; i++) {
      expect(statuses(game), `turn ${i}`).toEqual(["stunned"]);
      // As in Foundry, each new round moves the clock.
      if (game.combat.mine) game.now += 6;
      game.next();
    }
    expect(statuses(game)).toEqual([]);
  });

  test("out of combat it runs on the clock, and a fight that begins counts the rest in turns", () => {
    expect(statuses(calm().injure("Condition: frightened, 1 round").wait(5))).toEqual(["frightened"]);
    expect(statuses(calm().injure("Condition: frightened, 1 round").wait(6))).toEqual([]);
    const game = calm().injure("Condition: frightened, 1 minute").wait(48).fight().next().next().next();
    expect([statuses(game), statuses(game.next())]).toEqual([["frightened"], []]);
  });

  test("the end of a fight ends a few rounds, and leaves a minute to the clock", () => {
    const game = calm().fight().injure("Condition: stunned, 3 rounds. Condition: deafened, 1 minute").endCombat();
    expect([statuses(game.wait(59)), statuses(game.wait(1))]).toEqual([["deafened"], []]);
  });

  test("the clock ends it in a combat that was left open", () => {
    expect(statuses(calm().fight().injure("Condition: blinded, 1 minute").wait(3600))).toEqual([]);
  });

  test("a rest ends what is no longer than it", () => {
    const game = calm().injure("Condition: blinded, 1 hour. Condition: deafened, 2d4 hours", 3).rest("short");
    expect([statuses(game), statuses(game.rest("long"))]).toEqual([["deafened"], []]);
  });

  test("without a time it lasts with the injury, but not while that is suspended", () => {
    const game = calm()
      .injure("Condition: poisoned. Recovery: 3 days")
      .fight()
      .endCombat()
      .rest()
      .wait(2 * DAY);
    expect(game.penalties).toEqual({ Poisoned: "Poisoned; disadvantage on attacks" });
    expect(statuses(game.treat("suspendInjury"))).toEqual([]);
    expect(statuses(game.treat("resumeInjury").wait(DAY))).toEqual([]);
    expect(calm().injure("Condition: poisoned").injury.healsAt).toBeNull();
    expect(calm().injure("Condition: poisoned, 3 days").injury.healsAt).toBe(3 * DAY);
  });

  test("two injuries give one status, which stays until both are over", () => {
    const game = calm().injure("Condition: frightened, 1 hour").injure("Condition: frightened, 1 minute");
    expect(game.penalties).toEqual({ Frightened: "Frightened; disadvantage on attacks, checks" });
    expect(statuses(game.wait(60))).toEqual(["frightened"]);
  });

  test("the GM ends it by its injury or its status, and removing the injury or Undo does too", () => {
    const afraid = () => calm().injure("Condition: frightened, 1 hour. Condition: deafened, 1 hour");
    expect(statuses(afraid().act("endCondition", {}, "deafened"))).toEqual(["frightened"]);
    expect(afraid().treat("endCondition").card).toMatch(/^No longer Frightened, Deafened/);
    expect(statuses(afraid().treat("endCondition").undo())).toEqual(["frightened", "deafened"]);
    expect(afraid().treat("removeInjury").me.state.injuries.timed).toEqual([]);
    expect(afraid().undo().me.state.injuries).toMatchObject({ injuries: [], timed: [] });
  });

  test("prone only knocks down, and Undo stands the creature up", () => {
    const game = calm().injure("Condition: prone");
    expect([game.me.statuses, game.penalties, game.card]).toEqual([["prone"], {}, expect.stringContaining("Knocked")]);
    expect(game.undo().me.statuses).toEqual([]);
  });

  test("exhaustion is one level, and death waits for the GM", () => {
    expect(calm().injure("Condition: exhaustion").me.vitals.exhaustion).toBe(1);
    const game = calm().injure("Condition: dead");
    expect([game.isDead, game.answer("die").isDead]).toEqual([false, true]);
  });

  test("an immune creature is spared, and its card says so", () => {
    const game = calm({ immunities: ["prone", "poisoned", "stunned"] });
    game.injure("Condition: stunned, 1 round. Condition: prone. Condition: poisoned");
    expect([game.me.statuses, game.penalties]).toEqual([[], {}]);
    expect(game.card).toMatch(/Immune: not Stunned\|\|Immune: not Prone\|\|Immune: not Poisoned\|$/);
  });

  test("a creature that cannot be stunned makes no save against Trauma", () => {
    expect(calm({ immunities: ["stunned"] }).injure("Trauma: 12").prompts).toEqual([]);
  });

  test("one of the module's own conditions brings its penalties", () => {
    expect(calm().injure("Condition: confused").penalties.Confused).toMatch(/half speed/);
  });
});

describe("Drop", () => {
  const [sword, shield] = [gear("sword", "weapon"), gear("shield", "shield", { ac: 2 })];
  const [claws, bow] = [gear("claws", "weapon", { natural: true }), gear("bow", "weapon", { twoHanded: true })];
  const dagger = (id) => gear(id, "weapon", { light: true });
  const loose = ({ me }) => me.gear.flatMap(({ id, equipped }) => (equipped ? [] : id));

  test.each([
    ["Place: right hand", [shield, claws, sword], ["sword"]],
    ["Place: left arm", [sword, shield], ["shield"]],
    ["Place: left arm", [sword, bow], []],
    ["Place: left arm", [bow, sword], ["bow"]],
    ["Place: left arm", [dagger("one"), dagger("two")], ["two"]],
    ["Place: left eye", [sword, bow, shield], ["sword"]],
    ["Place: arm", [shield], ["shield"]],
    ["Place: arm", [sword], ["sword"]],
    ["Place: arm", [claws, gear("tail-attack", "weapon"), gear("bite", "weapon")], []],
  ])("%s, case %#", (place, items, dropped) => {
    const game = calm({ gear: items }).injure(`${place}. Drop`);
    expect([loose(game), /Drops/.test(game.card)]).toEqual([dropped, dropped.length > 0]);
  });

  test("with both hands full, the side is rolled", () => {
    const rolled = (die) => calm({ gear: [sword, shield] }).injure("Place: hand. Drop", die);
    expect([loose(rolled(1)), stored(rolled(1)).side]).toEqual([["shield"], "left"]);
    expect([loose(rolled(2)), stored(rolled(2)).side]).toEqual([["sword"], "right"]);
  });

  test("a dropped weapon cannot attack until it is picked up, and each step can be undone", () => {
    const game = calm({ gear: [sword] }).injure("Drop");
    expect(game.modifiers).toEqual([{ kind: "failure", on: "attack", chance: 100, gear: "sword" }]);
    expect([loose(game.treat("pickUp")), game.modifiers]).toEqual([[], []]);
    expectRefused(game, () => game.treat("pickUp"), /Pick Up/);
    expect([loose(game.undo()), game.modifiers.length]).toEqual([["sword"], 1]);
    expect([loose(game.undo(game.journal.records[0])), game.modifiers]).toEqual([[], []]);
  });

  test("equipping it on the sheet picks it up for good", () => {
    const game = calm({ gear: [sword] }).injure("Drop");
    for (const equipped of [true, false]) {
      game.me.gear[0].equipped = equipped;
      expect(game.play().modifiers).toEqual([]);
    }
  });

  test("a second shield is not picked up", () => {
    const game = calm({ gear: [shield, gear("spare", "shield", { equipped: false })] }).injure(
      "Place: left hand. Drop",
    );
    game.me.gear[1].equipped = true;
    expectRefused(game, () => game.treat("pickUp"), /already holds spare/);
  });
});

describe("Corrode", () => {
  const armed = (more) => ({ gear: [gear("mail", "armor", { ac: 16, ...more }), gear("sword", "weapon", more)] });

  test("is a step of wear where that is tracked", () => {
    const game = calm(armed(), { durability: "levels" }).injure("Corrode: armor. Corrode: weapon");
    expect([game.item("mail").level, game.item("sword").level, stored(game).pitted]).toEqual([-1, -1, []]);
  });

  test("elsewhere it pits what is not magical, until the injury heals", () => {
    const game = calm(armed()).injure("Corrode: armor. Corrode: weapon. Corrode: shield. Recovery: 2 days");
    expect(game.penalties).toEqual({ "Pitted: mail": "AC −1", "Pitted: sword": "−1 to attacks" });
    expect(game.wait(2 * DAY).penalties).toEqual({});
    expect(calm(armed({ magical: true })).injure("Corrode: armor").penalties).toEqual({});
  });
});

const HINDERING = "Disadvantage: Stealth, Dexterity saves. Change: system.attributes.ac.bonus add -1";

test("Disadvantage and changes last with the injury", () => {
  const game = calm().injure(`${HINDERING}. Recovery: 2 days`);
  expect(game.penalties).toEqual({ "Row 1": "disadvantage on Stealth, Dex saves; Armor Class: add -1" });
  expect(game.subject.modifierGroups()[0].changes).toEqual(parseKeywords(HINDERING).effects.changes);
  expect(game.wait(2 * DAY).penalties).toEqual({});
});

test("an ordinary NPC keeps what acts at once, and its card claims nothing else", () => {
  const ogre = () => calm({ npc: true, gear: [gear("club", "weapon")] });
  const game = ogre().injure(`Blow: It reels. Place: jaw. Condition: prone. Condition: deafened. Drop. ${HINDERING}`);
  expect(game.card).toBe("Blow (jaw)||Drops club||Knocked prone||Deafened|");
  expect(Object.keys(game.penalties)).toEqual(["Deafened", "Dropped: club"]);
  expect(ogre().injure("Blow: It reels. Condition: prone").card).toContain("It reels.");
});

test("Place and Severity are stored, and the scar keeps the part", () => {
  const game = calm().injure("Place: left eye. Severity: severe. Recovery: 1 day");
  expect([game.card, stored(game)]).toMatchObject(["Row 1 (severe, left eye)|", { place: "head", part: "eye" }]);
  expect(game.wait(DAY).me.state.injuries.scars).toMatchObject([{ place: "head", part: "eye", side: "left" }]);
});

describe("the roll", () => {
  const detail = ({ journal }) =>
    journal.records
      .flatMap(({ notes }) => notes)
      .filter(({ text }) => text.key === "injuries.rolled")
      .map((note) => `${say(note.text)}, ${say(note.detail)}`);
  const critical = (settings, amount) => {
    const game = calm({ maxHp: 200 }, settings).hit(amount, { critical: true, attack: "blow" });
    game.unscripted = () => 1;
    return game;
  };

  test("shows the bonus and overkill in its sum", () => {
    expect(detail(critical({ injuryRollBonus: 3, overkill: true }, 35).answer(10))).toEqual([
      "Injury roll: 14, d20 rolled 10, +5 Injury Modifier, +3 by house rule, −4 for a hit of 2 Wound Thresholds, on Slashing Injuries",
    ]);
    const plain = ["Injury roll: 15, d20 rolled 10, +5 Injury Modifier, on Slashing Injuries"];
    expect([detail(critical({}, 35).answer(10)), detail(critical({ overkill: true }, 16).answer(10))]).toEqual([
      plain,
      plain,
    ]);
  });

  test("overkill counts a smite that joins the hit before the roll", () => {
    const joins = { id: "first", amount: 10, soaked: 0 };
    const game = critical({ overkill: true }, 10).hit(8, { critical: true, attack: "blow", joins }).answer(10);
    expect(detail(game)).toEqual([expect.stringMatching(/^Injury roll: 13,/)]);
  });

  const scars = builtInTable("fire").rows.filter(({ min }) => min === 20);
  const rowOf = (game) => stored(game).row;

  test("20 and up draws one of six scars, unless the GM names one", () => {
    const drawn = [1, 2, 3, 4, 5, 6].map((die) =>
      calm()
        .roll(die)
        .act("rollInjury", { table: "fire", result: 19 + die }),
    );
    expect(drawn.map(rowOf)).toEqual(scars.map(({ id }) => id));
    expect(rowOf(calm().act("rollInjury", { table: "fire" }, scars[3].id))).toBe(scars[3].id);
  });

  test("one row milder than 19 draws a scar, and a held scar lands as it was drawn", () => {
    const game = calm({}, { applyInjuries: "combatEnd" }).fight();
    game.inspiration = 1;
    game.hit(1, { critical: true, type: "fire" }).answer(14);
    expect(say(game.journal.prompts[0].text)).toContain("take one of 6 milder results");
    expect(rowOf(game.roll(4).answer("milder").endCombat())).toBe(scars[3].id);
  });

  test("a GM's rows with one range are drawn from, and so are scars numbered from 20 up", () => {
    const rows = (...all) =>
      all.map(([min, max, text], i) => ({ id: `r${i}`, range: [min, max], name: `Row ${i}`, text }));
    const [lame, mark] = ["Movement: Damaged", "Place: head. Injury Modifier: -1"];
    const own = readOwnTable("Own", rows([1, 19, lame], [1, 19, lame], [20, 20, mark], [21, 21, mark]), {
      formula: "1d21",
    });
    const landed = (result, die) => {
      const game = calm();
      game.tables.generic = own.table;
      return rowOf(game.roll(die).act("rollInjury", { result }));
    };
    expect([own.problems, landed(7, 1), landed(7, 2), landed(20, 2), landed(25, 1)]).toEqual([
      [],
      "r0",
      "r1",
      "r3",
      "r2",
    ]);
  });
});

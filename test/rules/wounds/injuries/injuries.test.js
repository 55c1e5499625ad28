import { describe, expect, test } from "vitest";
import { MAIN_TABLES } from "../../../../src/rules/wounds/injuries/table.ts";
import { DAY, expectRefused, Game, gear, ownTable } from "../../support.js";

/** Twenty rows that only lower the Injury Modifier, so that no further dice are rolled. */
const PLAIN = ownTable(...Array(20).fill("Injury Modifier: -2. Movement: Impaired. Recovery: 3 days"));

function calm(settings, me) {
  const game = new Game({ injuries: "on", ...settings }, { maxHp: 400, ...me });
  for (const id of MAIN_TABLES) game.tables[id] = PLAIN;
  return game;
}
const crit = (game, amount = 5, rest = {}) => game.hit(amount, { critical: true, ...rest });
const wounding = { traits: ["wounding"] };

describe("triggers", () => {
  test.each([
    ["injuryOnCritical", crit],
    ["injuryOnFall", (game) => game.hit(400)],
    ["injuryOnThreshold", (game) => game.fight().hit(25).hit(26, { onTurn: false }).next()],
    ["injuryOnWounding", (game) => game.hit(17, wounding)],
  ])("%s risks one injury, and has its own switch", (option, cause) => {
    expect(cause(calm()).prompts).toEqual(["injury"]);
    expect(cause(calm({ [option]: false })).prompts).toEqual([]);
  });

  test("just short of each, there is no risk", () => {
    expect(calm().hit(16, wounding).hit(60).fight().hit(50).next().prompts).toEqual([]);
  });

  test("a critical that deals no damage risks nothing", () => {
    expect(crit(calm(), 0).prompts).toEqual([]);
  });

  test("one hit is one risk, or with everyCause one for each cause", () => {
    const risks = (everyCause) => crit(calm({ everyCause }).fight(), 400, wounding).next().prompts.length;
    expect([risks(false), risks(true)]).toEqual([1, 4]);
    expect(crit(crit(calm(), 5, { attack: "a" }), 5, { attack: "a" }).prompts).toHaveLength(1);
  });

  test("critMinimum spares a small critical", () => {
    expect([8, 9].map((amount) => crit(calm({ critMinimum: "50%" }), amount).prompts.length)).toEqual([0, 1]);
  });

  test("a weapon marked Wounding tells its hits so", () => {
    const game = calm({}, { gear: [gear("axe", "weapon")] }).act("markWounding", {}, "axe");
    const rule = game.config.all.find(({ id }) => id === "injuries");
    expect(rule.queries.hitTraits(game.me.gear[0].state.injuries)).toEqual(["wounding"]);
  });
});

describe("the roll", () => {
  test.each([
    [{ fire: 3, cold: 2 }, "fire"],
    [{ fire: 3, cold: 3 }, "cold"],
    [{ "": 3 }, "generic"],
    [{ vitality: 3 }, "generic"],
  ])("%o rolls on the %s table", (damage, table) => {
    const parts = Object.entries(damage).map(([type, value]) => ({ type, value }));
    expect(crit(calm(), 5, { parts }).answer(10).injury).toMatchObject({ table, roll: 15 });
  });

  test("each result lowers the modifier, below 0, and the roll is 1 at least", () => {
    const game = calm();
    for (let i = 0; i < 5; i++) crit(game).answer(1);
    expect(game.status.injuries.map(({ roll }) => roll)).toEqual([6, 4, 2, 1, 1]);
    expect(game.status.injuryModifier).toBe(-5);
  });

  test("Take a Breath or any rest ends the penalties, but not the injury", () => {
    for (const end of [(game) => game.act("takeBreath"), (game) => game.rest("short"), (game) => game.rest()]) {
      expect(end(crit(calm()).answer(10)).status).toMatchObject({ injuryModifier: 5, injuries: [{ roll: 15 }] });
    }
  });

  test("Take a Breath is 5 minutes out of combat, and may spend one Hit Die", () => {
    const game = crit(calm(), 20).answer(10).fight();
    expectRefused(game, () => game.act("takeBreath"), /in combat/);
    game.endCombat().roll(6).act("takeBreath", { hitDie: "regain" });
    expect(game.me.vitals).toMatchObject({ hp: 388, hitDice: 3 });
    expect(game.journal.records.at(-1).notes[0].seconds).toBe(300);
  });

  test("a held injury lowers the modifier at once and lands when the combat ends", () => {
    const game = crit(calm({ applyInjuries: "combatEnd" }).fight()).answer(10);
    expect(game.status).toMatchObject({ injuries: [], injuryModifier: 3 });
    expect(game.endCombat().status).toMatchObject({ injuries: [{ roll: 15 }], injuryModifier: 3 });
    expect(crit(game).answer(10).status.injuries).toHaveLength(2);
  });

  test("a held injury whose combat ended while the rule was off lands at the next rest", () => {
    const game = crit(calm({ applyInjuries: "combatEnd" }).fight()).answer(10);
    game.set({ injuries: "off" }).endCombat().set({ injuries: "on" });
    expect(game.status.injuries).toEqual([]);
    expect(game.rest("short").status.injuries).toMatchObject([{ roll: 15 }]);
  });

  test.each([
    ["always", 5, 2],
    ["never", 100, 1],
    ["heavy", 85, 1],
    ["heavy", 86, 2],
  ])("milder %s, after %i damage in the round: %i conditions", (milder, damage, count) => {
    const game = calm({ milder, injuryOnThreshold: false }).fight();
    Object.assign(game.tables, { slashing: ownTable("Body: Impaired. Organ."), organ: ownTable("Mind: Impaired") });
    crit(game.hit(damage - 5).next())
      .roll(1)
      .answer(10);
    expect([game.subject.modifierGroups().length, game.me.state.injuries.injuries[0].details.length]).toEqual([
      count,
      1,
    ]);
  });

  test("sub-tables that name each other are each rolled once", () => {
    const game = calm();
    Object.assign(game.tables, { organ: ownTable("Complication. Organ."), complication: ownTable("Organ.") });
    expect(game.injure("Organ.", 1, 1).rolls).toHaveLength(2);
  });
});

describe("Inspiration", () => {
  const offered = (inspiration, me) => crit(Object.assign(calm({}, me), { inspiration })).answer(5);

  test("is offered before the injury lands, only where there is a point", () => {
    expect(offered(1).status).toMatchObject({ injuries: [], prompts: [{ kind: "injury-choice" }] });
    expect(offered(0).prompts).toEqual([]);
    expect(offered(1).answer("accept")).toMatchObject({ inspiration: 1, injury: { roll: 10 } });
  });

  test("a reroll stands, even if worse", () => {
    expect(offered(1).roll(1).answer("reroll")).toMatchObject({ inspiration: 0, injury: { roll: 6 } });
  });

  test("each point moves one row milder, and Undo gives them back", () => {
    const game = offered(2).answer("milder").answer("milder");
    expect([game.inspiration, game.injury.roll]).toEqual([0, 12]);
    expect([game.undo().inspiration, game.injury]).toEqual([2, undefined]);
  });

  test("a character's own is one point", () => {
    const game = offered(0, { vitals: { inspiration: 1 } }).answer("milder");
    expect([game.me.vitals.inspiration, game.injury.roll]).toEqual([0, 11]);
  });

  test("a point spent elsewhere since the offer buys nothing", () => {
    expect(Object.assign(offered(1), { inspiration: 0 }).answer("milder").injury.roll).toBe(10);
  });
});

describe("NPCs", () => {
  test.each([
    ["martial", 5, 0],
    ["seasoned", 2, 0],
    ["untrained", -2, -2],
    ["fodder", -5, -5],
  ])("%s: %i, and %i after a roll until it takes a breath", (npcClass, fresh, spent) => {
    const game = calm({}, { npc: true }).act("configure", { npcClass });
    expect(crit(game.roll(10)).status).toMatchObject({ injuries: [{ roll: 10 + fresh }], injuryModifier: spent });
    expect(game.act("takeBreath").status.injuryModifier).toBe(fresh);
  });

  test("the class is guessed", () => {
    expect([10, 2, 0.25, 0].map((level) => calm({}, { npc: true, level }).status.injuryModifier)).toEqual([
      5, 2, -2, -5,
    ]);
  });

  test("only a key NPC keeps more than what matters in a fight", () => {
    const row = "Bleeding: 1d4. Weaken: 5. Attack: Impaired. Movement: Impaired. Mind: Impaired. Terminal: 1 day";
    const hurt = (important) => calm({ bleeding: "wounds" }, { npc: true, important }).injure(row);
    expect(
      hurt(false)
        .subject.modifierGroups()
        .map(({ id }) => id),
    ).toEqual(["bleeding", "attack.1", "movement.1"]);
    expect([hurt(false).injury.diesAt, hurt(true).injury.diesAt, hurt(true).subject.maxHp]).toEqual([null, DAY, 395]);
  });
});

import { describe, expect, test } from "vitest";
import { DAY, Game } from "../support.js";

const calm = (settings, me) => new Game({ wounds: "on", ...settings }, { maxHp: 200, ...me });
const fight = (settings, me) => calm(settings, me).fight();
const wounded = (count, settings) => calm(settings).act("addWounds", { count });

describe("a turn's total", () => {
  test.each([
    [[16], [], 0],
    [[17], ["wound-save 13"], 0],
    [[9, 8], ["wound-save 14"], 0],
    [[11, 11, 11], ["wound-save 15"], 0],
    [[17, 0], ["wound-save 13"], 0],
    [[34], [], 1],
    [[60, 60], [], 1],
  ])("%j asks %j and opens %i", (hits, prompts, openWounds) => {
    const game = fight();
    for (const amount of hits) game.hit(amount);
    expect(game.journal.records).toEqual([]);
    expect([game.next().prompts, game.status.openWounds]).toEqual([prompts, openWounds]);
  });

  test("a failed save is one wound, and meeting the DC is none", () => {
    expect(fight().hit(20).next().answer(12).status.openWounds).toBe(1);
    expect(fight().hit(20).next().answer(13).status.openWounds).toBe(0);
  });

  test("the card shows the sum", () => {
    expect(fight().hit(17).hit(17).next().card).toContain("34 slashing from 2 attacks, threshold 17");
  });

  test("a spell sets its own DC, and the higher counts if there were attacks too", () => {
    const spell = (dc) => fight().hit(20, { isAttack: false, dc });
    expect(spell(11).next().prompts).toEqual(["wound-save 11"]);
    expect(spell(11).hit(1).next().prompts).toEqual(["wound-save 13"]);
    expect(spell(16).hit(1).next().prompts).toEqual(["wound-save 16"]);
  });

  test("two applications of one attack roll are one attack", () => {
    expect(fight().hit(9, { attack: "a" }).hit(9, { attack: "a" }).next().prompts).toEqual(["wound-save 13"]);
  });

  test("damage past 0 hit points counts", () => {
    expect(
      fight({}, { vitals: { hp: 1 } })
        .hit(34)
        .next().status.openWounds,
    ).toBe(1);
  });

  test("damage off its dealer's turn, or in another turn, does not count", () => {
    expect(fight().hit(40, { onTurn: false }).next().journal.records).toEqual([]);
    expect(fight().hit(10).next().next().hit(10).next().journal.records).toEqual([]);
  });

  test("temporary hit points count unless they shield", () => {
    const soaked = (tempHpShields) =>
      fight({ tempHpShields }, { vitals: { tempHp: 7 } })
        .hit(20)
        .next();
    expect([soaked(false).prompts, soaked(true).prompts]).toEqual([["wound-save 13"], []]);
  });

  test("the GM corrects or strikes a line before the turn ends", () => {
    const game = fight().hit(40).hit(40);
    const [first, second] = game.me.state.tally.hits;
    game.act("strikeHit", {}, first.id).act("correctHit", { amount: 18 }, second.id).next();
    expect([game.prompts, game.hp]).toEqual([["wound-save 13"], 120]);
    expect(game.act("strikeHit", {}, second.id).refusal).toMatch(/nothing for it to do/);
  });

  test("ending the combat ends the turn, once", () => {
    expect(fight().hit(34).endCombat().play().status.openWounds).toBe(1);
  });

  test("out of combat each hit is judged at once, by its source's DC", () => {
    expect(calm().hit(10).hit(10).hit(17).hit(17, { dc: 10 }).prompts).toEqual(["wound-save 13", "wound-save 10"]);
  });

  test("automatic mode and NPCs roll at once", () => {
    expect(calm({ mode: "auto" }).roll(5).hit(20).status).toMatchObject({ openWounds: 1, prompts: [] });
    expect(calm({}, { npc: true }).roll(5).hit(20).status).toMatchObject({ openWounds: 1, prompts: [] });
  });

  test("another module can cancel a wound", () => {
    expect(Object.assign(calm(), { vetoed: ["wound"] }).hit(34).status.openWounds).toBe(0);
  });
});

describe("late damage", () => {
  const late = (first) => {
    const game = fight().hit(first);
    const { turn } = game;
    return [game.next(), (amount) => game.hit(amount, { turn, onTurn: true })];
  };

  test("joins its turn, which is judged again at once", () => {
    expect(late(10)[1](10).prompts).toEqual(["wound-save 14"]);
  });

  test("never gives a second save or a second wound", () => {
    const [game, add] = late(17);
    expect(add(1).prompts).toHaveLength(1);
    game.answer(1);
    expect(add(40).status).toMatchObject({ openWounds: 1, prompts: [] });
  });

  test("overrides a save at twice the threshold, and Undo asks for the save again", () => {
    const [game, add] = late(17);
    expect(add(17).status).toMatchObject({ openWounds: 1, prompts: [] });
    expect([game.undo().prompts, game.status.openWounds]).toEqual([["wound-save 13"], 0]);
  });
});

describe("past Grit", () => {
  test("each wound risks an injury", () => {
    expect(wounded(8, { injuries: "on" }).prompts).toEqual([]);
    expect(wounded(10, { injuries: "on" }).prompts).toEqual(["injury", "injury"]);
  });

  test("the injury is of the type that dealt most", () => {
    const game = wounded(8, { injuries: "on" }).hit(20, { type: "fire" }).answer(1);
    expect(game.answer(12).injury.table).toBe("fire");
  });

  test.each([{ injuries: "off" }, { injuries: "on", beyondGrit: "maxHp" }])("with %o it costs a Hit Die", (rules) => {
    const game = wounded(10, rules);
    expect([game.subject.maxHp, game.hp, game.prompts]).toEqual([180, 180, []]);
    expect([game.act("removeWounds").subject.maxHp, game.hp]).toEqual([190, 180]);
  });

  test("it never costs more than half", () => {
    expect(wounded(40).status).toMatchObject({ hitPoints: 100, exhaustion: 1 });
  });

  test("the wounds past Grit still close first after an Undo", () => {
    expect(wounded(9).act("removeWounds", { count: 9 }).undo().act("removeWounds").subject.maxHp).toBe(200);
  });
});

describe("closing a wound", () => {
  test.each(["short", "long"])("a Hit Die at a %s rest closes one, and gives no hit points", (kind) => {
    const game = wounded(2).hit(5).rest(kind).act("closeWound");
    expect([game.status.openWounds, game.me.vitals.hitDice, game.hp]).toEqual([1, 3, 195]);
  });

  test("not without a rest, nor a day after it, nor without a Hit Die", () => {
    expect(wounded(1).act("closeWound").refusal).toBeDefined();
    expect(wounded(1).rest().wait(DAY).act("closeWound").refusal).toBeDefined();
    const game = wounded(6).rest();
    for (let i = 0; i < 5; i++) game.act("closeWound");
    expect(game.status.openWounds).toBe(2);
  });

  test.each([
    ["level5", 4, "cure-wounds", 3],
    ["level5", 5, "cure-wounds", 2],
    ["any", 1, "cure-wounds", 2],
    ["any", 0, "", 3],
    ["none", 9, "cure-wounds", 3],
    ["none", 7, "regenerate", 0],
  ])("magicCloses %s: level %i %s leaves %i of 3", (magicCloses, level, spell, left) => {
    expect(wounded(3, { magicCloses }).heal(5, level, spell).status.openWounds).toBe(left);
  });
});

describe("who is affected", () => {
  const kinds = [{}, { npc: true, important: true }, { npc: true }];

  test.each([
    ["everyone", [1, 1, 1]],
    ["key", [1, 1, 0]],
    ["characters", [1, 0, 0]],
  ])("appliesTo %s", (appliesTo, expected) => {
    expect(kinds.map((me) => calm({ appliesTo }, me).hit(34).status.openWounds)).toEqual(expected);
  });

  test("one actor opts in or out", () => {
    const npc = calm({ appliesTo: "characters" }, { npc: true });
    expect(npc.act("configure", { affected: "yes" }).hit(34).status.openWounds).toBe(1);
    const out = calm({ injuries: "on" }).act("configure", { affected: "no" });
    expect(out.hit(34, { critical: true }).status).toMatchObject({ openWounds: 0, prompts: [] });
  });

  test("an ordinary NPC at 0 hit points, and a prop, roll nothing", () => {
    expect(calm({ injuries: "on" }, { npc: true, maxHp: 20 }).hit(20).journal.records).toEqual([]);
    expect(calm({ injuries: "on" }, { maxHp: 0 }).hit(40).journal.records).toEqual([]);
  });

  test("turning the rule off hides its wounds, and turning it on restores them", () => {
    const game = wounded(2);
    expect(game.set({ wounds: "off" }).hit(40).status.openWounds).toBe(0);
    expect(game.set({ wounds: "on" }).status.openWounds).toBe(2);
  });
});

test("damage that only forced a save is not called an attack", () => {
  expect(new Game({ wounds: "on" }).hit(20, { type: "fire", isAttack: false, dc: 15 }).card).toMatch(
    "|20 fire, threshold 17",
  );
});

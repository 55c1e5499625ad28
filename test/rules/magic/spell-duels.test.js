import { describe, expect, test } from "vitest";
import { offerAnswered } from "../../../src/rules/magic/spell-duels/offers.ts";
import { timeUp } from "../../../src/rules/magic/spell-duels/offers.ts";
import { cards, cast, casters, faceOff, held, reply, spellExhaustion, stages, viewOf } from "./support.js";
import { expectRefused } from "../support.js";

/** The second creature casts, with +4, and the wizard may answer, with +6. */
const table = (me, foe, more, ...where) => faceOff(casters({ "spell-duels": "on", ...more }, me, foe), ...where);
const provoke = (game = table(), rest = {}) => cast(game, rest, "healer");
const answer = (game, rest) => cast(game, { answers: held(game, "healer")[0].id, act: "reaction", ...rest });
const duel = (game, mine, theirs, rest) => reply(reply(answer(game, rest), mine), theirs, "healer");
const both = (game) => [stages(game), stages(game, "healer")];

describe("the contest", () => {
  test("a win cancels the spell, and casts the answer at that caster alone", () => {
    const game = duel(provoke(), 10, 11, { targets: ["somebody"] });
    expect([held(game, "healer"), game.prompts]).toEqual([[], []]);
    expect(held(game)).toMatchObject([{ stage: "ready", turned: "answer", targets: ["healer"] }]);
    expect(cards(game)).toMatch("Duels with fireball: 16|level 3; d20 rolled 10, +6|Wins the duel");
  });

  test("a loss lets the spell go on", () => {
    expect(both(duel(provoke(), 10, 13))).toEqual([[], ["ready"]]);
  });

  test.each([
    [1, "1d20 + 6", "1d20 + 8"],
    [3, "1d20 + 6", "1d20 + 4"],
    [6, "1d20 + 12", "1d20 + 4"],
  ])("an answer of level %i to one of 3 rolls %s against %s", (level, mine, theirs) => {
    const game = answer(provoke(), { level });
    expect(game.journal.prompts[0].roll.formula).toBe(mine);
    expect(reply(game, 10).journals.healer.prompts[0].roll.formula).toBe(theirs);
  });

  test("a wrong school loses outright", () => {
    const game = answer(provoke(), { school: "abj" });
    expect([both(game), game.rolls]).toEqual([[[], ["ready"]], []]);
    expect(game.card).toMatch("wrong school");
  });

  test("a tie casts both, and each has a mishap, whose Spell Exhaustion counts without spell checks", () => {
    const game = duel(provoke().roll(16, 5, 8, 9), 10, 12);
    expect(both(game)).toEqual([["ready"], ["ready"]]);
    expect([game.healer.vitals.hp, spellExhaustion(game, "healer"), game.hp]).toEqual([35, 1, 31]);
    expect(Object.keys(game.penalties)).toEqual(["Spell Exhaustion 2"]);
    expect(Object.keys(game.set({ "spell-checks": "dc" }).penalties)).toEqual(["Spell Exhaustion 2"]);
    expect(spellExhaustion(game.set({ "spell-checks": "off" }).rest())).toBe(0);
  });

  test("the GM's own table of surges comes first", () => {
    const game = provoke();
    const rows = ["Frogs", "Fog"].map((text, i) => ({ range: [i + 1, i + 1], text }));
    game.readings.fighter.surges = game.readings.healer.surges = { formula: "1d2", rows };
    duel(game.roll(1, 2), 10, 12);
    expect([cards(game, "healer"), cards(game)].map((text) => /surge: (\w+)/.exec(text)[1])).toEqual(["Frogs", "Fog"]);
  });

  test("an answer takes no spell check, and a failed spell is not answered", () => {
    const checked = () => provoke(table({}, {}, { "spell-checks": "flat" }));
    expect(both(duel(reply(checked(), 15, "healer"), 10, 2))).toEqual([["ready"], []]);
    expect(reply(checked(), 2, "healer").prompts).toEqual([]);
  });

  test("an answer that comes too late is cast as usual", () => {
    const late = reply(reply(answer(provoke()), "castNow", "healer"), 10);
    expect(both(late)).toEqual([["ready"], ["ready"]]);
  });

  test("an NPC rolls at once, and players learn only the outcome", () => {
    const game = reply(answer(provoke(table({}, { npc: true }))).roll(3), 10);
    expect([both(game), cards(game, "healer", true)]).toEqual([
      [["ready"], []],
      "Loses the duel, and the spell with it",
    ]);
  });
});

describe("naming the school", () => {
  test.each([
    [16, "Its school is Evocation|Arcana 16"],
    [15, "Its school is unknown|Arcana 15"],
  ])("Arcana %i against a spell of level 3, once", (total, words) => {
    const game = provoke();
    const study = () => game.act("nameSchool", {}, held(game, "healer")[0].id);
    game.roll(total);
    expect(study().card).toMatch(words);
    expectRefused(game, study, /Name the School/);
  });
});

describe("who is asked", () => {
  test("a foe with a spell ready, on the caster's own card", () => {
    const game = provoke();
    expect([game.prompts, stages(game, "healer")]).toEqual([["duel-offer"], ["spell-duels"]]);
    expect(game.journal.records[0].card).toBe(game.journals.healer.records[0].card);
    expect(game.play({ type: "undo", record: game.journals.healer.records[0].id }, "healer").prompts).toEqual([]);
  });

  test.each([
    ["a reaction", () => provoke(table(), { act: "reaction" })],
    ["a cantrip", () => provoke(table(), { level: 0 })],
    ["a caster out of range", () => provoke(table({}, {}, {}, 65))],
    ["an ally", () => provoke(table({}, {}, {}, 30, { side: 1 }))],
    ["a hidden caster", () => provoke(table({}, { hidden: true }))],
    ["one who is hidden", () => provoke(table({ hidden: true }))],
    ["one who is down", () => provoke(table({ vitals: { hp: 0 } }))],
    ["one without spells", () => provoke(table({ spells: [] }))],
    ["one without slots", () => provoke(table({ slots: [] }))],
    ["an NPC without that school", () => provoke(table({ npc: true }), { school: "nec" })],
    ["one whom the GM has excused", () => provoke(table().act("configure", { answersSpells: "no" }))],
  ])("nobody, for %s", (_, play) => {
    const game = play();
    expect([game.prompts, stages(game, "healer")]).toEqual([[], ["ready"]]);
  });

  test("once a round", () => {
    const game = duel(provoke(table().fight()), 10, 2);
    expect(provoke(game).prompts).toEqual([]);
    expect(provoke(game.next()).prompts).toEqual(["duel-offer"]);
  });

  test("not again in this fight, once it has said so", () => {
    const game = reply(provoke(table().fight()), "stopAsking");
    expect(provoke(game).prompts).toEqual([]);
    expect(provoke(game.endCombat()).prompts).toEqual(["duel-offer"]);
  });

  test("Shield is an answer only once the offer has been taken up", () => {
    const game = provoke();
    const answers = (act) => !!offerAnswered(viewOf(game), act);
    expect([answers("action"), answers("reaction")]).toEqual([true, false]);
    reply(game, "answerSpell");
    expect(answers("reaction")).toBe(true);
  });
});

describe("the wait", () => {
  test.each([
    ["all have passed", (game) => reply(game, "letPass")],
    ["the time is up", (game) => game.tell(timeUp, {}, "healer")],
    ["the GM ends it", (game) => reply(reply(game, "answerSpell"), "castNow", "healer")],
  ])("ends when %s", (_, then) => {
    const game = then(provoke());
    expect([stages(game, "healer"), game.prompts, game.journals.healer.prompts]).toEqual([["ready"], [], []]);
  });

  test("ends with the caster's turn", () => {
    const game = cast(table().fight().next());
    expect([stages(game), stages(game.next())]).toEqual([["spell-duels"], ["ready"]]);
  });

  test("goes on for one who has taken up the offer", () => {
    const game = reply(provoke(), "answerSpell").tell(timeUp, {}, "healer");
    expect([stages(game, "healer"), game.prompts]).toEqual([["spell-duels"], ["duel-offer"]]);
  });
});

import { describe, expect, test } from "vitest";
import { isRevisable } from "../../../src/rules/dice/hero-points/posted-roll.ts";
import { ARRIVE, SET_OUT } from "../../../src/rules/campaign/travel/messages.ts";
import { expectRefused, Game, kit, say } from "../support.js";

const summary = (game, uuid = "fighter") => {
  const subject = game.subject.other(uuid);
  const { rule } = subject.action("heroDie");
  return rule.display.panels(subject.view(rule)).map((panel) => say(panel.summary))[0];
};

const post = (game, roll = {}, uuid = "fighter") => {
  const usual = { id: "roll", total: 9, natural: 5, die: "1d20adv", whispered: false, final: false };
  game.readings[uuid].postedRolls = [{ ...usual, ...roll }];
  return game;
};

const heroic = (settings, ...more) => post(new Game({ "hero-points": "on", ...settings }, ...more));

const spend = (game, action, by = "healer") => game.act(action, {}, "roll", by);

test("a character has 5 + level, which the GM can adjust and a new level resets", () => {
  const game = heroic();
  expect(summary(game)).toBe("9 of 9");
  expect(summary(game.act("setHeroPoints", { heroPoints: " 2 " }))).toBe("2 of 9");
  expectRefused(game, () => game.act("setHeroPoints", { heroPoints: -1 }), /Hero points cannot be "-1"/);
  game.me.level = 5;
  expect(summary(game)).toBe("10 of 10");
  expect(summary(heroic({}, { npc: true }))).toBeUndefined();
});

test("1d6 on an ally's roll costs the spender, and Undo gives it back", () => {
  const game = spend(heroic().roll(4), "heroDie");
  expect(game.rolls).toEqual([{ type: "dice", formula: "1d6" }]);
  expect(game.card).toContain("1d6 adds 4: 9 becomes 13");
  expect([summary(game), summary(game, "healer")]).toEqual(["9 of 9", "8 of 9"]);
  expect(game.me.state["hero-points"].rolls).toEqual([
    { id: "roll", benefit: "heroDie", by: "healer", face: 4, total: 13 },
  ]);
  expectRefused(game, () => spend(game, "heroReroll", "fighter"), /already had a hero point/);
  expect(summary(game.undo(), "healer")).toBe("9 of 9");
  expect(game.me.state["hero-points"].rolls).toEqual([]);
});

test("a reroll uses the same die, and stands even if it is worse", () => {
  const game = spend(heroic().roll(2), "heroReroll", "fighter");
  expect(game.rolls).toEqual([{ type: "dice", formula: "1d20adv" }]);
  expect(game.card).toContain("The new d20 shows 2: 9 becomes 6");
  expect(summary(game)).toBe("8 of 9");
});

test.each([
  ["an old roll", { id: "other" }, "heroDie", /not one of the latest d20 rolls/],
  ["another's whisper", { whispered: true }, "heroDie", /in the open/],
  ["a roll that play has left behind", { final: true }, "heroDie", /Play has gone on/],
  ["rerolling a 20", { natural: 20 }, "heroReroll", /cannot be bettered/],
  ["passing what is no death save", {}, "heroPass", /not a failed death save/],
])("refuses %s", (_, roll, action, words) => {
  const game = post(heroic(), roll);
  expectRefused(game, () => spend(game, action), words);
});

test("refuses a spender with no points", () => {
  const game = heroic().act("setHeroPoints", { heroPoints: 0 });
  expectRefused(game, () => spend(game, "heroDie", "fighter"), /fighter has no hero points/);
});

describe("a death save that dnd5e counted", () => {
  /** Counters are [successes, failures]. */
  function saved(before, natural, after) {
    const game = heroic({}, { vitals: { hp: 0, deathSuccesses: after[0], deathFailures: after[1] } });
    return post(game, {
      total: natural,
      natural,
      death: { dc: 10, deathSuccesses: before[0], deathFailures: before[1] },
    });
  }
  const counters = ({ me: { vitals } }) => [vitals.deathSuccesses, vitals.deathFailures, vitals.hp];

  test.each([
    ["is passed", [0, 1], 6, [0, 2], "heroPass", [], [1, 1, 0]],
    ["loses both failures of a natural 1", [1, 1], 1, [1, 3], "heroPass", [], [2, 1, 0]],
    ["becomes the third success", [2, 2], 7, [2, 3], "heroDie", [3], [0, 0, 0]],
    ["still fails", [0, 2], 3, [0, 3], "heroDie", [2], [0, 3, 0]],
    ["is rerolled to a 20", [0, 0], 4, [0, 1], "heroReroll", [20], [0, 0, 1]],
    ["is rerolled to a 1", [1, 0], 12, [2, 0], "heroReroll", [1], [1, 2, 0]],
  ])("%s", (_, before, natural, after, action, dice, expected) => {
    const game = spend(saved(before, natural, after).roll(...dice), action);
    expect(counters(game)).toEqual(expected);
    expect(counters(game.undo())).toEqual([...after, 0]);
  });

  test("a third failure from a reroll waits for the GM", () => {
    const game = spend(saved([0, 1], 5, [0, 2]).roll(1), "heroReroll");
    expect([counters(game), game.prompts]).toEqual([[0, 2, 0], ["death"]]);
  });

  test("is past changing once it has been healed or stabilized, whoever counted it", () => {
    for (const change of [(me) => (me.vitals.hp = 3), (me) => me.statuses.push("stable")]) {
      const game = saved([0, 0], 5, [0, 1]);
      game.readings.fighter.postedRolls[0].decided = "fighter";
      change(game.me);
      expectRefused(game, () => spend(game, "heroPass"), /Play has gone on/);
    }
  });

  test("is past changing once the counters have moved", () => {
    const game = saved([0, 0], 5, [1, 1]);
    expectRefused(game, () => spend(game, "heroPass"), /Play has gone on/);
  });
});

describe("a roll that the module asked for", () => {
  const rolled = (total) => ({ total, natural: total, message: "roll" });
  const answer = (game, total) =>
    post(game.play({ type: "answer", prompt: game.journal.prompts[0].id, rolled: rolled(total) }), {
      ...rolled(total),
      decided: "fighter",
    });

  test("a failed wound save is decided again, and again on Undo", () => {
    const game = answer(heroic({ wounds: "on", bleeding: "wounds" }).hit(30), 12);
    const [record] = game.journal.records;
    expect([game.status.openWounds, game.status.bleeding]).toEqual([1, true]);
    spend(game.roll(3), "heroDie");
    expect([game.status.openWounds, game.status.bleeding, game.prompts]).toEqual([0, false, []]);
    const lines = game.journal.records.find(({ id }) => id === record.id).notes.map(({ detail = "" }) => say(detail));
    expect(lines.filter((line) => /save/.test(line))).toEqual(["Constitution save 15 against DC 13: success"]);
    expect(game.undo().status.openWounds).toBe(1);
  });

  test("stays open until play has built on it", () => {
    const isOpen = ({ me, journal }) => isRevisable(me, journal, journal.records[0]);
    const wounded = answer(heroic({ wounds: "on" }).hit(30), 12);
    expect([isOpen(wounded), isOpen(wounded.act("removeWounds"))]).toEqual([true, false]);

    const check = { text: { key: "hero.spent" }, roll: { type: "check", ability: "wis", dc: 0 } };
    const leg = { stage: "leg", hours: 4, pace: "normal", activity: "forage", check };
    const party = answer(heroic({ travel: "on" }).tell(SET_OUT, leg), 12);
    expect(isOpen(party)).toBe(true);
    const arrival = { until: 9, poorCamp: false, lines: [], found: 0, shares: 0, meal: "needless", giver: "" };
    expect(isOpen(party.tell(ARRIVE, { ...leg, ...arrival }))).toBe(false);
  });

  test("the third failure at Death's Door is passed, and the GM is no longer asked", () => {
    const game = heroic({ dying: "deaths-door" }, { vitals: { hp: 5 } })
      .fight()
      .hit(5);
    game.me.vitals.deathFailures = 2;
    answer(game.next(), 4).readings.fighter.postedRolls[0].death = { dc: 10, deathSuccesses: 0, deathFailures: 2 };
    expect(game.prompts).toEqual(["death"]);
    spend(game, "heroPass");
    expect([game.prompts, game.me.vitals.deathSuccesses, game.me.vitals.deathFailures]).toEqual([[], 1, 2]);
  });

  test("a helper's check works after all, and the kit's last use is spent once", () => {
    const game = heroic({ "field-healing": "on" }, { vitals: { hp: 10 } }, { gear: [kit("healers-kit", { uses: 1 })] });
    game.play({ type: "action", action: "medicalAid", helper: "healer", rolled: rolled(9) });
    post(game, { ...rolled(9), decided: "fighter" }, "healer");
    expect([game.hp, game.healer.gear[0].uses]).toEqual([10, 0]);
    game.roll(6, 5).play({ type: "action", action: "heroDie", target: "roll", helper: "healer" }, "healer");
    expect([game.hp, game.healer.gear[0].uses]).toEqual([17, 0]);
  });
});

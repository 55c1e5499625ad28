import { describe, expect, test } from "vitest";
import { forecastDays, withDice } from "../../../../src/lab/forecast.ts";
import { copy } from "../../../../src/rules/engine/lists.ts";
import { tryDays } from "../../../../src/rules/engine/try-days.ts";
import { chance } from "../../random-play.js";
import { DAY, expectRefused, kit, say } from "../../support.js";
import { daysFor, Ward } from "./ward.js";

const PURSE = 100_000;
const hurt = (settings, me, healer, keywords = "Recovery: 30 days") => new Ward(settings, me, healer).injure(keywords);
const spent = (game) => PURSE - game.me.vitals.copper;

describe("a day counts as", () => {
  test.each([
    ["active", 26],
    ["bed-rest", 24],
    ["hospice", 22],
  ])("its regime says: %s", (regime, left) => {
    expect(hurt({ helpAtHand: true }).regime(regime).days(4).daysLeft).toBe(left);
  });

  test("2 if the carer passes Medicine DC 12 that day, and otherwise 1.5", () => {
    const game = hurt().regime("nursed").roll(12, 11, 20, 3).days(4);
    expect(game.daysLeft).toBe(23);
    expect(game.rolls).toEqual(Array(4).fill({ type: "check", ability: "wis", skill: "med", dc: 12, by: "healer" }));
    expect(game.card).toContain("Is nursed by healer for 4 days; 1 use of healers-kit|2 of 4 Medicine checks passed");
  });

  test("the GM's house numbers say", () => {
    expect(hurt({ bedRestPace: 300 }).regime("bed-rest").days(4).daysLeft).toBe(18);
  });

  test("1 on the plain clock, and with the rule off", () => {
    const game = hurt().regime("bed-rest");
    expect(game.wait(4 * DAY).daysLeft).toBe(26);
    expect(game.set({ convalescence: "off" }).days(4).daysLeft).toBe(22);
    expect([game.status.regime, game.set({ convalescence: "on" }).status.regime]).toEqual(["active", "bed-rest"]);
  });

  test("the same under Gritty Realism", () => {
    const game = hurt({}, { vitals: { hp: 5 } }).regime("bed-rest");
    game.readings.fighter.longRest = { days: 7 };
    expect([game.days(4).daysLeft, game.hp]).toEqual([24, 5]);
  });
});

test("14 days heal after 10 in bed, or after 7 in a hospice for 14 gp", () => {
  const start = (regime) => hurt({ helpAtHand: true }, {}, {}, "Recovery: 14 days").regime(regime);
  const inBed = start("bed-rest").days(9);
  expect([inBed.status.injuries.length, inBed.days(1).status.injuries.length]).toEqual([1, 0]);
  const inHospice = start("hospice").days(30);
  expect([inHospice.status.injuries, spent(inHospice)]).toEqual([[], 1400]);
  expect(inHospice.lines()).toContain("Spends 7 days in the hospice, for 14 gp");
});

test("an injury is sped only once it has had its surgery", () => {
  const game = hurt({}, {}, {}, "Surgery(10/1). Terminal: 9 days. Recovery: 30 days").regime("bed-rest");
  expect([game.days(4).daysLeft, game.injury.diesAt]).toEqual([26, 9 * DAY]);
  expect(game.lines()).toContain("Has nothing that a regime would help, and stays active");
  expect(game.roll(20).treat("surgery").days(4).daysLeft).toBe(20);
});

describe("setting a regime", () => {
  test("is refused for a hospice without help, and for nursing without another creature", () => {
    const game = hurt();
    expectRefused(game, () => game.regime("hospice"), /help is at hand/);
    expectRefused(game, () => game.regime("nursed", "fighter", ""), /Choose a carer/);
    expectRefused(game, () => game.regime("nursed", "fighter", "fighter"), /somebody else/);
    expectRefused(game, () => game.regime("spa"), /active, bed-rest, nursed, hospice/);
  });

  test("takes it as people type it, and keeps the carer for next time", () => {
    const game = hurt().regime("nursed").act("setRegime", { regime: " Bed Rest" });
    expect(game.status).toMatchObject({ regime: "bed-rest", carer: null });
    expect(game.act("setRegime", { regime: "nursed" }).status).toMatchObject({ regime: "nursed", carer: "healer" });
  });
});

describe("the kit", () => {
  test("loses a use for each week of nursing, however the days are cut up", () => {
    const game = hurt().regime("nursed").always(1);
    const uses = [3, 4, 1, 6, 1].map((days) => game.days(days).kitUses[0]);
    expect(uses).toEqual([9, 9, 8, 8, 7]);
  });

  test("is the cheapest, and then the next", () => {
    const gear = [kit("healers-kit-1", { price: 9000 }), kit("healers-kit", { uses: 1 }), kit("herbalists-kit")];
    expect(hurt({}, {}, { gear }).regime("nursed").always(1).days(15).kitUses).toEqual([8, 0, 10]);
  });

  test("is shared week by week, and bed rest follows when it gives out", () => {
    const game = hurt({}, {}, { gear: [kit("healers-kit", { uses: 3 })] }).regime("nursed");
    game.admit("rogue", "Recovery: 30 days").regime("nursed", "rogue").always(20).days(10);
    expect([game.daysLeft, game.kitUses]).toEqual([10, [0]]);
    expect(game.lines("rogue").slice(1)).toEqual([
      "Is nursed by healer for 7 days; 1 use of healers-kit",
      "healer has no kit use to spare, so it is plain bed rest from here on",
      "Rests in bed for 3 days",
    ]);
  });
});

describe("bed rest follows, and the card says why, when", () => {
  const nursed = () => hurt().regime("nursed");
  test.each([
    ["the carer is down", (game) => (game.healer.vitals.hp = 0), "healer is in no state to nurse"],
    ["the carer has gone", (game) => delete game.creatures.healer, "There is no carer"],
    ["the carer has no kit", (game) => (game.healer.gear = []), "healer has no kit use to spare"],
    [
      "the carer is in bed",
      (game) => game.admit("healer", "Recovery: 9 days").regime("bed-rest", "healer"),
      "healer is a patient too",
    ],
    [
      "the help has gone",
      (game) => game.set({ helpAtHand: true }).regime("hospice").set({ helpAtHand: false }),
      "No help is at hand",
    ],
  ])("%s", (_, change, reason) => {
    const game = nursed();
    change(game);
    expect(game.days(4).lines()).toContain(`${reason}, so it is plain bed rest from here on`);
    expect([game.daysLeft, game.rolls, spent(game)]).toEqual([24, [], 0]);
  });

  test("a fourth patient names the carer", () => {
    const game = nursed().always(20);
    for (const uuid of ["b", "c", "d"]) game.admit(uuid, "Recovery: 30 days").regime("nursed", uuid);
    expect(game.days(2).lines("d")[1]).toMatch("healer already tends 3 patients");
    expect([game.kitUses, game.lines("healer")[1]]).toEqual([[7], expect.stringContaining("fighter, b, c")]);
  });

  test("the gold runs out", () => {
    const game = hurt({ helpAtHand: true }, { vitals: { copper: 550 } }).regime("hospice");
    expect([game.days(4).daysLeft, game.me.vitals.copper, game.status.regime]).toEqual([23, 150, "hospice"]);
    expect(game.lines().slice(1)).toEqual([
      "Spends 2 days in the hospice, for 4 gp",
      "Cannot pay the hospice’s 2 gp a day, so it is plain bed rest from here on",
      "Rests in bed for 2 days",
    ]);
  });
});

test("a hidden carer or patient is not named on the other's card", () => {
  const byStranger = hurt({}, {}, { hidden: true }).regime("nursed").always(20).days(2);
  expect(byStranger.lines()).toContain("Is nursed by Someone for 2 days; 1 use of healers-kit");
  const ofStranger = hurt({}, { hidden: true }).regime("nursed").always(20).days(2);
  expect(ofStranger.lines("healer")).toContain("Sets aside 2 days to nurse Someone, with no other work");
});

describe("work", () => {
  const startWork = (game, uuid) =>
    game.play({ type: "action", action: "startProject", inputs: { craftItem: "Item.longsword" } }, uuid);
  const checksOf = (game, uuid) => game.creatures[uuid].state.crafting.projects[0].log.length;
  const workshop = (keywords) => {
    const game = hurt({ crafting: "on" }, {}, {}, keywords);
    // A check that only just misses neither finishes nor spoils the work.
    game.unscripted = ({ dc }) => dc - 1;
    return startWork(startWork(game, "fighter"), "healer");
  };

  test("waits for patient and carer, who get the days that are left after the care", () => {
    const game = workshop("Recovery: 6 days").regime("nursed").days(3);
    expect([checksOf(game, "fighter"), checksOf(game, "healer")]).toEqual([0, 0]);
    expect(game.days(5).lines("healer")).toContain("Sets aside a day to nurse fighter, with no other work");
    expect([checksOf(game, "fighter"), checksOf(game, "healer")]).toEqual([4, 4]);
  });

  test("goes on under a regime that has nothing left to help", () => {
    const game = workshop("Recovery: permanent").regime("nursed").days(3);
    expect([checksOf(game, "fighter"), checksOf(game, "healer"), game.kitUses]).toEqual([3, 3, [10]]);
  });

  test("in training is put back by the days in bed", () => {
    const game = hurt({ training: "on" }, {}, { level: 7 }, "Recovery: 6 days");
    const ends = () => game.me.state.training.courses[0].ends / DAY;
    game.act("trainLevel", { mentor: "healer" }).regime("bed-rest");
    expect([ends(), game.days(10) && ends()]).toEqual([35, 39]);
    expect(game.lines().join()).toMatch(/waits.*6 of 35/);
  });
});

describe("against infection", () => {
  const exposed = (regime) => hurt({ helpAtHand: true }, {}, {}, "Exposed: 12. Recovery: 30 days").regime(regime);

  test("bed rest gives advantage in Pass Days, on both kinds of save", () => {
    const game = exposed("bed-rest").roll(1, 20).days(2);
    expect(game.rolls).toEqual(Array(2).fill({ type: "save", ability: "con", dc: 12, advantage: true }));
    expect(game.sleep().journal.prompts[0].roll).toEqual({ type: "save", ability: "con", dc: 12 });
  });

  test("a hospice lets none start, though one that has started runs its course", () => {
    expect(exposed("hospice").days(5).rolls).toEqual([]);
    const game = exposed("hospice").nights(1).roll(1, 1).days(2);
    expect([game.stage, spent(game)]).toEqual(["fever", 400]);
  });
});

test("Undo All gives back the Recovery, the gold, the kit and the clock, and keeps the regimes", () => {
  const game = hurt({ helpAtHand: true })
    .regime("nursed")
    .admit("rogue", "Recovery: 9 days")
    .regime("hospice", "rogue");
  const before = copy(game.play([], "healer").creatures);
  game.always(12).days(20).undo();
  expect([game.now, game.creatures]).toEqual([0, before]);
});

describe("the preview", () => {
  const SHEETS = { fighter: { saves: { con: 2 }, checks: {} }, healer: { saves: {}, checks: { med: 6 } } };
  function forecast(game, days, sheets = SHEETS) {
    const standing = { creature: game.me, journal: game.journal, world: game.world };
    const bonusesOf = (uuid) => ({ advantage: [], ...sheets[uuid] });
    const foreseen = forecastDays(standing, daysFor(game, days).fighter, bonusesOf, () => true);
    return Object.fromEntries(foreseen.map(({ note, chance = "certain" }) => [say(note.text), chance]));
  }
  const chanceOf = (lines, words) => Object.entries(lines).find(([text]) => text.includes(words))?.[1];

  test("is the card itself where no dice are rolled", () => {
    const game = hurt({ helpAtHand: true }, { vitals: { copper: 550 } }, {}, "Recovery: 6 days").regime("hospice");
    const lines = forecast(game, 9);
    expect(lines).toEqual(
      Object.fromEntries(
        game
          .days(9)
          .lines()
          .map((line) => [line, "certain"]),
      ),
    );
  });

  test("gives the chance of healing in time by the carer's own Medicine", () => {
    const game = hurt({}, {}, {}, "Recovery: 4 days").regime("nursed");
    // Both checks must pass, and each does on a 6.
    expect(chanceOf(forecast(game, 2), "heals")).toBeCloseTo(0.75 ** 2, 1);
    expect(chanceOf(forecast(game, 2), "Is nursed by healer for 2 days")).toBe("certain");
    expect(chanceOf(forecast(game, 3), "heals")).toBe("certain");
  });

  test("gives the chance of each turn that an infection can take", () => {
    const game = hurt({}, {}, {}, "Exposed: 13. Recovery: 30 days").nights(1).treat("dress");
    const lines = forecast(game, 2);
    // Each save is an even chance.
    expect(chanceOf(lines, "no longer infected")).toBeCloseTo(0.25, 1);
    expect(chanceOf(lines, "brings on a fever")).toBeCloseTo(0.25, 1);
  });

  test.each([1, 2, 3, 4, 5, 6])("runs trials that tell what the card does, on the dice of seed %i", (seed) => {
    const game = hurt({ preset: "grit" }, { vitals: { hp: 9 } }, {}, "Exposed: 15. Recovery: 9 days").regime("nursed");
    game.injure("Surgery(12/2). Recovery: 5 days").sleep();
    const dice = (luck) => () => ({ total: 1 + luck.below(20), natural: 10 });
    const [event, host] = [daysFor(game, 20).fighter, withDice(() => true, dice(chance(seed)))];
    const tried = tryDays(copy(game.me), copy(game.journal), game.world, event, host);
    const known = new Set(game.journal.records.flatMap(({ notes }) => notes.map(({ text }) => say(text))));
    game.unscripted = dice(chance(seed));
    const told = game.play(event).journal.records.flatMap(({ notes }) => notes.map(({ text }) => say(text)));
    expect(new Set([...known, ...tried.map(({ text }) => say(text))])).toEqual(new Set(told));
  });

  test("warns of a death however unlikely it is", () => {
    const game = hurt({}, {}, {}, "Exposed: 5. Recovery: 30 days").nights(1);
    expect(chanceOf(forecast(game, 8), "would be fatal")).toBeLessThan(0.02);
  });
});

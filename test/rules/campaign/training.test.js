import { expect, test } from "vitest";
import { LEVELLED, XP_EARNED, XP_TYPED } from "../../../src/rules/campaign/training/training.ts";
import { training } from "../../../src/rules/campaign/training/training.ts";
import { DAY, expectRefused, Game, sayAll } from "../support.js";

const start = (level = 4, mentorLevel = 7, settings = {}) =>
  new Game({ training: "on", ...settings }, { level }, { level: mentorLevel });
const course = (game) => game.me.state.training.courses[0];
const shown = (game) => sayAll(training.display.panels(game.subject.view(training))).join("|");
const level = (game, to, name = "Fighter") =>
  Object.assign(game.me, { level: to }) && game.tell(LEVELLED, { from: to - 1, to, name, identifier: name });
const MENTOR = { mentor: "healer" };

test("experience is held until a safe long rest, and Undo holds it again", () => {
  const game = start().tell(XP_EARNED, { amount: 300 }).tell(XP_EARNED, { amount: 200 });
  expect(game.rest("short").sleep({ unsafe: true }).me.edits).toBeUndefined();
  expect([game.sleep().me.edits, game.me.state.training.held]).toEqual([{ xp: 500 }, 0]);
  expect([game.undo().me.edits, game.me.state.training.held]).toEqual([undefined, 500]);
  expect(game.passDays(3).me.edits).toEqual({ xp: 500 });
});

test("a typed total includes what is held, however often it is typed", () => {
  const game = start().tell(XP_TYPED, { amount: 300 }).tell(XP_TYPED, { amount: 300 });
  expect([game.me.state.training.held, game.card]).toEqual([300, expect.stringMatching("counted already")]);
  expect(game.tell(XP_EARNED, { amount: 300 }).tell(XP_TYPED, { amount: 650 }).me.state.training.held).toBe(650);
});

test("training stands still while the character is dead or down, and then goes on", () => {
  const game = start()
    .act("trainLevel", MENTOR)
    .wait(5 * DAY);
  game.me.statuses.push("dead");
  expect(game.play().passDays(60).me.state.training.earned).toEqual([]);
  game.me.statuses = [];
  expect(game.play().wait(29 * DAY).me.state.training.earned).toEqual([]);
  expect(game.wait(DAY).me.state.training.earned).toHaveLength(1);
});

test.each([
  [1, MENTOR, 14],
  [4, MENTOR, 35],
  [3, {}, 120],
  [4, {}, 150],
])("from level %i with %j it takes %i days", (from, inputs, days) => {
  const game = start(from)
    .act("trainLevel", inputs)
    .passDays(days - 1);
  expect(game.card).toContain(`Trains for level ${from + 1} (Fighter): ${days - 1} of ${days} days`);
  expect(game.passDays(1).card).toContain("and may take it");
  expect(level(game, from + 1).card).toContain("as trained");
});

test.each([
  [2, 7, {}, /only from level 3/],
  [4, 6, MENTOR, /must be of level 7 or higher/],
  [4, 9, { ...MENTOR, trainingNewClass: "Wizard" }, /no levels in Wizard/],
  [4, 9, { mentorName: "Old Tom", mentorLevel: 6 }, /Old Tom is not/],
  [4, 9, { mentorName: "Old Tom", mentorLevel: 99 }, /from 1 to 30/],
  [4, 9, { mentor: "fighter" }, /another creature/],
  [4, 9, { trainingClass: "other" }, /Name the new class/],
])("level %i with a mentor of %i, %j, is refused", (from, mentor, inputs, words) => {
  const game = start(from, mentor);
  expectRefused(game, () => game.act("trainLevel", inputs), words);
});

test("it needs the experience, where the world counts it", () => {
  const game = start();
  game.readings.fighter.experience = { points: 6499 };
  expectRefused(game, () => game.act("trainLevel"), /takes 6500 XP, and fighter has 6499/);
});

test("a mentor once taken teaches up to their own level, with their renown beside them", () => {
  const game = start(4, 7, { renown: "on" });
  for (const to of [5, 6, 7]) level(game.act("trainLevel", MENTOR).wait(7 * to * DAY), to);
  expect(game.card).toContain("as trained");
  expect(shown(game)).toMatch(/Mentor, level 7\|Renown 0/);
  expectRefused(game, () => game.act("trainLevel"), /only up to their own level/);
});

test("a level that was not trained for, or is in another class, is warned of", () => {
  expect(level(start(), 5).card).toContain("Has taken level 5 (Fighter) without training");
  expect(
    level(
      start()
        .act("trainLevel")
        .wait(150 * DAY),
      5,
      "Rogue",
    ).card,
  ).toContain("without training");
});

test("a pause stops the count, and a fight or an unsafe rest costs the self-taught one day", () => {
  const game = start()
    .act("trainLevel")
    .wait(10 * DAY);
  game
    .act("pauseTraining", {}, course(game).id)
    .wait(500 * DAY)
    .act("resumeTraining", {}, course(game).id);
  expect(shown(game)).toContain("10 of 150 days");
  expect(shown(game.fight().endCombat().sleep({ unsafe: true }))).toContain("9 of 150 days");
});

test("another proficiency takes the GM's time and gold", () => {
  const game = start();
  const inputs = { trainingTrait: "languages:elvish", trainingDays: 10, trainingCost: 50 };
  expectRefused(game, () => game.act("trainProficiency", { ...inputs, trainingCost: 1001 }), /costs 1001 gp/);
  game.act("trainProficiency", inputs).wait(4 * DAY);
  expect(game.act("stopTraining", {}, course(game).id).me.vitals.copper).toBe(100_000 - 2000);
  expect(game.act("trainProficiency", inputs).passDays(10).me.edits).toEqual({ "trait.languages:elvish": 1 });
});

import { expect, test } from "vitest";
import { DAY, expectRefused, Game, kit } from "../../support.js";

const ROW = "Weaken: 7. Movement: Crippled. Mind: Impaired. Recovery: 30 days. Surgery(15/3). Terminal: 2 days";
const patient = (me, healer) =>
  new Game({ wounds: "on", bleeding: "wounds", injuries: "on", injuryOnFall: false }, me, healer).injure(ROW);
const operate = (game, ...totals) => totals.reduce((each, total) => each.roll(total).treat("surgery"), game);
const attempt = (game) => game.me.state.injuries.injuries[0].attempt;

test("each check takes an hour and a kit use, with `medicine` off", () => {
  const game = operate(patient(), 15, 14);
  expect([game.healer.gear[0].uses, game.journal.records.at(-1).notes[0].seconds]).toEqual([8, 7200]);
  expect([game.rolls[0].dc, game.injury.needsSurgery]).toEqual([15, true]);
});

test("success returns half the Weaken, eases each grade once, ends Terminal and lets it heal", () => {
  const game = operate(patient(), 15, 15, 15);
  expect([game.subject.maxHp, game.hp, game.injury.diesAt]).toEqual([36, 40, null]);
  expect(game.me.state.injuries.injuries[0].grades).toEqual({ movement: 2, mind: 1 });
  expectRefused(game, () => game.treat("surgery"), /nothing for it to do/);
  expect(game.wait(30 * DAY).status).toMatchObject({ injuries: [], prompts: [] });
});

test("a miss by 5 is a wound that does not bleed", () => {
  expect(operate(patient(), 11).status.openWounds).toBe(0);
  expect(operate(patient(), 10).status).toMatchObject({ openWounds: 1, bleeding: false });
});

test("three misses end the attempt, force a save, and need a long rest", () => {
  const game = operate(patient(), 15, 14, 14, 14);
  expect([game.prompts, game.answer(12).hp]).toEqual([["surgery-shock 12"], 40]);
  expectRefused(game.rest("short"), () => game.treat("surgery"), /long rest/);
  expect(attempt(operate(game.rest(), 15))).toMatchObject({ successes: 1, misses: 0 });
});

test("failing that save leaves the patient at 0 and dying, even one who was stable", () => {
  expect(operate(patient(), 14, 14, 14).answer(11).hp).toBe(0);
  expect(operate(patient({ vitals: { hp: 0 }, statuses: ["stable"] }), 14, 14, 14).answer(11).me.statuses).toEqual([]);
});

test.each([
  [{ proficiencies: [] }, /not proficient/],
  [{ gear: [kit("herbalists-kit")] }, /no kit/],
  [{ vitals: { hp: 0 } }, /no state/],
])("a surgeon with %j is refused", (healer, words) => {
  const game = patient({}, healer);
  expectRefused(game, () => game.treat("surgery"), words);
});

test("not in combat, and not once time has run out", () => {
  const game = patient().fight();
  expectRefused(game, () => game.treat("surgery"), /in combat/);
  expectRefused(game.endCombat().wait(2 * DAY), () => game.treat("surgery"), /too late/);
});

test("an assistant gives advantage, and an improved kit its bonus", () => {
  const game = patient({}, { gear: [kit("surgeons-kit-2")] })
    .roll(15)
    .treat("surgery", { assistant: true });
  expect(game.rolls[0]).toMatchObject({ advantage: true, bonus: 2, by: "healer" });
});

test("a healing spell of level 3 or more is one success, once", () => {
  const game = operate(patient(), 15);
  expect([2, 3, 3].map((level) => attempt(game.heal(1, level)).successes)).toEqual([1, 2, 2]);
});

test("a spell does not finish surgery on what has become permanent", () => {
  const game = operate(patient(), 15, 15)
    .wait(30 * DAY)
    .answer("survive")
    .answer("permanent");
  expect(game.heal(1, 3).subject.maxHp).toBe(33);
});

test.each([
  ["apprentice", 4, 10],
  ["surgeon", 7, 50],
  ["master", 10, 250],
])("a hired %s has +%i for %i gp", (surgeon, bonus, fee) => {
  const game = patient().roll(15, 15).treat("hireSurgeon", { surgeon }).treat("hireSurgeon");
  expect([game.rolls[1].formula, game.me.vitals.copper]).toEqual([`1d20 + ${bonus}`, 100_000 - fee * 100]);
  const poor = patient({ vitals: { copper: fee * 100 - 1 } });
  expectRefused(poor, () => poor.treat("hireSurgeon", { surgeon }), /costs/);
});

test("Inspiration rerolls a check, even a hired surgeon's, at no further cost", () => {
  const game = Object.assign(patient(), { inspiration: 1 }).roll(5).treat("hireSurgeon");
  expectRefused(game, () => game.treat("hireSurgeon"), /accept or reroll/);
  expect(attempt(game.roll(15).answer("reroll"))).toMatchObject({ successes: 1, misses: 0 });
  expect([game.inspiration, game.status.openWounds, game.me.vitals.copper]).toEqual([0, 0, 99_000]);
});

const cardsOf = ({ journal }) => [...new Set(journal.records.slice(1).map(({ card }) => card))];

test("an attempt's checks, its reroll and its spell share one card, and the next attempt has another", () => {
  const game = operate(Object.assign(patient(), { inspiration: 1 }), 14)
    .roll(15)
    .answer("reroll")
    .heal(1, 3);
  expect([attempt(game).successes, cardsOf(game).length]).toEqual([2, 1]);
  operate(operate(game, 14, 14, 14).answer(12).rest(), 15);
  expect(new Set(game.journal.records.filter(({ logged }) => logged).map(({ card }) => card)).size).toBe(2);
});

test("two users who press for the same check make it once", () => {
  const game = patient().roll(15).treat("surgery", { checkNumber: 1 });
  expectRefused(game, () => game.treat("hireSurgeon", { checkNumber: 1 }), /just made that check/);
  expect(attempt(game.roll(15).treat("surgery", { checkNumber: 2 })).successes).toBe(2);
});

test("a surgeon who is in a fight cannot operate on somebody who is not", () => {
  const game = patient({}, { moment: { combat: "elsewhere", phase: 2 } });
  expectRefused(game, () => game.treat("surgery"), /healer is in combat/);
});

test("Undo turns the clock back by the checks that it takes, and no others", () => {
  const game = operate(patient(), 15, 15, 15).wait(3 * 3600);
  const checks = game.journal.records.slice(1);
  game.spans = checks.map(({ id, card }, i) => ({ card, record: id, from: i * 3600, to: (i + 1) * 3600 }));
  game.undo(checks[1]);
  expect([game.now, attempt(game).successes, game.healer.gear[0].uses]).toEqual([3600, 1, 9]);
});

test("undoing the first check while a reroll is on offer does not block surgery", () => {
  const game = operate(Object.assign(patient(), { inspiration: 1 }), 15, 5);
  game.undo(game.journal.records.at(-2)).answer("accept");
  expect(operate(game, 15).refusal).toBeUndefined();
});

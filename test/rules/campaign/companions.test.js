import { expect, test } from "vitest";
import { companions } from "../../../src/rules/campaign/companions/companions.ts";
import { Subject } from "../../../src/rules/engine/subject.ts";
import { DAY, expectRefused, Game, say } from "../support.js";

/** The creature under test is a d8 beast with 2 Hit Dice and 11 hit points, and the healer its owner. */
function tame({ int = 4, con = 12, level = 1, size = 2, ...inputs } = {}) {
  const game = new Game({ companions: "on" }, { npc: true, maxHp: 11, hitDie: 8, scores: { int, con } }, { level });
  game.readings.fighter.stats = { size };
  return game.act("tameCompanion", { companionOwner: "healer", ...inputs });
}
const levelUp = (game, level) => Object.assign(game.healer, { level }) && game.play([], "healer");
const tricks = (game) => game.me.state.companions.tricks.map(({ trick }) => trick);
const paid = (game) => 100_000 - game.healer.vitals.copper;

test.each([
  [1, 0],
  [3, 1],
  [4, 2],
  [10, 5],
  [14, 5],
])("Intelligence %i starts with %i Simple tricks", (int, count) => {
  const game = tame({ int, size: 3 });
  for (let i = 0; i < 7; i++) game.act("pickTrick");
  expect([tricks(game).length, paid(game)]).toEqual([count, 0]);
});

test("it knows no more tricks than its Intelligence, which Enlighten raises once", () => {
  const game = tame({ int: 2 }).act("grantTrick", { trick: "fetch" }).act("grantTrick", { trick: "enlighten" });
  expect(game.modifiers).toEqual([{ kind: "score", ability: "int", value: 2 }]);
  expectRefused(game, () => game.act("teachTrick", { trick: "enlighten" }), /cannot be/);
  game.act("grantTrick", { trick: "work" }).act("grantTrick", { trick: "come" });
  expectRefused(game, () => game.act("teachTrick", { trick: "find" }), /Intelligence score of 4/);
});

test.each([
  [4, "fetch", 13],
  [4, "attack", 39],
  [10, "work", 10],
  [30, "come", 1],
  [30, "hunt", 3],
])("at Intelligence %i, %s takes %i days, with upkeep", (int, trick, days) => {
  const game = tame({ int }).act("teachTrick", { trick });
  expect([paid(game), tricks(game.wait(days * DAY - 1))]).toEqual([days * 100, []]);
  expect(tricks(game.wait(1))).toEqual([trick]);
});

test("passing days teaches it, in one line", () => {
  const game = tame().act("teachTrick", { trick: "fetch" });
  expect(game.passDays(7).card).toBe("Practises Fetch: 6 days to go|");
  expect(game.passDays(7).card).toBe("Learns Fetch|");
});

test("upkeep must be there, and comes back for days not used or by Undo", () => {
  const game = tame().act("teachTrick", { trick: "fetch" });
  expect(paid(game.undo())).toBe(0);
  game.act("teachTrick", { trick: "fetch" }).wait(3 * DAY);
  expect(paid(game.act("stopLesson", {}, game.me.state.companions.lessons[0].id))).toBe(300);
  game.healer.vitals.copper = 1200;
  expectRefused(game, () => game.act("teachTrick", { trick: "fetch" }), /costs 13 gp, and healer has 12 gp/);
  expect(game.act("grantTrick", { trick: "hunt" }).act("teachTrick", { trick: "fetch" }).card).toContain("0 gp in all");
  expect(game.subject.fact("forages")).toBe(true);
});

test("tricks have their effects", () => {
  const game = tame({ int: 10 });
  expectRefused(game, () => game.act("pickTrick", { trick: "ride" }), /a size larger than healer/);
  for (const trick of ["perform", "attack", "help", "find"]) game.act("grantTrick", { trick });
  game.act("grantTrick", { trick: "talent", trickTalent: "tool:thief" });
  expect(game.penalties).toEqual({ Attack: "+2 to attacks" });
  expect(companions.queries.grants(game.subject.view(companions))).toEqual({ "skills:prf": 1, "tool:thief": 1 });
  expect(game.subject.riders({ tags: ["check", "skill.sur"] })).toMatchObject([{ id: "companion-find" }]);
  const helps = () => new Subject(game.healer, game.world).riders({ tags: ["attack"] });
  expect(helps()).toMatchObject([{ modifiers: [{ kind: "advantage", on: "attack" }] }]);
  game.hit(11);
  expect(helps()).toEqual([]);
});

test("it grows at its owner's 3rd level and each odd one after, once for each", () => {
  const game = tame();
  expect([2, 3, 4, 5, 4, 5, 9].map((level) => levelUp(game, level).me.maxHp)).toEqual([11, 17, 17, 23, 23, 23, 35]);
  expect([game.hp, game.me.edits]).toEqual([35, { hitDice: 4, hpBonus: 4, maxHp: 24 }]);
  expect([game.undo().me.maxHp, game.hp, game.me.edits.hitDice]).toEqual([23, 23, 2]);
});

test.each([
  [0, 4],
  [1, 6],
  [2, 8],
  [3, 10],
  [4, 11],
  [5, 11],
])("size %i has %i Hit Dice by 19th level", (size, dice) => {
  const game = tame({ size, level: 19 });
  expect([2 + game.me.edits.hitDice, game.me.maxHp]).toEqual([dice, 11 + (dice - 2) * 5 + 9]);
});

test("the caps are the GM's, a low Constitution costs nothing, and growth can start from now", () => {
  expect(levelUp(tame({ size: 5 }).set({ companionHuge: 3 }), 7).me.edits.hitDice).toBe(1);
  expect(levelUp(tame({ con: 1 }).set({ companionMedium: 3 }), 7).me.maxHp).toBe(12);
  expect(levelUp(tame({ level: 5, companionCatchUp: false }), 7).me.maxHp).toBe(17);
});

test("a level at which it does not grow leaves no card", () => {
  const game = tame();
  expect(levelUp(game, 2).journal.records).toHaveLength(1);
});

test("it needs an owner, and once released grows no more", () => {
  const game = tame().act("releaseCompanion");
  expect([levelUp(game, 5).me.maxHp, game.healer.state.companions.pets]).toEqual([11, []]);
  expectRefused(game, () => game.act("tameCompanion", { companionOwner: "fighter" }), /Choose its owner/);
});

test("its owner's card names a companion that has no token", () => {
  const game = new Game({ companions: "on" }, { npc: true, name: "Wolf", hidden: true });
  game.act("tameCompanion", { companionOwner: "healer" });
  expect(say(game.journals.healer.records[0].notes[0].text)).toBe("Has Wolf as a companion");
});

test("the owner's players own it from its taming to its release", () => {
  const game = new Game({ companions: "on" }, { npc: true });
  const players = (...lacking) => ["ann", "bob"].map((id, i) => ({ id, lacks: lacking[i] }));
  game.readings.healer.players = players(0, 1);
  game.readings.fighter.players = players(2, 3);
  game.act("tameCompanion", { companionOwner: "healer", companionCatchUp: false });
  expect(game.me.edits).toEqual({ "ownership.ann": 2 });
  game.readings.fighter.players = players(0, 3);
  expect(game.act("releaseCompanion").me.edits).toBeUndefined();
});

test("a dead companion learns nothing, and its lesson goes on if it is raised", () => {
  const game = tame()
    .act("teachTrick", { trick: "fetch" })
    .wait(3 * DAY);
  game.me.statuses.push("dead");
  expect(tricks(game.play().passDays(30))).toEqual([]);
  game.me.statuses = [];
  expect([tricks(game.play().wait(9 * DAY)), tricks(game.wait(DAY))]).toEqual([[], ["fetch"]]);
});

test("growth for several levels at once is one line", () => {
  expect(tame({ level: 7 }).card).toMatch(
    /tricks to pick\|Gains 3 Hit Dice and 18 hit points\|For its owner's levels 3, 5, 7: [^|]*$/,
  );
});

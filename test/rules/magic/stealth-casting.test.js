import { expect, test } from "vitest";
import { cards, cast, casters, faceOff, held, reply, stages } from "./support.js";
import { expectRefused, say } from "../support.js";

/** The watcher's passive Perception is 13. */
const watched = (me, watcher, more, ...where) =>
  faceOff(casters({ "stealth-casting": "on", ...more }, me, { scores: { wis: 16 }, ...watcher }), ...where);
const hide = (game, totals, rest) =>
  totals.reduce((each, total) => reply(each, total), cast(game, { stealth: [], ...rest }));
const isNoticed = (game) => /is noticed by healer/.test(game.card);

test.each([
  ["verbal", { int: 18 }, { ability: "int" }],
  ["verbal", { int: 10 }, { ability: "dex", skill: "ste" }],
  ["somatic", { int: 18 }, { ability: "dex", skill: "ste" }],
  ["material", { int: 18 }, { ability: "dex", skill: "slt" }],
])("a %s component with %o takes %o, with advantage where the scene helps", (component, scores, roll) => {
  for (const advantage of [true, false]) {
    const game = cast(watched({ scores }), { components: [component], stealth: advantage ? [component] : [] });
    expect(game.journal.prompts.map((prompt) => prompt.roll)).toEqual([{ type: "check", dc: 0, advantage, ...roll }]);
  }
});

test.each([
  [[13, 13, 13], [], false],
  [[12, 20, 20], [], true],
  [[20, 12, 20], [], true],
  [[20, 20, 12], [], true],
  [[12, 20, 20], ["deafened"], false],
  [[20, 12, 12], ["blinded"], false],
  [[1, 1, 1], ["incapacitated"], false],
])("%o before a watcher who is %o is noticed: %s", (totals, statuses, noticed) => {
  const game = hide(watched({}, { statuses }), totals);
  expect([isNoticed(game), stages(game)]).toEqual([noticed, ["ready"]]);
});

test("allies and those far off do not watch, unless they are its targets", () => {
  expect(isNoticed(hide(watched({}, {}, {}, 65), [1, 1, 1]))).toBe(false);
  expect(isNoticed(hide(watched({}, {}, {}, 5, { side: 1 }), [1, 1, 1]))).toBe(false);
  expect(isNoticed(hide(watched({}, {}, {}, 65), [1, 1, 1], { targets: ["healer"] }))).toBe(true);
});

test("only the GM learns of a hidden watcher, or of passive Perception", () => {
  const { notes } = hide(watched({}, { hidden: true, npc: true }), [1, 1, 1]).journal.records[0];
  expect(notes.slice(-2).map(({ text, gmOnly }) => [say(text), !!gmOnly])).toEqual([
    ["fireball seems to go unnoticed", false],
    ["Passive Perception: healer 13 (notices)", true],
  ]);
});

test("players hear of an NPC's spell only if they notice it", () => {
  const told = (total) => cards(hide(watched({ npc: true }).roll(total, 20, 20), []), "fighter", true);
  expect([told(13), told(12)]).toEqual(["", "A spell is noticed by healer"]);
});

test("a spell that is cast openly, or has no components, takes no check", () => {
  expect(stages(cast(watched()))).toEqual(["ready"]);
  expect(held(hide(watched(), [], { components: [] }))).toMatchObject([{ stage: "ready", unaware: ["healer"] }]);
});

test("it comes before the spell check, and one who missed it cannot answer", () => {
  const all = (total) => hide(watched({}, {}, { "spell-checks": "dc", "spell-duels": "on" }), [total, 20, 20]);
  expect(all(13).prompts).toEqual(["spell-check"]);
  expect([stages(reply(all(13), 15)), stages(reply(all(12), 15))]).toEqual([["ready"], ["spell-duels"]]);
});

test("the action holds for the next spell only, and is for those who have spells", () => {
  const game = watched().act("castUnnoticed", { behindCover: "yes" });
  expect(game.me.state["stealth-casting"]).toEqual({ armed: true, helped: [{ id: "material" }] });
  expect(cast(game).me.state["stealth-casting"].armed).toBe(false);
  const fighter = watched({ spells: [] });
  expectRefused(fighter, () => fighter.act("castUnnoticed"), "fighter has no spells.");
});

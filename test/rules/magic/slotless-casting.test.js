import { expect, test } from "vitest";
import { castPaid } from "../../../src/rules/magic/casts/stages.ts";
import { castingLevel, componentsLeft, memorizeRefusal, memoryOf } from "../../../src/rules/magic/slotless-casting.ts";
import { casters, paid, spell, viewOf, whyNot } from "./support.js";
import { expectRefused, say } from "../support.js";

const POUCH = { id: "pouch", identifier: "component-pouch", quantity: 1, price: 2500 };

function slotless(me, magic, more) {
  const game = casters({ "slotless-casting": "on", ...more }, me);
  game.readings.fighter.magic = { inventory: [POUCH], ...magic };
  return game;
}

const cast = (game) => game.tell(castPaid, { cast: paid(game, "fighter"), held: false });
const left = (game) => componentsLeft(viewOf(game));
const many = (count, rest) => Array.from({ length: count }, (_, i) => spell(`spell${i}`, rest));

test.each([
  [1, 1],
  [3, 3],
  [9, 9],
  [14, 9],
])("a caster of level %i casts at level %i", (casterLevel, level) => {
  expect(castingLevel(viewOf(slotless({ casterLevel })))).toBe(level);
});

test("a spell may be of any level up to the caster's own, as that stands now", () => {
  const game = slotless({}, {}, { thresholds: "on" });
  expect(whyNot(game, "polymorph", { level: 4 })).toBeUndefined();
  expect(whyNot(game, "geas", { level: 5 })).toBe("fighter cannot cast geas: it is of level 5, and the limit is 4.");
  expect(whyNot(game.hit(10), "polymorph", { level: 4 })).toMatch("the limit is 3");
});

test.each([
  [{ cleric: 4 }, 6],
  [{ druid: 4 }, 6],
  [{ wizard: 4 }, 8],
  [{ wizard: 1, cleric: 3 }, 6],
  [{}, 8],
])("%o memorizes %i spells", (levels, limit) => {
  const classes = Object.entries(levels).map(([identifier, count]) => ({ identifier, levels: count }));
  expect(memoryOf(viewOf(slotless({}, { classes }))).limit).toBe(limit);
});

test("the GM says which classes are divine", () => {
  expect(memoryOf(viewOf(slotless({}, {}, { divineClasses: " Wizard; bard" }))).limit).toBe(6);
});

test("a spell must be memorized, unless it is a ritual, takes no slot or is an NPC's", () => {
  expect(whyNot(slotless(), "web", { prepared: "no" })).toBe("fighter has not memorized web. Mark it as prepared.");
  expect([
    whyNot(slotless(), "alarm", { prepared: "no", ritual: true }),
    whyNot(slotless(), "web", { prepared: "no", slotted: false }),
    whyNot(slotless({ npc: true }, { inventory: [] }), "web", { prepared: "no" }),
  ]).toEqual([undefined, undefined, undefined]);
});

test("no more can be memorized than there is room for", () => {
  const holding = (count) => slotless({}, { spells: [...many(count), ...many(3, { prepared: "always" })] });
  const refusal = (count) => memorizeRefusal(viewOf(holding(count)), spell("web", { prepared: "no" }));
  expect([refusal(7), whyNot(holding(8), "spell0")]).toEqual([undefined, undefined]);
  expect(say(refusal(8))).toBe("fighter cannot memorize web: the limit is 8 spells (level 4 × 2).");
  expect(whyNot(holding(9), "spell0")).toMatch("has 9 spells memorized and room for 8");
});

test("a pouch lasts ten spells, and then the cast is refused until another is bought", () => {
  const game = slotless({ vitals: { copper: 4999 } });
  for (let spells = 1; spells <= 10; spells++) expect(left(cast(game))).toBe(10 - spells);
  expect(game.journal.records.length).toBe(3);
  expect(whyNot(game, "fireball")).toMatch("without a component pouch");
  expect([left(game.act("buyComponents")), game.me.vitals.copper, left(cast(game))]).toEqual([10, 2499, 9]);
  expectRefused(game, () => game.act("buyComponents"), /25 gp/);
});

test.each([{ priced: true }, { components: ["verbal"] }])("%o takes nothing from a pouch", (rest) => {
  expect(left(cast(slotless({}, { spells: [spell("fireball", rest)] })))).toBe(10);
  expect(whyNot(slotless({}, { inventory: [] }), "fireball", rest)).toBeUndefined();
});

test("bought components are materials enough for a spell check", () => {
  const game = slotless({}, { inventory: [], focus: false }, { "spell-checks": "dc" });
  expect(whyNot(game.act("buyComponents"), "fireball")).toBeUndefined();
});

import { expect, test } from "vitest";
import { built, fighter, hurt, speeds } from "./bodies.js";

const DRAGON = { walk: 40, climb: 40, fly: 80 };
const dragon = (creature, settings) => built("quadruped", { wings: true, creature }, settings);
const limb = (place, grade) => `Place: ${place}. Movement: ${grade}`;

test("an adult red dragon with a Crippled leg walks 15 and flies 80", () => {
  const game = hurt(dragon(), limb("left leg", "Crippled"));
  expect(speeds(game, DRAGON)).toEqual({ walk: 15, climb: 15, fly: 80 });
  expect(game.penalties["Movement: Impaired"]).toMatch(/5 ft \(except flying\)/);
});

test.each([
  ["humanoid", [25, 10, 5]],
  ["bird", [25, 10, 5]],
  ["quadruped", [25, 25, 10]],
  ["many-legged", [25, 25, 10]],
])("a %s with a speed of 30 walks %j by its leg's grade", (plan, expected) => {
  const walk = (grade) => speeds(hurt(built(plan), limb("leg", grade)), { walk: 30 }).walk;
  expect(["Impaired", "Damaged", "Crippled"].map(walk)).toEqual(expected);
});

test.each([
  [[limb("wing", "Impaired")], { walk: 40, climb: 40, fly: 75 }],
  [[limb("wing", "Damaged")], { walk: 40, climb: 40, fly: 35 }],
  [[limb("wing", "Crippled")], { walk: 40, climb: 40, fly: 0 }],
  [[limb("chest", "Crippled")], { walk: 5, climb: 5, fly: 5 }],
  [[limb("wing", "Damaged"), limb("leg", "Impaired")], { walk: 35, climb: 35, fly: 35 }],
  [[limb("head", "Impaired"), limb("leg", "Crippled")], { walk: 15, climb: 15, fly: 75 }],
])("%j leaves a dragon %j", (lines, expected) => {
  expect(speeds(hurt(dragon(), ...lines), DRAGON)).toEqual(expected);
});

test("the card says that a flier falls, once, and onlookers are told", () => {
  const game = hurt(dragon({ airborne: true, npc: true }), limb("left wing", "Crippled"));
  expect(game.journal.records.at(-1).notes.at(-1).public.key).toBe("anatomy.falls");
  expect(game.card).toContain("Can no longer fly, and falls|");
  expect(hurt(game, limb("right wing", "Crippled")).card).not.toContain("falls");
  expect(hurt(dragon(), limb("wing", "Crippled")).card).toContain("falls if it is in the air");
  expect(hurt(dragon(), limb("wing", "Damaged")).card).not.toContain("falls");
  expect(dragon({}, { maiming: "on" }).act("losePart", { part: "left-wing" }).card).toContain("falls");
});

test("hovering and magical flight need no wing, though the trunk's grade slows them", () => {
  const game = hurt(dragon({ floats: true, airborne: true }), limb("wing", "Crippled"));
  expect(game.card).not.toContain("falls");
  expect(speeds(game, DRAGON)).toEqual(DRAGON);
  expect(speeds(hurt(game, limb("chest", "Impaired")), DRAGON).fly).toBe(75);
});

test("the house numbers count", () => {
  const game = hurt(dragon({}, { spareLegGrades: 0 }), limb("leg", "Crippled"));
  expect(speeds(game, DRAGON).walk).toBe(5);
  const penalties = hurt(fighter([], { otherHandPenalty: 3 }), "Place: right arm. Attack: Crippled").modifiers;
  expect(penalties).toContainEqual({ kind: "bonus", on: "attack.oneHanded", value: -3 });
});

import { describe, expect, test } from "vitest";
import { modifiersFor } from "../../../../src/rules/engine/modifiers.ts";
import { anatomy } from "../../../../src/rules/wounds/anatomy/anatomy.ts";
import { limbTag } from "../../../../src/rules/wounds/body/attack-tags.ts";
import { unhinderedHand } from "../../../../src/rules/wounds/body/attacks.ts";
import { gear, say } from "../../support.js";
import { acLost, attack, attacks, built, fighter, hurt, reasons, SHIELD } from "./bodies.js";

const arm = (side, grade) => `Place: ${side} arm. Attack: ${grade}`;
const remarks = (game, tag) => unhinderedHand(game.subject.view(anatomy), [tag]).map(say);
const mayGesture = (game) => !modifiersFor(game.subject.modifierGroups(), ["cast.somatic"]).length;

describe("a right-handed fighter", () => {
  test("with the right arm Crippled throws a javelin at -2, with no disadvantage, and cannot use a greatsword", () => {
    const game = hurt(fighter(), arm("right", "Crippled"));
    expect(attacks(game, "javelin", "greatsword")).toEqual(["-2", "refused"]);
    expect(reasons(game, "javelin")).toEqual([
      "Uses the left hand: the right arm is Crippled: −2 to one-handed attacks",
    ]);
  });

  test("with the left arm Damaged has an unhindered javelin, and disadvantage with the greatsword", () => {
    const game = hurt(fighter(), arm("left", "Damaged"));
    expect(attacks(game, "javelin", "greatsword")).toEqual(["0", "-1 dis"]);
    expect(remarks(game, "attack.oneHanded")).toEqual(["Uses the right hand: the left arm is Damaged"]);
    expect(remarks(game, "attack.twoHanded")).toEqual([]);
  });

  test("who is unhurt is told nothing of hands", () => {
    expect(remarks(fighter(), "attack.oneHanded")).toEqual([]);
  });
});

const ALL = ["longsword", "longsword in both hands", "longbow", "off-hand dagger", "somatic spell"];

test.each([
  ["Impaired", "", ["-1", "-1", "-1", "0", "0"]],
  ["Damaged", "", ["-2", "-1 dis", "-1 dis", "-1 dis", "0"]],
  ["", "Impaired", ["0", "-1", "-1", "-1", "0"]],
  ["", "Crippled", ["0", "refused", "refused", "-1 dis", "0"]],
  ["Damaged", "Impaired", ["-3", "-1 dis", "-1 dis", "-1 dis", "-1"]],
  ["Damaged", "Damaged", ["-1 dis", "-1 dis", "-1 dis", "-1 dis", "-1 dis"]],
])("right arm %j and left arm %j", (right, left, expected) => {
  const lines = [right && arm("right", right), left && arm("left", left)].filter(Boolean);
  expect(attacks(hurt(fighter(), ...lines), ...ALL)).toEqual(expected);
});

test("a shield keeps the weapon in the hurt hand, and gives nothing on a Crippled arm", () => {
  const right = hurt(fighter([SHIELD]), arm("right", "Crippled"));
  expect([attack(right, "javelin"), acLost(right)]).toEqual(["-1 dis", 0]);
  expect(reasons(right, "javelin")[0]).toContain("the right arm is Crippled, a shield is on the left arm");
  right.me.gear[0].equipped = false;
  expect(attack(right, "javelin")).toBe("-2");

  expect(acLost(hurt(fighter([SHIELD]), arm("left", "Damaged")))).toBe(0);
  expect(acLost(hurt(fighter([SHIELD]), arm("left", "Crippled")))).toBe(2);
  expect(acLost(hurt(fighter([SHIELD]), arm("left", "Crippled"), "Place: chest. Attack: Crippled"))).toBe(2);
});

test("a somatic spell needs one arm that is not Crippled", () => {
  const game = hurt(fighter(), arm("right", "Crippled"));
  expect(mayGesture(game)).toBe(true);
  expect(mayGesture(hurt(game, arm("left", "Crippled")))).toBe(false);
  expect(attacks(game, "spoken spell", "unarmed strike", "bite")).toEqual(["0", "0", "0"]);
});

test.each(["head", "chest", "left leg"])("an Attack grade on the %s counts for every attack", (place) => {
  const game = hurt(fighter(), `Place: ${place}. Attack: Damaged`);
  expect(attacks(game, "javelin", "greatsword", "bite", "spoken spell")).toEqual(Array(4).fill("-1 dis"));
});

test("only the worse of an arm's grade and the trunk's counts, and changing hands does not escape the trunk's", () => {
  const mild = hurt(fighter(), "Place: chest. Attack: Impaired", arm("left", "Damaged"), arm("right", "Impaired"));
  expect(attacks(mild, "javelin", "greatsword")).toEqual(["-1", "-1 dis"]);
  expect(attack(hurt(fighter(), "Place: chest. Attack: Damaged", arm("right", "Damaged")), "javelin")).toBe("-1 dis");
});

test("claws take the better arm, or on four legs the worst leg, and a tail attack the tail", () => {
  const troll = hurt(fighter([gear("claws", "weapon", { natural: true })]), arm("right", "Damaged"));
  expect(attack(troll, "claws")).toBe("0");
  expect(attacks(hurt(troll, arm("left", "Impaired")), "claws", "bite", "tail")).toEqual(["-1", "0", "0"]);

  const dragon = hurt(built("quadruped"), "Place: left leg. Attack: Damaged");
  expect(attacks(dragon, "claws", "bite", "tail")).toEqual(["-1 dis", "0", "0"]);
  expect(attacks(hurt(dragon, "Place: tail. Attack: Impaired"), "bite", "tail")).toEqual(["0", "-1"]);
});

test.each([
  ["salamander-tail", false, "attack.tail"],
  ["claw-bite-in-beast-form", true, "attack.claw"],
  ["bite", false, undefined],
  ["pseudopod", false, undefined],
  ["hooves", true, "attack.claw"],
  ["flame-spear", true, "attack.oneHanded"],
  ["dragon-wing-bow", false, "attack.oneHanded"],
])("%s is known by its identifier, whatever type of weapon it is listed as", (identifier, natural, tag) => {
  expect(limbTag({ identifier, natural, kind: "weapon", properties: [], mode: "oneHanded" })).toBe(tag);
});

describe("the leading hand", () => {
  const lefty = (items) => fighter(items).act("setLeadingHand", { hand: " Left " });

  test("mirrors the arms, and Undo takes it back", () => {
    const game = lefty();
    expect(game.card).toContain("Is now left-handed");
    expect(attack(hurt(lefty(), arm("right", "Crippled")), "javelin")).toBe("0");
    expect(attack(hurt(lefty(), arm("left", "Crippled")), "javelin")).toBe("-2");
    expect(acLost(hurt(lefty([SHIELD]), arm("right", "Crippled")))).toBe(2);
    expect(game.undo().subject.fact("body").leadingHand).toBe("right");
  });

  test.each([
    ["left hand", "sword"],
    ["right hand", "shield"],
    ["head", "sword"],
  ])("decides what an injury to the %s drops", (place, item) => {
    const game = hurt(lefty([gear("sword", "weapon"), SHIELD]), `Place: ${place}. Attack: Crippled. Drop`);
    expect(game.me.gear.filter(({ equipped }) => !equipped).map(({ id }) => id)).toEqual([item]);
  });

  test("gives the weapon up to the other hand, which is then the one that drops it", () => {
    const game = hurt(fighter([gear("sword", "weapon")]), arm("right", "Crippled"), "Place: right hand. Drop");
    expect(game.me.gear[0].equipped).toBe(true);
    expect(hurt(game, "Place: left hand. Drop").me.gear[0].equipped).toBe(false);
  });

  test("is not offered to a creature without arms", () => {
    expect(built("quadruped").act("setLeadingHand", { hand: "left" }).refusal).toMatch(/Leading Hand/);
  });
});

describe("with a lost hand", () => {
  const without = (part, items = [], settings = {}, inputs = {}) =>
    fighter(items, { maiming: "on", ...settings }).act("losePart", { part, ...inputs });

  test.each([{}, { anatomy: "off" }, { injuries: "off" }])("the other does all, under %j", (settings) => {
    const game = without("right-hand", [], settings);
    expect(attacks(game, "javelin", "greatsword", "off-hand dagger")).toEqual(["-2", "refused", "refused"]);
    expect(attack(without("left-hand", [], settings), "javelin")).toBe("0");
    expect(acLost(without("left-arm", [SHIELD], settings))).toBe(2);
  });

  test("the hand that is left attacks with its own grade, and with no penalty once adapted", () => {
    expect(attack(hurt(without("right-hand"), arm("left", "Damaged")), "javelin")).toBe("-3 dis");
    expect(attack(without("right-hand", [], {}, { adapted: true }), "javelin")).toBe("0");
  });

  test("the one hand cannot both bear a shield and attack", () => {
    const game = without("right-hand", [SHIELD]);
    expect([attack(game, "javelin"), acLost(game)]).toEqual(["refused", 0]);
    expect(reasons(game, "javelin")[0]).toContain("the right hand is lost, a shield is on the left arm");
  });
});

import { describe, expect, test } from "vitest";
import { anatomy } from "../../../../src/rules/wounds/anatomy/anatomy.ts";
import { contains, PART_IDS, partAt, siteOf } from "../../../../src/rules/wounds/body/parts.ts";
import { bodyOf, partsOf } from "../../../../src/rules/wounds/body/plans.ts";
import { say } from "../../support.js";
import { attack, attacks, built, fighter, hurt, speeds } from "./bodies.js";

const viewOf = (game) => game.subject.view(anatomy);
const caption = (game) => say(anatomy.display.panels(viewOf(game))[0].summary);
const becomes = (game, plan, wings = false) => Object.assign(game.me, { transformed: true, build: { plan, wings } });

test("each part is found again at its site, and an arm contains only its own hand", () => {
  expect(PART_IDS.map((id) => partAt(siteOf(id)))).toEqual(PART_IDS);
  const inLeftArm = PART_IDS.filter((id) => contains(siteOf("left-arm"), siteOf(id)));
  expect(inLeftArm).toEqual(["left-hand", "left-arm"]);
  expect(contains(siteOf("left-hand"), siteOf("left-arm"))).toBe(false);
  expect(partsOf({ plan: "shapeless", wings: true })).toEqual(["left-wing", "right-wing"]);
});

test("the tab says how a creature is built, and Configure changes that", () => {
  expect(caption(fighter())).toBe("Humanoid, right-handed");
  const game = built("quadruped", { creature: { build: { plan: "quadruped", wings: true, guessed: true } } });
  expect(caption(game)).toBe("Four-legged, winged (a guess)");
  expect(caption(game.act("configure", { bodyPlan: "Many Legged", wings: "no" }))).toBe("Many-legged");
  expect(game.act("configure", { bodyPlan: "centaur" }).refusal).toMatch(/one of default, humanoid/);
  expect(bodyOf(viewOf(game.set({ anatomy: "off" })))).toEqual({
    plan: "humanoid",
    wings: false,
    leadingHand: "right",
  });
});

describe("in another form", () => {
  test("a creature has that form's plan, whatever Configure says of its true body", () => {
    const game = fighter().act("configure", { bodyPlan: "serpent", wings: "yes" });
    becomes(game, "quadruped");
    expect(caption(game.act("configure", { grit: "+1" }))).toBe("In this form: Four-legged");
    game.me.transformed = false;
    expect(caption(game)).toBe("Serpent or fish, winged");
  });

  test("a limb that it lacks does not hinder it, and one that it has does", () => {
    const game = hurt(fighter(), "Place: right arm. Attack: Damaged. Weaken: 4", "Place: leg. Movement: Crippled");
    becomes(game, "quadruped");
    expect([attack(game, "bite"), attack(game, "javelin"), game.subject.maxHp]).toEqual(["0", "0", 36]);
    expect(speeds(game, { walk: 40 })).toEqual({ walk: 15 });
    becomes(game, "serpent");
    expect(speeds(game, { swim: 40 })).toEqual({ swim: 40 });
    becomes(game, "humanoid");
    expect([attack(game, "javelin"), speeds(game, { walk: 30 }).walk]).toEqual(["-2", 5]);
  });

  test("a wing that was hurt does nothing to the true body, even after an edit", () => {
    const game = hurt(built("bird", { wings: true }), "Place: wing. Movement: Crippled");
    game.me.build = { plan: "humanoid", wings: false };
    expect(game.penalties).toEqual({});
    game.treat("editInjury", { keywords: "Place: left wing. Movement: Damaged" });
    expect([game.refusal, game.penalties]).toEqual([undefined, {}]);
  });
});

describe("an injury that counts for the whole body", () => {
  const LINES = ["Place: left arm. Attack: Damaged", "Place: left leg. Movement: Crippled"];

  test("is one that was taken before the rule was on, until it is edited", () => {
    const game = hurt(fighter([], { anatomy: "off" }), ...LINES);
    const before = game.subject.modifierGroups();
    expect(game.set({ anatomy: "on" }).subject.modifierGroups()).toEqual(before);
    expect(attack(game, "javelin")).toBe("-1 dis");
    expect(attack(game.treat("editInjury", { keywords: "Place: left hand. Attack: Damaged" }), "javelin")).toBe("0");
  });

  test("is any, while the rule is off", () => {
    const game = hurt(fighter(), ...LINES).set({ anatomy: "off" });
    expect([attack(game, "javelin"), speeds(game, { fly: 30 }).fly]).toEqual(["-1 dis", 5]);
  });

  test("is one with no place, or on a part that the creature lacks", () => {
    expect(attacks(hurt(fighter(), "Attack: Impaired"), "javelin", "bite")).toEqual(["-1", "-1"]);
    expect(attack(hurt(built("quadruped"), LINES[0]), "bite")).toBe("-1 dis");
  });
});

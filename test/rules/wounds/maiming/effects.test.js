/** What each lost part costs, and how a part comes back. */

import { describe, expect, test } from "vitest";
import { modifiersFor, slowed } from "../../../../src/rules/engine/modifiers.ts";
import { HAND, injuryNames, lacking, lost, rows, strike, table } from "./support.js";

const adapted = (game) => game.status.losses.reduce((each, { id }) => each.act("markAdapted", {}, id), game);

/** The worst grade that the creature has, or nothing. */
const grade = (game) => Object.keys(game.penalties).findLast((name) => /Impaired|Damaged|Crippled/.test(name));

const on = (game, tag) =>
  modifiersFor(game.subject.modifierGroups(), [tag]).map(({ modifier }) => modifier.value ?? modifier.kind);

const flight = (game) =>
  game.modifiers.filter(({ kind }) => kind === "speed").reduce((feet, each) => slowed(feet, each, "fly"), 60);

describe.each([
  ["alone", { injuries: "off" }],
  ["with injuries", {}],
  ["with the whole body", { anatomy: "on", convalescence: "on" }],
])("%s", (_, settings) => {
  test.each([
    [["left-foot"], "Movement: Damaged", "Movement: Impaired"],
    [["left-leg"], "Movement: Crippled", "Movement: Damaged"],
    [["left-eye"], "Sight: Damaged", "Sight: Impaired"],
    [["left-ear"], "Hearing: Impaired", undefined],
    [["left-eye", "right-eye"], "Sight: Crippled", "Sight: Crippled"],
    [["left-ear", "right-ear"], "Hearing: Crippled", "Hearing: Crippled"],
    [["left-leg", "right-leg"], "Movement: Crippled", "Movement: Crippled"],
  ])("a creature without %j is %s, and once adapted %s", (parts, first, later) => {
    const game = lacking(table(settings), ...parts);
    expect([grade(game), grade(adapted(game))]).toEqual([first, later]);
  });

  test.each([
    ["right-hand", [-2]],
    ["right-arm", [-2]],
    ["left-hand", []],
  ])("without the %s, that side holds nothing, and the rest passes with adapting", (part, attacks) => {
    const game = lacking(table(settings), part);
    const rolls = () => ["attack.oneHanded", "attack.twoHanded", "skill.ath", "skill.slt"].map((tag) => on(game, tag));
    expect(rolls()).toEqual([attacks, ["failure"], ["disadvantage"], ["disadvantage"]]);
    adapted(game);
    expect(rolls()).toEqual([[], ["failure"], [], []]);
  });
});

test("without both eyes a creature is blinded, and without both ears deafened", () => {
  const { modifiers } = lacking(table(), "left-eye", "right-eye", "left-ear", "right-ear");
  expect(modifiers.filter(({ kind }) => kind === "status").map(({ id }) => id)).toEqual(["blinded", "deafened"]);
});

test("a lost wing ends flight for good, and a lost leg does not touch it", () => {
  const eagle = () => table({ anatomy: "on" }, { build: { plan: "bird", wings: true } });
  expect([flight(lacking(eagle(), "left-leg")), flight(adapted(lacking(eagle(), "left-wing")))]).toEqual([60, 0]);
  const struck = strike(eagle(), "Severity: crippling. Place: left wing. Movement: Crippled").answer("losePart");
  expect(struck.card.match(/Can no longer fly/g)).toHaveLength(1);
});

test("with four legs, a lost one is a grade milder", () => {
  const wolf = () => table({ anatomy: "on" }, { build: { plan: "quadruped", wings: false } });
  const [one, two] = [lacking(wolf(), "left-leg"), lacking(wolf(), "left-leg", "right-leg")];
  expect([grade(one), grade(adapted(one)), grade(adapted(two))]).toEqual([
    "Movement: Damaged",
    "Movement: Impaired",
    "Movement: Damaged",
  ]);
});

test("a loss has no effect in a form that lacks the part, or while the rule is off", () => {
  const game = lacking(table({ anatomy: "on" }), "left-hand");
  const { penalties } = game;
  game.me.build = { plan: "quadruped", wings: false };
  expect([game.penalties, rows(game)[0]]).toEqual([{}, expect.stringMatching(/No effect in this body/)]);
  delete game.me.build;
  expect([game.set({ maiming: "off" }).penalties, game.set({ maiming: "on" }).penalties]).toEqual([{}, penalties]);
});

test("under convalescence, Regenerate restores a part once, even with injuries off", () => {
  const game = lacking(table({ injuries: "off", convalescence: "on" }), "left-leg").heal(5, 7, "regenerate");
  expect([lost(game), game.card.match(/left leg back/g).length]).toEqual([[], 1]);
});

describe("without convalescence", () => {
  test.each(["on", "off"])("Regenerate restores every part, with injuries %s", (injuries) => {
    const game = lacking(table({ injuries }), "left-leg", "right-eye");
    expect(lost(game.heal(5, 6, "heal"))).toHaveLength(2);
    expect([lost(game.heal(5, 7, "regenerate")), game.penalties]).toEqual([[], {}]);
  });

  test("Wish restores them if the GM says so, and the stump goes too", () => {
    const game = strike(table(), HAND).answer("losePart");
    const wish = (choice) => game.play({ type: "spellReceived", identifier: "wish" }).answer(choice);
    expect(lost(wish("decline"))).toEqual(["right-hand"]);
    expect([lost(wish("restore")), injuryNames(game)]).toEqual([[], []]);
  });
});

/** The ways to lose a part but amputation, who is asked, and what goes with the part. */

import { describe, expect, test } from "vitest";
import { DAY, expectRefused, gear } from "../../support.js";
import { HAND, injuryNames, lacking, lost, rows, strike, table } from "./support.js";

const WOLF = { build: { plan: "quadruped", wings: false } };

describe("the blow", () => {
  test.each([
    ["right hand", "crippling", 17, "slashing", ["loss"]],
    ["right hand", "mortal", 17, "acid", ["loss"]],
    ["right hand", "severe", 39, "slashing", []],
    ["right hand", "crippling", 16, "slashing", []],
    ["right hand", "crippling", 17, "bludgeoning", []],
    ["right hand", "crippling", 17, "piercing", []],
    ["left eye", "crippling", 17, "piercing", ["loss"]],
    ["left ear", "crippling", 17, "piercing", ["loss"]],
    ["left leg", "crippling", 17, "cold", ["loss"]],
    ["left foot", "crippling", 17, "fire", ["loss"]],
    ["left arm", "crippling", 17, "force", ["loss"]],
    ["left arm", "crippling", 17, "necrotic", ["loss"]],
    ["jaw", "mortal", 17, "slashing", []],
    ["chest", "mortal", 17, "slashing", []],
  ])("to the %s, %s, of %i %s damage asks %j", (place, severity, amount, type, prompts) => {
    const game = strike(table(), `Place: ${place}. Severity: ${severity}. Recovery: 9 days`, { amount, type });
    expect([game.prompts, game.status.injuries.length]).toEqual([prompts, 1]);
  });

  test("counts a smite that joins the hit before the injury roll", () => {
    const game = table();
    game.tables.slashing = strike(table(), HAND).tables.slashing;
    game.hit(10, { critical: true, attack: "a" });
    game.hit(7, { critical: true, attack: "a", joins: { id: "hit", amount: 10, soaked: 0 } });
    expect(game.answer(1).prompts).toEqual(["loss"]);
  });

  test("is no part of an injury that the GM gives, or of a world with the rule off", () => {
    expect(table().injure(HAND).prompts).toEqual([]);
    expect(strike(table({ maiming: "off" }), `${HAND}. Lose: hand`).prompts).toEqual([]);
  });

  test("takes one click from the GM, on the injury's own card, and is remembered", () => {
    const game = strike(table(), HAND);
    expect([game.journal.prompts[0].gm, lost(game)]).toEqual([true, []]);
    game.answer("losePart");
    expect([lost(game), game.prompts, game.journal.records.length]).toEqual([["right-hand"], [], 1]);
    expect(rows(game)[0]).toMatch(/^Lost right hand\|Still healing\|That side holds nothing\|−2 .*Row 1.*Foe/);
  });

  test("leaves the injury as it was rolled if the GM says no, with no Inspiration asked for", () => {
    const game = strike(table(), HAND);
    game.inspiration = 1;
    game.answer("keepPart");
    expect([lost(game), game.prompts, game.inspiration, injuryNames(game)]).toEqual([[], [], 1, ["Row 1"]]);
  });

  test.each([
    ["spendToKeep", [], 0],
    ["losePart", ["right-hand"], 1],
  ])("is then put to an owner with Inspiration, who may choose %s", (choice, parts, points) => {
    const game = strike(table(), HAND);
    game.inspiration = 1;
    game.answer("losePart");
    expect([game.prompts, game.journal.prompts[0].gm]).toEqual([["loss-choice"], undefined]);
    expect([lost(game.answer(choice)), game.inspiration]).toEqual([parts, points]);
    expect([lost(game.undo()), game.inspiration, injuryNames(game)]).toEqual([[], 1, []]);
  });

  test("takes the part if the last point has been spent in the meantime", () => {
    const game = strike(table(), HAND);
    game.inspiration = 1;
    game.answer("losePart").inspiration = 0;
    expect(lost(game.answer("spendToKeep"))).toEqual(["right-hand"]);
  });

  test("is no longer in question once its injury is gone", () => {
    const game = strike(table(), HAND).treat("removeInjury");
    expect([game.prompts, game.me.state.maiming.threats]).toEqual([[], []]);
    expect(lost(game.undo().answer("losePart"))).toEqual(["right-hand"]);
  });

  test("asks about a key NPC, and takes an ordinary one's part at once", () => {
    expect(strike(table({}, { npc: true, important: true }), HAND).prompts).toEqual(["loss"]);
    const game = strike(table({}, { npc: true }), HAND, { amount: 39 });
    expect([game.prompts, lost(game), game.me.state.injuries.injuries[0].exposed]).toEqual([[], ["right-hand"], null]);
  });

  test("can be stopped by another module", () => {
    const game = strike(table(), HAND);
    game.vetoed = ["loss"];
    expect([lost(game.answer("losePart")), injuryNames(game)]).toEqual([[], ["Row 1"]]);
  });
});

describe("the Lose keyword", () => {
  const after = (game, keywords) => lost(game.injure(keywords).answer("losePart"));

  test("takes what it names, with one question for all", () => {
    expect(after(table(), "Lose: left eye")).toEqual(["left-eye"]);
    expect(after(table(), "Lose: both ears")).toEqual(["left-ear", "right-ear"]);
    expect(after(table(), "Place: right arm. Lose: hand")).toEqual(["right-hand"]);
    expect(after(table(), "Lose: left arm. Lose: left hand")).toEqual(["left-arm"]);
  });

  test("takes the one that is left, and nothing that the body lacks", () => {
    expect(after(lacking(table(), "left-hand"), "Place: left arm. Lose: hand")).toEqual(["left-hand", "right-hand"]);
    expect(table({ anatomy: "on" }).injure("Place: chest. Lose: wing").prompts).toEqual([]);
    expect(table({ anatomy: "on" }, WOLF).injure("Place: chest. Lose: hand").prompts).toEqual([]);
  });

  test("acts once when the GM adds it to an injury", () => {
    const game = table().injure("Place: head. Recovery: 9 days");
    const edit = (more) => game.treat("editInjury", { keywords: `${game.injury.keywords} ${more}` });
    expect(lost(edit("Lose: ear").answer("losePart"))).toHaveLength(1);
    expect(edit("Speech: Impaired").prompts).toEqual([]);
  });
});

describe("by hand", () => {
  test.each(["left-hand", "Left Hand", " LEFT_HAND ", "lefthand"])(
    "%j is the left hand, with nothing to heal",
    (part) => {
      const game = lacking(table(), part);
      expect([lost(game), game.prompts, game.status.injuries]).toEqual([["left-hand"], [], []]);
    },
  );

  test("shows onlookers nothing of an NPC, as a blow does", () => {
    const shown = (game) => game.journal.records.at(-1).notes.filter((note) => note.rule === "maiming" && note.public);
    expect(shown(lacking(table({}, { npc: true }), "left-eye"))).toEqual([]);
    expect(shown(strike(table({}, { npc: true }), HAND, { amount: 39 }))).toHaveLength(1);
  });

  test("refuses a part that is not named, not there or lost already", () => {
    const game = lacking(table(), "left-arm");
    expectRefused(game, () => game.act("losePart"), /Name the part/);
    expectRefused(game, () => lacking(game, "hand"), /left-hand, right-hand/);
    expectRefused(game, () => lacking(game, "left-wing"), /left-wing.*left-hand/);
    expectRefused(game, () => lacking(game, "left-hand"), /fighter has no left hand to lose/);
  });
});

describe("what goes with the part", () => {
  test("the injury that took a limb becomes its stump", () => {
    const line = "Severity: crippling. Place: left leg. Bleeding: 1d4. Weaken: 5. Movement: Crippled. Body: Impaired";
    const game = strike(table({ bleeding: "wounds" }), `${line}. Recovery: permanent. Surgery(14/3)`).answer(
      "losePart",
    );
    const stump = { name: "Stump", healsAt: 14 * DAY, permanent: false, needsSurgery: false };
    expect([game.status.injuries, game.status.bleeding, game.subject.maxHp]).toMatchObject([[stump], true, 35]);
    expect(game.me.state.injuries.injuries[0]).toMatchObject({ exposed: 11, grades: { body: 1 } });
    expect(game.me.state.injuries.injuries[0].grades.movement).toBeUndefined();
    expect(game.status.losses[0].stump).toBe(game.injury.id);
    game.wait(14 * DAY);
    expect([game.status.injuries, game.status.scars, game.status.losses[0].stump]).toEqual([[], [], null]);
  });

  test("a Terminal stump still needs its surgery, and keeps a longer Recovery", () => {
    const game = strike(table(), `${HAND}. Terminal: 2 days`).answer("losePart");
    expect(game.injury).toMatchObject({ name: "Stump", healsAt: 28 * DAY, diesAt: 2 * DAY, needsSurgery: true });
  });

  test("the injury that took an eye runs its course", () => {
    const game = strike(table(), "Severity: crippling. Place: left eye. Sight: Crippled. Recovery: 9 days");
    expect(Object.keys(game.answer("losePart").penalties)).toContain("Sight: Crippled");
    expect(Object.keys(game.wait(9 * DAY).penalties)).toEqual(["Sight: Impaired", "Sight: Damaged"]);
    expect(game.status.scars).toEqual([]);
  });

  test("other injuries on it end, and those elsewhere stay", () => {
    const game = table();
    for (const place of ["left hand", "left arm", "right hand"]) game.injure(`Place: ${place}. Terminal: 9 days`);
    const [, arm, right] = game.status.injuries;
    expect(lacking(game, "left-hand").status.injuries).toEqual([arm, right]);
    expect(lacking(game, "left-arm").status.injuries).toEqual([right]);
  });

  test("a hand that was lost first keeps its story, and comes back with the arm", () => {
    const game = table().act("losePart", { part: "left-hand", adapted: true });
    game.act("describeLoss", { ownName: "The Toll", story: "Paid at the bridge." }, game.status.losses[0].id);
    expect(lacking(game, "left-arm").status.losses).toMatchObject([{ part: "left-arm", adapted: false }]);
    expect(rows(game)[0]).toMatch(/^The Toll\|Now part of the lost left arm\|Paid at the bridge/);
    expect(rows(game.act("restorePart", {}, "Left Arm"))).toEqual([]);
  });

  test("what the hand held falls, and can be picked up", () => {
    const game = strike(table({}, { gear: [gear("sword", "weapon")] }), HAND).answer("losePart");
    expect([game.me.gear[0].equipped, game.treat("pickUp").me.gear[0].equipped]).toEqual([false, true]);
  });

  test("a lost part takes no further injury", () => {
    const place = (game, where) => game.injure(`Place: ${where}`).status.injuries.at(-1).keywords;
    expect(place(lacking(table(), "left-hand"), "left hand")).toMatch(/right hand/);
    expect(place(lacking(table(), "left-hand", "right-hand"), "left hand")).toMatch(/left arm/);
    expect(place(lacking(table(), "left-leg", "right-leg"), "left foot")).toMatch(/abdomen/);
    const game = lacking(table().injure("Place: left arm"), "left-hand");
    const typed = { name: "Cut", keywords: "Place: left hand" };
    expectRefused(game, () => game.act("addInjury", typed), /no left hand to injure/);
    expectRefused(game, () => game.treat("editInjury", typed), /no left hand to injure/);
  });
});

describe("Undo", () => {
  test("of a loss brings back the injuries that ended with it", () => {
    const game = table().injure("Place: left hand. Recovery: 9 days");
    const { injuries } = game.status;
    expect(lacking(game, "left-arm").undo().status).toMatchObject({ injuries, losses: [] });
  });

  test("of the injury takes back the loss, and all that has rested on it", () => {
    const game = strike(table(), HAND).answer("losePart");
    game.act("markAdapted", {}, "right-hand").treat("dress").undo(game.journal.records[0]);
    expect([lost(game), injuryNames(game), game.penalties]).toEqual([[], [], {}]);
  });

  test("of the damage withdraws the loss", () => {
    const game = table();
    const hit = { type: "hit", id: "h", attack: "h", amount: 17, soaked: 0, parts: [{ type: "slashing", value: 17 }] };
    Object.assign(hit, { isAttack: true, dc: null, critical: true, traits: [], dropped: false, source: "Foe" });
    Object.assign(hit, { turn: null, onTurn: false });
    game.tables.slashing = strike(table(), HAND).tables.slashing;
    expect(lost(game.play(hit).answer(1).answer("losePart"))).toEqual(["right-hand"]);
    game.play({ type: "hitWithdrawn", before: [hit], after: [] });
    expect([lost(game), injuryNames(game), game.prompts]).toEqual([[], [], []]);
  });

  test("refuses to put an injury on a lost part, or to lose a part twice", () => {
    const cured = table().injure("Place: left hand").treat("removeInjury");
    expect(lacking(cured, "left-arm").undo(cured.journal.records[1]).refusal).toMatch(/Row 1 on fighter's left hand/);
    const restored = () => lacking(table(), "left-hand").act("restorePart", {}, "left-hand");
    const hurt = restored().injure("Place: left hand");
    expect(hurt.undo(hurt.journal.records[1]).refusal).toMatch(/Undo the later card first/);
    expect(lost(hurt.undo(hurt.journal.records[2]).undo(hurt.journal.records[1]))).toEqual(["left-hand"]);
    const again = lacking(restored(), "left-hand");
    expect(again.undo(again.journal.records[1]).refusal).toMatch(/has lost the left hand again/);
  });
});

/** A creature that is down, dead or incapacitated does no work. */

import { describe, expect, test } from "vitest";
import { expectRefused, Game, gear } from "../support.js";

const RULES = { crafting: "on", training: "on", companions: "on", durability: "levels", exhaustion: "light-heavy" };

const STATES = {
  "at 0 hit points": ({ vitals }) => (vitals.hp = 0),
  dead: ({ statuses }) => statuses.push("dead"),
  incapacitated: ({ statuses }) => statuses.push("incapacitated"),
};

function smith() {
  const own = { proficiencies: ["smith"], gear: [gear("sword", "weapon")] };
  const game = new Game({ ...RULES, dying: "deaths-door" }, own, { level: 9 });
  return game.act("wear", {}, "sword").act("startProject", { craftItem: "Item.longsword" });
}

describe.each(Object.entries(STATES))("one who is %s", (_, fell) => {
  test.each([
    ["startProject", { craftItem: "Item.rope" }],
    ["startArtwork", { artName: "Dawn" }],
    ["startRepair"],
    ["reverseEngineer"],
    ["takeJob"],
    ["workOnProject", {}, "project"],
    ["investGold", {}, "project"],
    ["inspectItem", {}, "sword"],
    ["selfRepair", {}, "sword"],
    ["smithRepair", {}, "sword"],
    ["trainLevel", { mentor: "healer" }],
    ["trainProficiency"],
  ])("cannot take %s", (action, inputs, target) => {
    const game = smith();
    fell(game.me);
    const id = target === "project" ? game.me.state.crafting.projects[0].id : target;
    expectRefused(game, () => game.act(action, inputs, id), "fighter is in no state to do that.");
  });

  test("cannot be a mentor, or teach a trick", () => {
    const pupil = smith();
    fell(pupil.healer);
    expectRefused(pupil, () => pupil.act("trainLevel", { mentor: "healer" }), "healer is in no state");
    const pet = new Game(RULES, { npc: true }).act("tameCompanion", { companionOwner: "healer" });
    fell(pet.healer);
    expectRefused(pet, () => pet.act("teachTrick", { trick: "fetch" }), "healer is in no state");
  });
});

test("the dead neither work nor earn as days pass", () => {
  const game = smith().act("takeJob");
  STATES.dead(game.me);
  const { copper } = game.me.vitals;
  expect([game.passDays(5).rolls, game.me.vitals.copper]).toEqual([[], copper]);
});

test("the unconscious neither eat by themselves nor push on, and the petrified need no food", () => {
  const game = new Game({ ...RULES, starvation: "on" }, { vitals: { hp: 0 } });
  for (const action of ["eat", "exert"]) expectRefused(game, () => game.act(action), "fighter is in no state");
  expect(new Game({ starvation: "on" }, { statuses: ["petrified"] }).sleep().prompts).toEqual([]);
});

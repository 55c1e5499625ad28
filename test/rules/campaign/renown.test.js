import { expect, test } from "vitest";
import { renown } from "../../../src/rules/campaign/renown/renown.ts";
import { Game, say } from "../support.js";

const deed = (game, faction, renownChange, renownReason = "A deed") =>
  game.act("changeRenown", { faction, renownChange, renownReason });

const scores = ({ subject }) =>
  Object.fromEntries(
    renown.display.panels(subject.view(renown))[0].stats.map(({ label, value }) => [say(label), value]),
  );

test("every score starts at 0, and goes up and down with a reason", () => {
  const game = new Game({ renown: "on" });
  expect(scores(game)).toEqual({
    Nobles: "0",
    "Crafters' Guild": "0",
    "Merchants' Guild": "0",
    Townsfolk: "0",
    Mentor: "0",
  });
  deed(deed(deed(game, " NOBLES", 2), "mentor", 3), "nobles", "-5", "Insulted the duke");
  expect([game.card, game.subject.fact("mentorRenown")]).toEqual(["Renown: Nobles −5, now -3|Insulted the duke", 3]);
});

test("an older deed can be undone or struck out alone", () => {
  const game = deed(deed(deed(new Game({ renown: "on" }), "Nobles", 1), "Nobles", 2), "Nobles", 4);
  expect(scores(game.undo(game.journal.records[0])).Nobles).toBe("6");
  expect(scores(game.act("strikeRenown", {}, game.me.state.renown.deeds[0].id)).Nobles).toBe("4");
});

test("the GM's factions keep their spelling, and one that is dropped keeps its score", () => {
  const game = deed(new Game({ renown: "on" }), "Townsfolk", 2).set({
    factions: " Red Hand ;red  hand,, MENTOR,\nZhents",
  });
  expect(scores(game)).toEqual({ "Red Hand": "0", Zhents: "0", Townsfolk: "2", Mentor: "0" });
});

test.each([
  ["Pirates", 1, "Why", /one of Nobles/],
  ["Nobles", 100, "Why", /from -99 to 99/],
  ["Nobles", 0, "Why", /changes nothing/],
  ["Nobles", 1, "  ", /Give a reason/],
])("%s, %i and %j are turned down", (faction, by, reason, refusal) => {
  const game = deed(new Game({ renown: "on" }), faction, by, reason);
  expect([game.refusal, game.me.state.renown.deeds]).toEqual([expect.stringMatching(refusal), []]);
});

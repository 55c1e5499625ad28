/** Which card a step's record goes on, and what it shows of a roll. */

import { expect, test } from "vitest";
import { shareShown } from "../../../src/rules/engine/secrets.ts";
import { Game, gear, say } from "../support.js";

const armed = () => new Game({ injuries: "on" }, { gear: [gear("sword", "weapon")] });
const cardsOf = ({ journal }) => new Set(journal.records.map(({ card }) => card)).size;

test("picking up a weapon joins its injury's card in combat, and has its own outside it", () => {
  const fighting = armed().fight().injure("Drop").treat("pickUp");
  expect([fighting.journal.records.length, cardsOf(fighting)]).toEqual([2, 1]);
  expect(fighting.undo().me.gear[0].equipped).toBe(false);
  expect(cardsOf(armed().injure("Drop").treat("pickUp"))).toBe(2);
});

test("a character's roll is shown whole, even on the card of an NPC", () => {
  const game = new Game({ wounds: "on" }).hit(20);
  const shown = { name: "Fighter", formula: "1d20 [4] + 2", causes: [] };
  game.play({ type: "answer", prompt: game.journal.prompts[0].id, rolled: { total: 6, natural: 4, shown } });
  const stranger = { id: "bob", isGM: false, knowsDc: () => false, knowsArmorClass: () => false };
  const { notes } = shareShown(stranger, { ...game.journal.records[0], npc: true, prompts: [] }, false);
  expect(notes.map(({ text }) => say(text))).toEqual([
    "Fighter rolled 1d20 [4] + 2 = 6",
    expect.not.stringMatching(/\d/),
  ]);
});

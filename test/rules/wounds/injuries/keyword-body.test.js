import { expect, test } from "vitest";
import { keywordLine } from "../../../../src/rules/wounds/injuries/keyword-line.ts";
import { parseKeywords } from "../../../../src/rules/wounds/injuries/keywords.ts";
import { readRow } from "../../../../src/rules/wounds/injuries/own-row.ts";

const rewritten = (typed) => {
  const { effects, description, unread } = parseKeywords(typed);
  expect([description, unread]).toEqual(["", []]);
  expect(parseKeywords(keywordLine(effects)).effects).toEqual(effects);
  return keywordLine(effects);
};

test.each([
  ["Lose: hand", "Place: hand. Lose: hand."],
  ["LOSE:  the Left Eye.", "Place: left eye. Lose: left eye."],
  ["**Loses:** an ear (right)", "Place: right ear. Lose: right ear."],
  ["Lose (left-foot)", "Place: left foot. Lose: left foot."],
  ["Lose: both eyes", "Place: left eye. Lose: left eye. Lose: right eye."],
  ["Lose: feet", "Place: left foot. Lose: left foot. Lose: right foot."],
  ["Lose: left eye and left ear. Place: head", "Place: head. Lose: left eye. Lose: left ear."],
  ["Lose: arm, Bleeding: 1d4", "Place: arm. Lose: arm. Bleeding: 1d4."],
  ["Lose: leg. Lose: leg. Location", "Lose: leg. Location."],
])("%s is read", (typed, line) => expect(rewritten(typed)).toBe(line));

test.each(["Lose: finger", "Lose: head", "Lose: hand or foot", "Lose: hand, nose", "Lose: 2 hands"])(
  "%s takes nothing, and is reported",
  (typed) => {
    const { effects, unread } = parseKeywords(typed);
    expect([effects.loses, unread]).toEqual([undefined, [typed]]);
  },
);

test("without its colon, Lose is prose and may be a title", () => {
  const { name, effects, unread } = readRow("", "Lose an Eye. Distances are hard to judge.", false);
  expect([name, effects.loses, unread]).toEqual(["Lose an Eye", undefined, []]);
});

test.each([
  ["Suits: Humanoid", "Suits: humanoid."],
  ["suits: birds, Four-legged and many legged.", "Suits: quadruped, many-legged, bird."],
  ["Suits (Serpent or fish)", "Suits: serpent."],
  ["Suits: all except humanoids, shapeless", "Suits: quadruped, many-legged, bird, serpent."],
  ["Suits: bird. Drop. Suits: humanoid", "Drop. Suits: humanoid, bird."],
  ["Suits: any", "Suits: humanoid, quadruped, many-legged, bird, serpent, shapeless."],
  ["Lose: both wings", "Place: left wing. Lose: left wing. Lose: right wing."],
])("%s is read", (typed, line) => expect(rewritten(typed)).toBe(line));

test.each(["Suits: wolves", "Suits: bird, dragon", "Suits: all but"])(
  "%s narrows nothing, and is reported",
  (typed) => {
    const { effects, unread } = parseKeywords(typed);
    expect([effects.suits, unread]).toEqual([undefined, [typed]]);
  },
);

import { expect, test } from "vitest";
import { t } from "../../../../src/rules/engine/text.ts";
import { spotName } from "../../../../src/rules/wounds/injuries/words.ts";
import { say } from "../../support.js";

const FORELEG = [{ name: t("row.foreleg.name"), description: "" }];

test.each([
  ["left hand", "humanoid", { place: "arm", part: "hand", side: "left" }],
  ["left wing", "bird", { place: "wing", side: "left" }],
  ["belly", "quadruped", { place: "abdomen", side: "left" }],
  ["right leg", "quadruped", { place: "leg", side: "right" }],
  ["right foreleg", "quadruped", { place: "leg", side: "right", details: FORELEG }],
  // A druid who hurt a foreleg as a wolf has no foreleg in her own shape.
  ["right leg", "humanoid", { place: "leg", side: "right", details: FORELEG }],
])("a place is named as finely as it is known: %s of a %s", (name, plan, spot) => {
  expect(say(spotName({ part: null, ...spot }, plan))).toBe(name);
});

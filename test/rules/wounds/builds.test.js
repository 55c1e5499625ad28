/** The list of the SRD's monsters, and the guess for any other creature. */

import { expect, test } from "vitest";
import { guessBuild } from "../../../src/rules/wounds/anatomy/guess.ts";
import list from "../../../src/rules/wounds/anatomy/plans.json";
import { buildById, buildByIdentifier } from "../../../src/rules/wounds/anatomy/plans.ts";

const inWords = (build) => build && `${build.plan}${build.wings ? ", winged" : ""}`;

test("each monster is listed once, and is found by its identifier and by each of its ids", () => {
  const monsters = Object.entries(list).flatMap(([build, some]) =>
    Object.entries(some).map(([identifier, ids]) => ({ build, identifier, ids })),
  );
  const keys = monsters.flatMap(({ identifier, ids }) => [identifier, ...ids]);
  expect(new Set(keys).size).toBe(keys.length);
  for (const { build, identifier, ids } of monsters) {
    const plainId = `mm${identifier.replaceAll("-", "")}0000000000000`.slice(0, 16);
    const found = [buildByIdentifier(identifier), ...[plainId, ...ids].map(buildById)];
    expect(new Set(found.map(inWords)), identifier).toEqual(new Set([build]));
  }
});

test.each([
  ["a wolf of SRD 5.1", "yawTeS8u2FCfzzZH", "quadruped"],
  ["a wolf of SRD 5.2", "mmWolf0000000000", "quadruped"],
  ["an adult green dragon", "mmAdultGreenDrag", "quadruped, winged"],
  ["a gelatinous cube", "mmGelatinousCube", "shapeless"],
  ["a nightmare, which flies without wings", "mmNightmare00000", "quadruped"],
  ["a merfolk, which has no legs", "mmMerfolkSkirmis", "serpent"],
  ["a summoned wasp", "phbginGiantWasp0", "many-legged, winged"],
  ["a monster from elsewhere", "mmBeholder000000", undefined],
  ["an actor from no compendium", "", undefined],
])("the list knows %s as it is", (_, id, build) => {
  expect(inWords(buildById(id))).toBe(build);
});

test.each([
  ["a blank sheet", { type: "", speeds: {} }, "humanoid"],
  [
    "a person who can fly",
    { type: "humanoid", speeds: { walk: 25, fly: 50 }, features: ["talons"] },
    "humanoid, winged",
  ],
  ["a genie that hovers", { type: "elemental", speeds: { walk: 30, fly: 90 }, hovers: true }, "humanoid"],
  ["a monstrosity with a sword", { type: "monstrosity", armed: true, features: ["gore"] }, "humanoid"],
  ["a beast", { features: ["bite"] }, "quadruped"],
  ["a fiend that only bites", { type: "fiend", features: ["bite"] }, "quadruped"],
  ["a dragon", { type: "dragon", speeds: { walk: 40, fly: 80 }, features: ["rend"] }, "quadruped, winged"],
  ["a bird of prey", { speeds: { walk: 10, fly: 60 }, features: ["talons"] }, "bird, winged"],
  ["a fish", { speeds: { walk: 5, swim: 40 }, features: ["bite"] }, "serpent"],
  ["a spider", { features: ["bite", "web-walker"] }, "many-legged"],
  ["an ooze", { type: "ooze" }, "shapeless"],
  ["a swarm that flies", { swarm: true, speeds: { walk: 5, fly: 30 } }, "shapeless"],
  ["a spirit", { type: "undead", immunities: ["grappled", "prone"] }, "shapeless"],
])("the guess for %s", (_, { speeds = { walk: 30 }, ...signs }, build) => {
  const plain = { type: "beast", swarm: false, hovers: false, armed: false, features: [], immunities: [] };
  expect(inWords(guessBuild({ ...plain, ...signs, speeds: { walk: 0, fly: 0, swim: 0, ...speeds } }))).toBe(build);
});

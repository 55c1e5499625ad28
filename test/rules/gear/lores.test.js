import { expect, test } from "vitest";
import { lores } from "../../../src/rules/gear/lores.ts";
import { expectRefused, Game, say } from "../support.js";

const start = (proficiencies = [], settings = {}) => new Game({ lores: "on", ...settings }, { proficiencies });
const left = (game) => say(lores.display.panels(game.subject.view(lores))[0].summary ?? "");
const riders = (game, occasion) => game.subject.riders({ tags: ["check", "skill.sur"], ...occasion });

test.each([
  [[], 3],
  [["smith"], 3],
  [["smith", "lute", "thief", "alchemist"], 4],
  [["smith", "lute", "thief", "card"], 3],
])("%j gives %i picks", (tools, count) => {
  const game = start(tools);
  expect(left(game)).toBe(`${count} picks left`);
  for (let i = 0; i < count; i++) expect(game.act("pickLore").refusal).toBeUndefined();
  expectRefused(game, () => game.act("pickLore"), /nothing for it to do/);
  const traded = tools.filter((tool) => tool !== "card").map((tool) => [`tool:${tool}`, 0]);
  expect(lores.queries.grants(game.subject.view(lores))).toEqual(Object.fromEntries(traded));
});

test("a Lore adds proficiency, or advantage to a check that has it, and is for checks alone", () => {
  const game = start().act("pickLore", { lore: "Lore-Hunting" });
  expect(riders(game, { proficient: false })).toMatchObject([
    { id: "lore-hunting", modifiers: [{ kind: "bonus", on: "check", value: 2 }] },
  ]);
  expect(riders(game, { proficient: true })[0].modifiers).toEqual([{ kind: "advantage", on: "check" }]);
  expect(riders(game, { tags: ["save"] })).toEqual([]);
  expect(riders(game, { tags: ["check", "tool.craft"], proficient: false })).toEqual([]);
  game.act("loreExpertise", {}, game.me.state.lores.known[0].id);
  expect(riders(game, { proficient: false })[0].modifiers[0].value).toBe(4);
  expect(riders(game.set({ loreBenefit: "advantage" }), { proficient: false })[0].modifiers[0].kind).toBe("advantage");
});

test("the lists are the GM's, any region is a Lore, and nothing is learned twice", () => {
  const game = start([], { craftList: " Glass Blowing ;constructor,," });
  expect(game.act("pickLore", { lore: "craft-glass blowing" }).card).toContain("Learns Glass Blowing Craft");
  expect(game.act("pickLore", { loreRegion: "<i>Sword Coast" }).card).toContain("Learns <i>Sword Coast Lore");
  expectRefused(game, () => game.act("pickLore", { loreRegion: "<i>sword  coast" }), /already/);
  expectRefused(game, () => game.act("pickLore", { lore: "region" }), /Name the region/);
  expectRefused(game, () => game.act("pickLore", { lore: "craft-alchemy" }), /cannot be/);
});

test("what the GM grants costs no pick, and what is removed gives its pick back", () => {
  const game = start().act("grantLore").act("pickLore");
  expect(left(game)).toBe("2 picks left");
  expect(left(game.act("removeLore", {}, game.me.state.lores.known[1].id))).toBe("3 picks left");
});

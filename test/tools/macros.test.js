import vm from "node:vm";
import { expect, test, vi } from "vitest";
import { macroDocuments } from "../../tools/build/packs.js";

/** Runs a macro as Foundry does, where `actor` is the first selected token's, or else the user's own character. */
async function run(name, actor, selected = []) {
  const calls = [];
  const record =
    (method) =>
    (...args) => (calls.push([method, ...args]), { bleeding: true });
  const api = new Proxy({}, { get: (_, method) => record(method) });
  const warn = vi.fn();
  const { command } = macroDocuments().find((macro) => macro.name === name);
  await vm.runInNewContext(`(async () => {${command}\n})()`, {
    actor,
    game: { modules: new Map([["open-wounds", { api }]]) },
    canvas: { tokens: { controlled: selected.map((each) => ({ actor: each })) } },
    ui: { notifications: { warn } },
  });
  return { calls, warn };
}

test("a macro acts once on each selected creature", async () => {
  const { calls } = await run("Add a Wound (GM)", "ogre", ["ogre", "wolf", "ogre", null]);
  expect(calls).toEqual([
    ["addWounds", "ogre", 1],
    ["addWounds", "wolf", 1],
  ]);
});

test("with no token selected it takes the user's character, or asks for one", async () => {
  expect((await run("Take a Breath", "hero")).calls).toEqual([["act", "hero", "takeBreath"]]);
  const { calls, warn } = await run("Take a Breath", null);
  expect(calls).toEqual([]);
  expect(warn).toHaveBeenCalledWith("Select a token first.");
});

test.each(macroDocuments().map(({ name }) => name))("%s calls the API", async (name) => {
  expect((await run(name, "hero")).calls).not.toEqual([]);
});

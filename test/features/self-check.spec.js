import { PRESETS } from "../../src/rules/engine/rule.ts";
import { expect, GM, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const census = (table) =>
  table.run(GM, () => [
    ...["actors", "scenes", "combats", "messages", "tables"].map((name) => game[name].contents.length),
    game.time.worldTime,
  ]);

async function report(table, opened) {
  const window = opened ?? (await openWindow(table, "selfCheck"));
  await table.click(window.getByRole("button", { name: "Run the Checks" }));
  return window.getByLabel("Report").inputValue();
}

const harsh = { thresholds: "on", dying: "deaths-door", exhaustion: "ten-step", rests: "wilds", conditions: "on" };

async function expectCleanPass(table, window, label) {
  const before = await census(table);
  const text = await report(table, window);
  expect(
    text.split("\n").filter((line) => line.startsWith("FAIL")),
    label,
  ).toEqual([]);
  expect(text).toMatch(/self-check: (\d+) of \1 passed/);
  expect(await census(table), label).toEqual(before);
}

test("the self-check passes under every preset, and leaves nothing behind @both", async ({ play }) => {
  test.slow();
  await play.addFighter();
  const window = await openWindow(play, "selfCheck");
  for (const preset of PRESETS) {
    await play.api(GM, "applyPreset", preset);
    await expectCleanPass(play, window, preset);
  }
  await play.only(harsh);
  await expectCleanPass(play, window, "rules that change dnd5e");
});

test("a host that differs fails its check by name, and is still left clean", async ({ table }) => {
  await table.run(GM, () => void Hooks.on("preUpdateActor", (_, __, options) => delete options["open-wounds"]));
  const before = await census(table);
  expect(await report(table)).toContain('FAIL updates: our update option: expected {"probe":1}, got undefined');
  expect(await census(table)).toEqual(before);
});

test("an error that a check sets off fails it, though nobody waits for it", async ({ table }) => {
  table.allowErrors(/broken/);
  await table.run(GM, () => {
    Hooks.on("createRollTable", () => void Promise.reject(new Error("broken table")));
    Hooks.on("dnd5e.preCalculateDamage", (_, __, options) => {
      Object.defineProperty(options, "midi", {
        get() {
          throw new Error("broken options");
        },
      });
    });
  });
  const lines = (await report(table)).split("\n");
  expect(lines.filter((line) => line.startsWith("FAIL"))).toEqual([
    "FAIL rollTables: uncaught: broken table",
    expect.stringMatching(/^FAIL damage: dnd5e\.\w+: broken options/),
  ]);
  expect(lines[0]).toContain("16 of 18 passed");
});

test("Quench is given the same checks", async ({ table }) => {
  const batch = await table.run(GM, async () => {
    const [key, define] = await new Promise((resolve) =>
      Hooks.callAll("quenchReady", { registerBatch: (...args) => resolve(args) }),
    );
    const tests = new Map();
    define({ it: (title, run) => tests.set(title, run) });
    await tests.get("Roll tables can be read").call({ timeout() {} });
    return { key, count: tests.size };
  });
  expect(batch).toEqual({ key: "open-wounds.self-check", count: 18 });
});

test("if a hook of ours throws on a player's client, the damage lands and the GM is told once", async ({ table }) => {
  table.allowErrors(/Open Wounds \| dnd5e\.\w+Damage Error: broken/);
  await table.join("Alice");
  const fighter = await table.addFighter();
  const poisoned = (uuid) => {
    const options = {
      get midi() {
        throw new Error("broken");
      },
    };
    return fromUuidSync(uuid)
      .applyDamage([{ type: "fire", value: 3 }], options)
      .then(() => null);
  };
  await table.run("Alice", poisoned, fighter);
  await table.run("Alice", poisoned, fighter);
  expect(await table.read(GM, fighter, "system.attributes.hp.value")).toBe(34);
  await expect(await table.chat(GM)).toHaveText([/Open Wounds failed at dnd5e.preCalculateDamage/]);
});

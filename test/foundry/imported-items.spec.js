/** Items as importers, translations and GMs leave them. */
import { GM, expect, test } from "../support/play.js";

const SOURCE = "Compendium.dnd5e.items.Item.6rocoBx5jdzG1QQH";

const give = (play, { actor }, data) =>
  play.run(GM, async ([uuid, item]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]))[0].uuid, [
    actor,
    data,
  ]);

async function firstAid(play, fighter) {
  await play.api(GM, "addWounds", fighter, 1);
  await play.queueDice(GM, [15, 15]);
  await play.api(GM, "act", fighter, "firstAid", { helper: fighter.actor });
}

const kit = (identifier, more = {}) => ({
  name: "Trousse",
  type: "consumable",
  system: { identifier, quantity: 1, uses: { max: "10", spent: 0 } },
  ...more,
});

test("a kit is known by its identifier, its source or its importer's name for it", async ({ play }) => {
  for (const data of [
    kit("healers-kit-legacy"),
    kit("healer-s-kit-2024"),
    kit("new-item", { _stats: { compendiumSource: SOURCE } }),
    kit("trousse", { _stats: { compendiumSource: "Compendium.dnd5e.equipment24.Item.phbagHealersKit0" } }),
    kit("trousse", { flags: { core: { sourceId: SOURCE } } }),
    kit("trousse", { flags: { ddbimporter: { originalName: "Healer’s Kit" } } }),
    kit("trousse", { flags: { plutonium: { hash: "healer's%20kit_xphb" } } }),
    kit("trousse", { flags: { babele: { originalName: "Healer's Kit" } } }),
    kit("consumable", { name: "Healer's Kit (10 uses)" }),
  ]) {
    const fighter = await play.fighter();
    const item = await give(play, fighter, data);
    await firstAid(play, fighter);
    expect(await play.get(item, "system.uses.spent"), JSON.stringify(data)).toBe(1);
  }
});

test("a kit with no uses of its own holds ten, and Undo returns one", async ({ play }) => {
  const fighter = await play.fighter();
  const item = await give(play, fighter, { name: "Healer's Kit", type: "loot", system: { quantity: 1 } });
  await firstAid(play, fighter);
  await expect(await play.openSheet(GM, fighter.actor, "openWounds")).toContainText("9 uses");
  await play.press(GM, "Undo");
  expect(await play.get(item, "flags.open-wounds.kitSpent")).toBe(0);
});

test("the GM marks any item as a kit, or as none, and a player cannot", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const bandages = await give(play, fighter, kit("bandages", { name: "Bandages" }));
  const prop = await give(play, fighter, kit("healers-kit"));
  const mark = async (item, label) => {
    await (await play.openSheet(GM, item)).getByLabel("Kit", { exact: true }).selectOption({ label });
    await play.settle();
  };
  await mark(prop, "Not a kit");
  await firstAid(play, fighter);
  expect(await play.told()).toEqual([expect.stringContaining("has no kit")]);
  await mark(bandages, "Healer's kit");
  await firstAid(play, fighter);
  expect([await play.get(bandages, "system.uses.spent"), await play.get(prop, "system.uses.spent")]).toEqual([1, 0]);
  await mark(prop, "Default (Healer's kit)");
  expect(await play.get(prop, "flags.open-wounds")).toEqual({});
  await expect((await play.openSheet("Alice", bandages)).locator(".ow-marks")).toHaveCount(0);
});

test("the GM says on a feature's sheet whether its healing is magical", async ({ play }) => {
  const activities = { heal000000000000: { _id: "heal000000000000", type: "heal" } };
  const system = { identifier: "second-wind-legacy", activities };
  const feature = await give(play, await play.fighter(), { name: "Second souffle", type: "feat", system });
  const list = (await play.openSheet(GM, feature)).getByLabel("Healing", { exact: true });
  await expect(list.locator(":checked")).toHaveText("Default (Not magical)");
  await list.selectOption({ label: "Magical" });
  await play.settle();
  expect(await play.get(feature, "flags.open-wounds.healing")).toBe("magical");
});

import { checkAccessibility } from "../support/accessibility.js";
import { DAY, GM, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const HEALS = { type: "heal", healing: { custom: { formula: "70" }, types: ["healing"] } };

const give = (play, { actor }, data) =>
  play.run(GM, async ([uuid, item]) => (await Item.create(item, { parent: fromUuidSync(uuid) })).uuid, [actor, data]);

const spell = (name, identifier, activity) => ({
  name,
  type: "spell",
  system: { identifier, level: 2, activities: { cast: { _id: "cast", ...activity } } },
});

const hurt = (play, patient, name, severity) =>
  play.take(GM, patient, "addInjury", { inputs: { name, keywords: `Severity: ${severity}. Recovery: 3 days.` } });

test("a player's Heal cures once, by its target, its card or midi-qol, and goes with its healing @both", async ({
  play,
}) => {
  await play.join("Alice");
  const [cleric, fighter] = [await play.place("cleric", { owner: "Alice" }), await play.fighter({ owner: "Bob" })];
  const item = await give(play, cleric, spell("Heilung", "heal-legacy", HEALS));
  await hurt(play, fighter, "Break", "severe");
  const aimed = await play.attack("Alice", { item, targets: [fighter] });
  expect(await play.injuries(fighter)).toEqual([]);
  await hurt(play, fighter, "Graze", "light");
  await play.applyCard(GM, aimed.damage, { targets: [fighter] });
  expect(await play.injuries(fighter)).toEqual(["Graze"]);
  await play.applyCard(GM, aimed.damage, { targets: [fighter], multiplier: -1 });
  expect(await play.injuries(fighter)).toEqual(["Break", "Graze"]);

  await play.setHp(GM, fighter, 35);
  const { card } = await play.attack("Alice", { item });
  const applied = await play.midi("Alice", fighter, 70, "healing", { itemCardUuid: `ChatMessage.${card}` });
  expect(await play.injuries(fighter)).toEqual([]);
  await play.midiButton(GM, applied, "undo");
  expect(await play.injuries(fighter)).toEqual(["Break", "Graze"]);
});

test("a cast with no target is applied from its card, and its caster chooses without seeing an NPC's injuries", async ({
  play,
}) => {
  await play.join("Alice");
  const cleric = await play.place("cleric", { owner: "Alice" });
  const ogre = await play.place("ogre", { update: { name: "Zorgath" } }, { name: "Stranger" });
  const forOne = { type: "utility", target: { override: true, affects: { type: "creature", count: "1" } } };
  const item = await give(play, cleric, spell("Lesser Restoration", "lesser-restoration", forOne));
  await hurt(play, ogre, "Graze", "light");
  const use = async (uuid) => {
    await fromUuidSync(uuid).system.activities.contents[0].use({});
  };
  await play.run("Alice", use, item);
  const apply = (await play.chat("Alice")).getByRole("button", { name: "Apply Cure" });
  await play.click(apply);
  expect(await play.told()).toEqual(["Target or select the patient first."]);
  await play.target("Alice", [ogre]);
  await play.click(apply);
  const asked = play.frame("Alice").locator(".ow-tray-row");
  await expect(asked).toContainText("What does Lesser Restoration cure for Stranger?");
  await expect(asked.getByRole("button")).toHaveText(["An Infection", "A Light Injury", "Something Else"]);
  await play.click(asked.getByRole("button", { name: "A Light Injury" }));
  expect(await play.injuries(ogre)).toEqual([]);
  expect(await (await play.card("Alice")).innerHTML()).not.toMatch(/Graze|Zorgath/);

  // A cast with more targets than it can reach cures none of them until its caster has said which.
  await hurt(play, ogre, "Graze", "light");
  await play.target("Alice", [ogre, cleric]);
  await play.run("Alice", use, item);
  await expect((await play.chat("Alice")).locator(".ow-cure-offer").last()).toContainText("had more targets");
  await expect(asked).toHaveCount(0);
  await play.click(apply.last());
  expect((await play.told()).at(-1)).toBe("This cures one creature. Target or select the patient alone.");
});

test("the GM lists a dropped ring and a typed salve, and can take back a reset", async ({ play }) => {
  const fighter = await play.fighter();
  const ring = await give(play, fighter, {
    name: "Troll Ring",
    type: "equipment",
    system: { identifier: "troll-ring", equipped: true, attunement: "required" },
  });
  const table = () => play.peek(() => game.settings.get("open-wounds", "config").options.cures);
  const settings = await openWindow(play, "settings");
  await settings.getByRole("searchbox").fill("that cure");
  await play.click(settings.getByRole("button", { name: "Spells and items that cure" }));
  const editor = play.frame(GM).locator("#open-wounds-cure-table");
  const typed = editor.getByLabel("Spell or item");
  for (const [text, answer, left] of [
    [" Keoghtom's  SALVE", "keoghtoms-salve is added", ""],
    ["Mass Heal", "mass-heal is in the table already", "Mass Heal"],
    ["?!", "needs the identifier", "?!"],
  ]) {
    await typed.fill(text);
    await typed.press("Enter");
    await expect(editor.getByRole("status")).toContainText(answer);
    await expect(typed).toHaveValue(left);
  }
  await editor.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, ring);
  const entry = editor.getByRole("group", { name: "troll-ring", exact: true });
  await entry.getByLabel("It cures").selectOption("worn");
  await play.click(entry.getByLabel("Lost parts"));
  await play.click(editor.getByRole("button", { name: "Remove lesser-restoration" }));
  const edited = await table();
  expect(edited).toMatch(/^troll-ring: worn parts; keoghtoms-salve: nothing; greater-restoration/);
  expect((await checkAccessibility(play, "#open-wounds-cure-table")).violations).toEqual([]);
  await play.click(editor.getByRole("button", { name: "Reset Table" }));
  expect(await table()).toMatch(/^lesser-restoration/);
  await play.click(editor.getByRole("button", { name: "Put It Back" }));
  expect(await table()).toBe(edited);

  await play.take(GM, fighter, "losePart", { inputs: { part: "left-hand" } });
  const lossesAfterAWeek = async () => (
    await play.advanceTime(GM, 7 * DAY),
    (await play.status(fighter)).losses.length
  );
  expect(await lossesAfterAWeek()).toBe(1);
  await play.update(GM, ring, { "system.attuned": true });
  expect(await lossesAfterAWeek()).toBe(0);
});

test("a scar names a masked character by its token, and a hidden attacker not at all", async ({ play }) => {
  const fighter = await play.fighter();
  const villain = await play.place("fighter", { update: { name: "Zorgath" } }, { name: "Stranger" });
  const item = await play.giveItem(villain.actor, "longsword");
  await play.api(GM, "setOption", "mode", "auto");
  await play.api(
    GM,
    "setOption",
    "slashingTable",
    await play.addTable("Cuts", [{ range: [1, 20], name: "Cut", description: "Severity: moderate. Recovery: 1 day." }]),
  );
  for (const hidden of [false, true]) {
    await play.update(GM, villain.token, { hidden });
    await play.hit(GM, { item, targets: [fighter], face: 20, total: 2 });
  }
  await play.advanceTime(GM, DAY);
  const sheet = await play.openSheet(GM, fighter.actor, "openWounds");
  await expect(sheet.getByText(/^Dealt by/)).toHaveText(["Dealt by Stranger", "Dealt by Someone"]);
});

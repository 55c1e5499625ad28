/** Undo from its buttons and the API: the window of later steps, the clock, slots and concentration. */
import { checkAccessibility } from "../support/accessibility.js";
import { DAY, GM, ID, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const HOUR = 3600;

async function pressUndo(play, card) {
  const log = await play.chat(GM);
  await play.click(log.locator(`[data-ow=undoCard][data-id="${card}"]`));
  return play.frame(GM).locator("#open-wounds-undo");
}

const castAs = async (play, user, { actor }, name, dice) => {
  await play.queueDice(user, dice);
  const use = async ([uuid, spell]) => {
    await fromUuidSync(uuid).items.getName(spell).system.activities.contents[0].use();
  };
  await play.run(user, use, [actor, name]);
};

test("the GM is shown the steps that rest on an injury, and may decline or undo them all", async ({ play, page }) => {
  const fighter = await play.fighter({ update: { name: "<img src=x>" } });
  await play.ownRow("Bleeding: 1d4. Recovery: 9 days.");
  await play.injure(fighter, "generic", 10);
  await play.take(GM, fighter, "stopBleeding", { helper: fighter, dice: [20] });
  const [injury, stop] = await play.cards();

  const dialog = await pressUndo(play, injury);
  await expect(dialog).toContainText(/<img src=x>\s+.*bleeding/i);
  const { violations } = await checkAccessibility(play, "#open-wounds-undo");
  expect(violations).toEqual([]);
  await play.click(dialog.getByRole("button", { name: "Cancel" }));
  expect(await play.injuries(fighter)).toHaveLength(1);

  await pressUndo(play, injury);
  await expect(dialog.getByRole("button", { name: "Undo Them All" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(dialog).toHaveCount(0);
  await play.api(GM, "undo", stop);
  expect(await play.status(fighter)).toMatchObject({ injuries: [], bleeding: false });
});

test("a macro's Undo of an earlier leg takes the later one, the miles, the rations and the clock", async ({ play }) => {
  await play.only({ travel: "on" });
  const ada = await play.addFighter({ owner: "Alice" });
  const rations = await play.giveItem(ada, "rations");
  const planner = await openWindow(play, "travel");
  for (const name of ["Create a Party", "Set Out", "Set Out"])
    await play.click(planner.getByRole("button", { name, exact: true }));
  const group = await play.peek(() => game.actors.find(({ type }) => type === "group").uuid);
  const standing = async () => [
    await play.now(),
    await play.get(rations, "system.quantity"),
    await play.get(ada, `_source.flags.${ID}.travel.hours`),
    (await play.get(group, `_source.flags.${ID}.travel`)).miles > 0,
  ];
  await play.advanceTime(GM, 60);
  expect(await standing()).toEqual([8 * HOUR + 60, 2, 8, true]);
  await play.told();
  await play.api(GM, "undo", (await play.cards())[0]);
  expect(await standing()).toEqual([60, 3, 0, false]);
  expect(await play.told()).toEqual([expect.stringMatching(/rested on it/)]);
});

test("Undo All on Pass Days takes back hit points, Hit Dice, slots, healing and the clock @both", async ({ play }) => {
  const update = { "system.attributes.hp.value": 20, "system.spells.spell1.value": 1 };
  const [wizard, fighter] = [await play.place("wizard", { owner: "Alice", update }), await play.fighter()];
  await play.ownRow("Attack: Impaired. Recovery: 2 days.");
  await play.injure(fighter, "generic", 10);
  const standing = async () => [
    await play.now(),
    await play.hp(wizard),
    await play.hitDice(wizard),
    await play.get(wizard, "system.spells.spell1.value"),
    await play.injuries(fighter),
  ];
  const before = await standing();
  await play.api(GM, "passDays", 3);
  expect(await standing()).toEqual([3 * DAY, 32, before[2], 4, []]);
  await play.press(GM, "Undo All");
  expect(await standing()).toEqual(before);
});

test("a spell that fails its check, or is lost to damaged speech, gives its slot back @both", async ({ play }) => {
  await play.only({ "spell-checks": "flat", injuries: "on" });
  await play.join("Alice");
  const wizard = await play.place("wizard", { owner: "Alice" });
  const slots = () => play.get(wizard, "system.spells.spell1.value");
  async function failAndUndo() {
    await castAs(play, "Alice", wizard, "Thunderwave", [2]);
    const spent = await slots();
    await play.press(GM, "Undo");
    return [spent, await slots()];
  }
  expect(await failAndUndo()).toEqual([3, 4]);
  await play.ownRow("Speech: Damaged. Recovery: 1 day.");
  await play.injure(wizard, "generic", 10);
  expect(await failAndUndo()).toEqual([3, 4]);
});

test("a broken concentration comes back with its effects, unless another has been begun @both", async ({ play }) => {
  await play.only({ conditions: "on" });
  const [wizard, fighter] = [await play.place("wizard"), await play.fighter()];
  const item = await play.giveItem(wizard.actor, "flaming-sphere");
  await play.attack(GM, { item });
  const dependentOn = await play.peek((uuid) => fromUuidSync(uuid).effects.contents[0].uuid, wizard.actor);
  await play.invoke(GM, fighter, "createEmbeddedDocuments", "ActiveEffect", [
    { name: "Lit", statuses: ["flying"], flags: { dnd5e: { dependentOn } } },
  ]);
  const statuses = async () => [await play.statuses(wizard), await play.statuses(fighter)];

  await play.toggleStatus(GM, wizard, "owConfused");
  expect(await statuses()).toEqual([["owConfused"], []]);
  await play.undoLast();
  expect(await statuses()).toEqual([["concentrating"], ["flying"]]);

  await play.toggleStatus(GM, wizard, "owConfused");
  const confusion = (await play.cards()).at(-1);
  await play.toggleStatus(GM, wizard, "owConfused");
  await play.attack(GM, { item });
  await play.told();
  await play.api(GM, "undo", confusion);
  expect(await statuses()).toEqual([["concentrating"], []]);
  expect(await play.told()).toContainEqual(expect.stringMatching("concentrate on something else"));
});

test("a step from before a change of form waits until the creature is back", async ({ play }) => {
  const druid = await play.fighter();
  const armor = await play.giveItem(druid.actor, "chain-mail", { "system.equipped": true });
  await play.api(GM, "wear", armor);
  await play.transform(GM, druid, await play.addActor("ogre"));
  await expect(play.undoLast()).rejects.toThrow("only in the earlier form");
});

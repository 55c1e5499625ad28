import { checkAccessibility } from "../support/accessibility.js";
import { GM, ID, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const HOUR = 3600;
const trained = { "system.skills.sur.value": 1 };

/** Alice's and Bob's fighters, each with Survival +2 and Alice's with three rations, in a group that no player owns. */
async function expedition(play, rules = {}) {
  await play.only({ travel: "on", ...rules });
  await play.join("Alice", "Bob");
  const ada = await play.addFighter({ owner: "Alice", update: { name: "Ada", ...trained } });
  const bo = await play.addFighter({ owner: "Bob", update: { name: "Bo", ...trained } });
  const rations = await play.giveItem(ada, "rations");
  const planner = await openWindow(play, "travel");
  await expect(planner).toContainText("this world has none");
  await press(play, planner, "Create a Party");
  const group = await play.peek(() => game.actors.find(({ type }) => type === "group").uuid);
  const journey = () => play.get(group, `_source.flags.${ID}.travel`);
  return { ada, bo, rations, planner, group, journey };
}

const press = (play, window, name) => play.click(window.getByRole("button", { name, exact: true }));

async function choose(play, window, choices) {
  for (const [label, value] of Object.entries(choices)) {
    const control = window.getByLabel(label, { exact: true });
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((element) => element.matches("select")))
      await control.selectOption({ label: value });
    else await control.fill(String(value)).then(() => control.blur());
    await play.settle();
  }
}

const rationsOf = (play, actor) =>
  play.peek((uuid) => fromUuidSync(uuid).items.find((item) => item.identifier === "rations")?.system.quantity, actor);

test("a manager's leg asks each player, and gives miles, food, time and a log that Undo takes back @both", async ({
  play,
}) => {
  const { ada, bo, planner, journey } = await expedition(play);
  await choose(play, planner, { "Travel Manager": "Alice", "Threat's Stealth": 12 });
  const own = await openWindow(play, "travel", undefined, "Alice");
  await choose(play, own, { "Where to": "<b>Greyfen</b>", Terrain: "Moor", Route: "Wilds", "Poor visibility": true });
  await expect(own).toContainText(/3 miles, as leg 1.*Nobody navigates/s);
  await choose(play, own, { Ada: "Navigate", Bo: "Forage" });
  await expect(own).toContainText("6 miles, as leg 1 of the day's 2");
  await expect(own).not.toContainText(/Navigation DC|Stealth/);
  await press(play, own, "Set Out");
  expect([await play.prompts(ada), await play.prompts(bo), await play.now()]).toEqual([
    ["travel-check"],
    ["travel-check"],
    0,
  ]);

  await play.queueDice("Alice", [12, 15]);
  await play.api("Alice", "answer", ada, (await play.status(ada)).prompts[0].id);
  await play.queueDice("Bob", [14, 20]);
  await play.api("Bob", "answer", bo, (await play.status(bo)).prompts[0].id);
  expect([await play.now(), await rationsOf(play, ada), await rationsOf(play, bo)]).toEqual([4 * HOUR, 2, 2]);
  expect(await play.cards()).toHaveLength(1);
  await expect(await play.card(GM)).toContainText(/wrong direction.*Survival 14 against DC 19.*goes unnoticed/s);
  for (const seen of [await play.card("Alice"), own]) {
    await expect(seen).toContainText("The party covers 3 miles");
    await expect(seen).toContainText("<b>Greyfen</b>: Moor, Wilds");
    expect(await seen.innerHTML()).not.toMatch(/wrong direction|DC 19|unnoticed/);
  }

  await play.undoLast();
  expect([await play.now(), await rationsOf(play, ada), await rationsOf(play, bo)]).toEqual([0, 3, 0]);
  expect(await journey()).toMatchObject({ log: [], miles: 0, stage: null });
});

test("a manager's order waits for a GM through reloads, and a GM who drops out at any write changes nothing", async ({
  play,
}) => {
  const { planner, rations, group, journey } = await expedition(play);
  const stores = await play.giveItem(group, "rations", { "system.quantity": 20 });
  await play.update(GM, rations, { "system.quantity": 20 });
  await choose(play, planner, { "Travel Manager": "Bob" });
  for (let writes = 1; writes <= 12; writes++) {
    await play.leave(GM);
    const own = await openWindow(play, "travel", undefined, "Bob");
    await press(play, own, "Set Out");
    await expect(own).toContainText("goes on when a GM is connected");
    if (writes === 1) await play.reload("Bob");
    await play.dropAfter(GM, writes);
    await play.join(GM).catch(() => {});
    await play.clearFaults();
    await play.join(GM);
    const left = [await play.get(rations, "system.quantity"), await play.get(stores, "system.quantity")];
    expect([await play.now(), (await journey()).miles, ...left]).toEqual([
      (12 * writes - 8) * HOUR,
      12 * writes,
      20 - writes,
      20 - writes,
    ]);
    await play.advanceTime(GM, 8 * HOUR);
  }
  expect(await play.cards()).toHaveLength(12);
});

test("a forced march exhausts, a bare camp limits the rest, and starvation asks for no second meal", async ({
  play,
}) => {
  const { ada, bo, planner, rations } = await expedition(play, { starvation: "on", exhaustion: "ten-step" });
  await play.update(GM, await play.peek((uuid) => fromUuidSync(uuid).classes.fighter.uuid, ada), {
    "system.hd.spent": 4,
  });
  await choose(play, planner, { Hours: 9 });
  await expect(planner).toContainText("A forced march: 1 Constitution save each");
  await press(play, planner, "Set Out");
  expect(await play.prompts(ada)).toEqual(["forced-march 11"]);
  await play.queueDice(GM, [8, 9]);
  await press(play, planner, "Roll for Everyone");
  expect([await play.exhaustion(ada), await play.exhaustion(bo), await play.now()]).toEqual([1, 0, 9 * HOUR]);

  await press(play, planner, "Make Camp");
  await play.queueDice(GM, [5, 2, 3]);
  await press(play, planner, "Roll for Everyone");
  await expect(await play.card(GM)).toContainText("The camp is Defendable (DC 15 to enter)");
  await play.rest("Alice", ada, "long");
  expect([await play.hitDice(ada), await play.exhaustion(ada), await play.prompts(ada)]).toEqual([1, 1, []]);
  expect([await play.get(rations, "system.quantity"), await play.now()]).toEqual([1, 18 * HOUR]);
});

test("the log is cleared only when the GM is sure, and a journey that cannot be read is left alone", async ({
  play,
}) => {
  const { planner, group, journey } = await expedition(play);
  await press(play, planner, "Set Out");
  await press(play, planner, "Clear the Log");
  expect((await journey()).miles).toBe(12);
  await press(play, play.frame(GM), "Yes");
  expect(await journey()).toMatchObject({ miles: 0, log: [] });
  await play.update(GM, group, { [`flags.${ID}.travel.v`]: 9 });
  await expect(planner).toContainText("cannot read flags.open-wounds.travel");
  await expect(planner.getByRole("button", { name: "Set Out" })).toHaveCount(0);
});

test("a bad plan says why and costs nothing, a leg can be called off, and only the manager plans", async ({ play }) => {
  const { ada, planner, journey } = await expedition(play);
  await choose(play, planner, { Hours: 99 });
  await press(play, planner, "Set Out");
  await choose(play, planner, { Hours: " 4 ", Pace: "Fast", Ada: "Forage" });
  await press(play, planner, "Set Out");
  expect(await play.told()).toEqual([
    'Hours cannot be "99": it must be a whole number from 1 to 16.',
    "Ada cannot forage at a fast pace.",
  ]);
  await choose(play, planner, { Ada: "Keep Watch", Bo: "Scout" });
  await press(play, planner, "Set Out");
  await press(play, planner, "Call Off");
  expect([await play.prompts(ada), await play.now(), await journey()]).toMatchObject([[], 0, { stage: null, log: [] }]);
  const { violations } = await checkAccessibility(play, "#open-wounds-travel");
  expect(violations.map(({ id }) => id)).toEqual([]);

  const seen = await openWindow(play, "travel", undefined, "Bob");
  await expect(seen.getByLabel("Pace")).toBeDisabled();
  await expect(seen.getByRole("button", { name: "Set Out" })).toHaveCount(0);
  await play.api(GM, "cleanUp");
  expect(JSON.stringify([(await play.world()).actors, (await play.world()).users])).not.toContain(ID);
});

test("the planner's buttons come and go with the rule", async ({ play }) => {
  const { group, planner } = await expedition(play);
  const sheet = await play.openSheet(GM, group);
  const buttons = play.frame(GM).getByRole("button", { name: "Travel Planner" });
  await expect(buttons).toHaveCount(2);
  await play.api(GM, "setRule", "travel", "off");
  await expect(buttons).toHaveCount(0);
  await expect(planner).toHaveCount(0);
  expect([await play.api(GM, "open", "travel"), await play.told()]).toEqual([false, ["The Travel rule is off."]]);
  await play.api(GM, "setRule", "travel", "on");
  await play.click(sheet.getByRole("button", { name: "Travel Planner" }));
  await expect(planner).toContainText("The Party");
});

test("days cannot pass while a leg waits for a roll", async ({ play }) => {
  const { planner } = await expedition(play);
  await choose(play, planner, { Ada: "Forage" });
  await press(play, planner, "Set Out");
  await expect(play.api(GM, "passDays", 3)).rejects.toThrow("Ada still owes a roll for travel");
  expect(await play.now()).toBe(0);
});

test("the planner calls a third leg an extra one, and shows who is carried", async ({ play }) => {
  const { planner, bo } = await expedition(play);
  await expect(planner).toContainText("12 miles, as leg 1 of the day's 2");
  for (let leg = 0; leg < 2; leg++) await press(play, planner, "Set Out");
  await expect(planner).toContainText("12 miles, as an extra leg today");
  await play.update(GM, bo, { "system.attributes.hp.value": 0 });
  await expect(planner).toContainText("Is carried, and takes no activity");
});

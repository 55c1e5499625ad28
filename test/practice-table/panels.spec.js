/** The demo world, played through the table's own panels as a visitor plays it. */
import { GM, expect, test } from "../support/play.js";
import { runLength } from "../support/length.js";
import { pressAll } from "./press-all.js";

const hp = (play, name) =>
  play.peek((token) => game.scenes.contents[0].tokens.getName(token).actor.system.attributes.hp.value, name);
const actor = (play, name) => play.peek((each) => game.actors.getName(each).uuid, name);

/** Shows a user the demo, and returns the frame with shorthands for its fields and buttons. */
async function visit(play, user) {
  await play.show(user);
  const view = play.frame(user);
  return {
    view,
    choose: (label, option) => view.locator("#attack").getByLabel(label, { exact: true }).selectOption(option),
    press: (name, within = "body") =>
      play.click(view.locator(within).getByRole("button", { name, exact: true }).last()),
  };
}

test.describe("the demo", () => {
  test.beforeEach(({ play }) => play.act(GM, "setUpDemo"));

  test("a card is applied once, to whoever is in the Target list, and can be taken back", async ({ play }) => {
    const { view, choose, press } = await visit(play, GM);
    await choose("Target", "Riswynn");
    expect(await play.run(GM, () => [...game.user.targets].map(({ name }) => name))).toEqual(["Riswynn"]);
    await view.getByLabel("Apply the damage").uncheck();
    await play.queueDice(GM, [15, 3, 3]);
    await press("Attack");
    expect(await hp(play, "Riswynn")).toBe(43);

    await view.getByText("Damage tray: Riswynn").click();
    await view.getByRole("button", { name: "Apply", exact: true }).evaluate((apply) => [apply.click(), apply.click()]);
    await view.getByText("Damage tray: Riswynn (applied)").click();
    await expect(view.locator(".damage-tray button")).toHaveText(["Take back"]);
    expect(await hp(play, "Riswynn")).toBe(33);
    await press("Take back");
    expect(await hp(play, "Riswynn")).toBe(43);
  });

  test("a player's held area spell goes on after a reload, and asks each target to save", async ({ play }) => {
    await play.only({ "spell-checks": "dc" }, { castingHands: false });
    const { view, choose, press } = await visit(play, "Carol");
    await choose("Attacker", "Zanna");
    await choose("Weapon, spell or item", "Thunderwave");
    await choose("Target", "Ogre");
    for (const name of ["Knight", "Riswynn"]) await view.locator("#attack").getByLabel(name, { exact: true }).check();
    await play.queueDice("Carol", [3]);
    await press("Cast");
    expect(await hp(play, "Ogre")).toBe(68);

    await play.reload("Carol");
    await play.queueDice("Carol", [5, 5, 1]);
    await play.queueDice(GM, [1, 20]);
    await play.press("Carol", "Pay in Blood");
    const left = () => Promise.all(["Ogre", "Knight", "Riswynn"].map((name) => hp(play, name)));
    expect(await left()).toEqual([58, 47, 43]);
    await press("Riswynn: Constitution save");
    expect(await left()).toEqual([58, 47, 33]);
  });

  test("an item is crafted from start to finish, as the clock moves", async ({ play }) => {
    const { view, press } = await visit(play, GM);
    await press("End combat");
    await press("Craft");
    const dialog = view.locator("#open-wounds-action");
    await dialog.locator("[data-drops=Item] select").first().selectOption("Arrows");
    await play.click(dialog.locator("[type=submit]"));
    await play.queueDice(GM, Array(20).fill(19));
    await play.api(GM, "passDays", 2);
    await press("+1h: let one hour pass");
    await expect(view.locator("#clock p")).toHaveText("Day 3 10:00:00");
    const made = await play.peek(() => game.actors.getName("Randal").items.getName("Arrows")?.system.quantity);
    expect(made).toBe(20);
  });

  test("the library runs a macro, gives a kit, imports a table and opens the manual", async ({ play }) => {
    const { view, choose, press } = await visit(play, GM);
    await choose("Attacker", "Randal");
    const buttons = ["Library", "Macros", "Run Add a Wound (GM)", "Items", "Give Surgeon's Kit", "Tables"];
    for (const name of buttons) await press(name);
    await play.click(view.getByRole("button", { name: /^Import Fire/ }));
    expect(await play.wounds(await actor(play, "Randal"))).toBe(1);
    expect(await play.told()).toEqual(["Randal now has Surgeon's Kit.", "Fire Injuries is now a table of this world."]);

    await press("Read about Wounds");
    const page = view.locator(".table-journal article");
    await expect(page.locator("h1")).toHaveText("Wounds");
    await play.click(page.getByRole("link", { name: "bleeds" }));
    await expect(page.locator("h1")).toHaveText("Bleeding");
  });

  // A full run presses each action under each preset, and a short one each kind of button under the default.
  const isFull = runLength(0) >= 1;
  const PRESETS = ["standard", "wounds-only", "injuries-only", "grit", "tactical", "old-school", "thresholds", "off"];
  for (const preset of PRESETS.slice(0, isFull ? undefined : 1)) {
    for (const user of [GM, "Alice"]) {
      test(`no button is dead for ${user} under the preset ${preset}`, async ({ play }) => {
        await play.api(GM, "applyPreset", preset);
        const randal = await actor(play, "Randal");
        await play.injure(randal, "slashing", 6);
        await play.bigHit(randal);
        await play.show(user);
        const { pressed, dead } = await play.run(user, pressAll, { eachAction: isFull, skip: "[data-command=guide]" });
        expect(dead).toEqual([]);
        expect(pressed).toContain("Page: Library");
      });
    }
  }
});

test.describe("the guided first fight", () => {
  test.beforeEach(({ play }) => play.act(GM, "setUpDemo", { guided: true }));

  async function expectItsEnd(play, view) {
    await expect(view.locator("#guide h2")).toContainText("The table is yours");
    const { openWounds, injuries, bleeding } = await play.status(await actor(play, "Randal"));
    expect([openWounds, injuries.map(({ name }) => name), bleeding]).toEqual([1, ["Sprung Rib"], false]);
  }

  test("reaches an injury, a wound and a treatment by the buttons that it names", async ({ play }) => {
    const { view, choose, press } = await visit(play, GM);
    await choose("The d20", "Force a natural 1");
    await press("Attack");
    await press("Roll for Injury", ".ow-tray");
    await press("Next turn");
    await press("Roll Save", ".ow-tray");
    await press("Next turn");
    await press("Open Treat");
    await press("Stop Bleeding", "#open-wounds-treat");
    await expectItsEnd(play, view);
    await press("Finish");
    await expect(view.locator("#guide")).toBeHidden();
  });

  test("is set up again for a player who has strayed, and played on for them", async ({ play }) => {
    const { view, press } = await visit(play, "Alice");
    await press("Do it for me");
    await expect(view.locator("#guide")).toContainText("2 of 6");
    await play.api(GM, "applyPreset", "off");
    await play.damage(GM, await actor(play, "Randal"), 200);
    await play.remove(await actor(play, "Akra"));
    await press("Reset the scene");
    for (const step of [2, 3, 4, 5, 6]) {
      await expect(view.locator("#guide")).toContainText(new RegExp(`${step} of 6.*Do it for me`, "s"));
      await press("Do it for me");
    }
    await expectItsEnd(play, view);
  });
});

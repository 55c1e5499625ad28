/** What tokens and the tracker show of wounds and injuries, the text that floats over them, and the token HUD. */
import { checkAccessibility } from "../support/accessibility.js";
import { GM, expect, test } from "../support/play.js";

/** The name and the file of each icon that a user's client would draw on a creature's token. */
const iconsOn = (play, user, { actor }) =>
  play.run(
    user,
    (uuid) =>
      fromUuidSync(uuid)
        .effects.filter(({ showsIcon }) => showsIcon)
        .map(({ name, img }) => `${name} @ ${img?.replace(/.*\/|\.svg/g, "")}`),
    actor,
  );

/** The texts that float on each of these users' clients during `action`. */
async function floated(play, users, action) {
  const record = () => {
    const draw = (canvas.interface.original ??= canvas.interface.createScrollingText);
    window.texts = [];
    canvas.interface.createScrollingText = (at, text, style) => (window.texts.push(text), draw(at, text, style));
  };
  for (const user of users) await play.run(user, record);
  await action();
  const texts = [];
  for (const user of users) texts.push(await play.run(user, () => window.texts));
  return texts;
}

const wound = (play, target, count = 1) => play.take(GM, target, "addWounds", { inputs: { count } });

/** Gives an injury that is made of these keywords. */
async function injureWith(play, target, description) {
  await play.ownRow(description);
  await play.api(GM, "rollInjury", target, { result: 1 });
}

test("a token shows the count of wounds and the worst injury, until the rules are off @both", async ({ play }) => {
  const fighter = await play.fighter();
  await wound(play, fighter, 2);
  expect(await iconsOn(play, GM, fighter)).toEqual(["Open Wounds: 2 @ wounded-2", "Bleeding @ bleeding"]);
  await play.take(GM, fighter, "endBleeding");
  expect(await play.extraWrites(() => wound(play, fighter))).toHaveLength(3);
  await play.take(GM, fighter, "endBleeding");
  await play.injure(fighter, "psychic", 15);
  expect((await iconsOn(play, GM, fighter))[1]).toMatch(/^Injured: .*Light.* @ injured-light$/i);
  await play.injure(fighter, "psychic", 8);
  const [count, worst] = await iconsOn(play, GM, fighter);
  expect(count).toBe("Open Wounds: 3 @ wounded-3");
  expect(worst).toMatch(/Severe.*and 1 more @ injured-severe$/i);
  expect(await play.statuses(fighter)).toEqual(expect.arrayContaining(["owInjured", "owWounded"]));
  await play.show(GM);
  await expect(play.frame(GM).locator('#tracker img[src$="wounded-3.svg"]')).toHaveJSProperty("naturalWidth", 256);
  await play.undoLast();
  expect((await iconsOn(play, GM, fighter))[1]).toMatch(/injured-light$/);

  await play.only({});
  expect(await play.effects(fighter)).toEqual([]);
  expect(await play.run(GM, () => CONFIG.statusEffects.filter(({ id }) => id.startsWith("ow")))).toEqual([]);
});

test("a player is shown no more of a monster than its cards tell", async ({ play }) => {
  await play.join("Alice");
  const { ogre } = await play.duel();
  const both = (action) => floated(play, [GM, "Alice"], action);
  expect(await both(() => wound(play, ogre, 3))).toEqual([["+(Open Wounds: 3, Bleeding)"], ["+(Wounded, Bleeding)"]]);
  expect(await both(() => play.nextTurn(GM))).toEqual([["−2 Bleeding"], ["Bleeding"]]);
  const [, seen] = await both(() => injureWith(play, ogre, "Sight: Crippled. Movement: Damaged."));
  expect(seen).toEqual(["+(Injured, Blinded)"]);
  expect(await iconsOn(play, "Alice", ogre)).toEqual([
    "Wounded @ wounded",
    "Bleeding @ bleeding",
    "Injured @ injured",
    "Blinded @ blinded",
  ]);
  expect(await iconsOn(play, GM, ogre)).toContain("Open Wounds: 3 @ wounded-3");

  await play.update(GM, ogre.token, { hidden: true });
  await play.nextTurn(GM);
  expect(await both(() => play.nextTurn(GM))).toEqual([["−2 Bleeding"], []]);
});

test("a status that is toggled by hand does the natural thing, and adds no second effect", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  await play.toggleStatus("Alice", fighter, "owWounded");
  expect([await play.effects(fighter), (await play.told()).length]).toEqual([[], 1]);
  await play.toggleStatus(GM, fighter, "owWounded");
  expect(await play.effects(fighter)).toEqual(["Bleeding", "Open Wounds: 1"]);
  await wound(play, fighter);
  expect(await floated(play, [GM], () => play.toggleStatus(GM, fighter, "owWounded"))).toEqual([
    ["−(Wounded, Bleeding)"],
  ]);
  expect([await play.wounds(fighter), await play.statuses(fighter)]).toEqual([0, []]);

  await injureWith(play, fighter, "Sight: Crippled.");
  const before = await play.get(fighter, "_source.effects");
  await play.toggleStatus("Alice", fighter, "blinded");
  await play.toggleStatus(GM, fighter, "owInjured");
  expect(await play.get(fighter, "_source.effects")).toEqual(before);
  expect(await play.told()).toEqual([expect.stringMatching(/from an injury/), expect.stringMatching(/still injured/)]);

  await injureWith(play, fighter, "Condition: blinded. Condition: frightened, 1 hour.");
  await play.toggleStatus(GM, fighter, "frightened");
  expect(await play.statuses(fighter)).toEqual(["blinded", "owInjured"]);
  expect(await iconsOn(play, GM, fighter)).toHaveLength(2);
});

test("the token HUD adds and closes a wound from the keyboard, and opens Treat", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const { keyboard } = play.page;
  await play.show(GM);
  await play.frame(GM).locator(".map-token").press("h");
  const hud = play.frame(GM).locator("#token-hud");
  await hud.getByRole("button", { name: "Add Wound (0 open)" }).press("Enter");
  await expect(hud.getByRole("button", { name: "Add Wound (1 open)" })).toBeFocused();
  await play.settle();
  await keyboard.press("Tab");
  expect((await checkAccessibility(play, "#map, #tracker")).violations).toEqual([]);
  await keyboard.press("Enter");
  await play.settle();
  expect(await play.wounds(fighter)).toBe(0);

  await play.show("Alice");
  await play.frame("Alice").locator(".map-token").click({ button: "right" });
  const ours = play.frame("Alice").locator(".ow-hud button");
  await expect(ours).toHaveAccessibleName("Treat");
  await play.click(ours);
  await expect(play.frame("Alice").locator("#open-wounds-treat")).toContainText("Fighter");
});

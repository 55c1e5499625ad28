import { GM, expect, test } from "../support/play.js";

const tidy = (formula) => formula.replaceAll(" + 0", "");

/** Alice's fighter, on its turn, just north of an ogre that it faces and has targeted. */
async function faceOff(play, rules, options) {
  await play.only(rules, options);
  await play.join("Alice");
  const fighter = await play.placeToken(await play.addFighter(), { disposition: 1 });
  const ogre = await play.place("ogre", {}, { y: 100, rotation: 180, disposition: -1, width: 1, height: 1 });
  const sword = await play.giveItem(fighter.actor, "longsword");
  await play.giveFeat(fighter, "extra-attack");
  await play.createCombat([fighter, ogre]);
  await play.act("Alice", "target", [ogre]);
  await play.api("Alice", "ready");
  return { fighter, ogre, sword };
}

/** Opens an item's attack dialog. */
async function dialogFor(play, user, item) {
  await play.run(
    user,
    (uuid) => void fromUuidSync(uuid).system.activities.contents[0].rollAttack({}, { configure: true }),
    item,
  );
  const dialog = play.frame(user).locator(".roll-configuration");
  await play.show(user);
  await dialog.waitFor();
  return dialog;
}

/** Gives the formula, or null if the roll was refused. */
const rolling =
  (method) =>
  async (play, user, item, config = {}, dice = []) => {
    await play.queueDice(user, dice);
    const roll = async ([uuid, name, given]) =>
      (await fromUuidSync(uuid).system.activities.contents[0][name](given))?.[0].formula;
    const formula = await play.run(user, roll, [item, method, config]);
    await play.clearDice(user);
    return formula && tidy(formula);
  };
const [attack, damage] = [rolling("rollAttack"), rolling("rollDamage")];

const newest = async (play) => (await play.world()).messages.findLast(({ rolls }) => rolls?.length)._id;
const apply = async (play, target) => play.act(GM, "applyCard", await newest(play), { targets: [target] });

test("a player's leg shot fells a bloodied ogre until its turn has ended @both", async ({ play }) => {
  const { ogre, sword } = await faceOff(play, { "called-shots": "on" });
  await play.setHp(GM, ogre, 30);
  const dialog = await dialogFor(play, "Alice", sword);
  await dialog.getByLabel("Special Attack").selectOption("legShot");
  await expect(dialog.getByRole("button", { name: "Normal" })).toBeDisabled();
  await expect(dialog.locator("details")).toContainText("Arm Shot (shield): It would have no effect on Ogre.");
  await play.click(dialog.getByRole("button", { name: "Advantage", exact: true }));
  expect(await play.formulaOf(await newest(play))).toBe("1d20 + 3 + 2");
  expect(await damage(play, "Alice", sword, {}, [8])).toBe("floor((1d8 + 3) / 2)");
  await apply(play, ogre);
  expect([await play.hp(ogre), await play.speed(ogre), await play.statuses(ogre)]).toEqual([
    25,
    0,
    ["bloodied", "prone"],
  ]);
  await expect(await play.card("Alice")).toContainText("Leg gives way");

  expect(await attack(play, "Alice", sword, { openWoundsRiders: ["Eye shot"], advantage: true })).toBeNull();
  expect(await play.told()).toEqual(["Eye Shot: Only one called shot can be made in a turn."]);
  await play.nextTurn(GM);
  expect(await play.speed(ogre)).toBe(0);
  await play.nextTurn(GM);
  expect([await play.speed(ogre), await play.effects(ogre)]).toEqual([40, []]);
});

test("riders that cannot be had are refused in words, and a closed dialog spends nothing", async ({ play }) => {
  const { fighter, sword } = await faceOff(play, { "called-shots": "on", "martial-attacks": "on" });
  const writes = await play.ourWrites(async () => {
    for (const openWoundsRiders of [["legShot"], ["deepStab"], ["adrenaline", "archingSlice"], "headShot"])
      expect(await attack(play, "Alice", sword, { openWoundsRiders })).toBeNull();
    const dialog = await dialogFor(play, "Alice", sword);
    await dialog.getByLabel("Special Attack").selectOption("adrenaline");
    await play.click(dialog.getByRole("button", { name: "Close window" }));
  });
  expect([writes, await play.exhaustion(fighter)]).toEqual([[], 0]);
  expect(await play.told()).toEqual([
    "Leg Shot trades advantage away, so the attack must have it. Roll with Advantage.",
    "Deep Stab: It takes a piercing melee weapon.",
    "A roll can have only one of Adrenaline and Arching Slice.",
    'This roll has no rider "headShot".',
  ]);
});

test("a called shot has no advantage to trade when the attack also has disadvantage", async ({ play }) => {
  const { sword } = await faceOff(play, { "called-shots": "on" });
  const config = { openWoundsRiders: ["legShot"], advantage: true, disadvantage: true };
  expect([await attack(play, "Alice", sword, config), await play.told()]).toEqual([
    null,
    ["Leg Shot trades advantage away, and this attack's disadvantage leaves none to trade."],
  ]);
});

test("two hits on one card each give their own rider to a damage roll, in order", async ({ play }) => {
  const { sword } = await faceOff(play, { "martial-attacks": "on" });
  await play.queueDice("Alice", [15, 15, 15]);
  const twice = async (uuid) => {
    const [activity] = fromUuidSync(uuid).system.activities;
    const { message } = await activity.use();
    const onCard = () => ({ data: { flags: { dnd5e: { originatingMessage: message.id } } } });
    for (const openWoundsRiders of [["adrenaline"], []]) await activity.rollAttack({ openWoundsRiders }, {}, onCard());
    const roll = async () => (await activity.rollDamage({}, {}, onCard()))[0].formula;
    return [await roll(), await roll()];
  };
  expect(await play.run("Alice", twice, sword)).toEqual(["2d8 + 3", "1d8 + 3"]);
});

test("on a scene in metres, reach is still counted in squares", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-actions": "on" });
  const metric = () =>
    void game.scenes.forEach((scene) => (scene.grid = { size: 100, distance: 1.5, units: " Metres" }));
  for (const user of [GM, "Alice"]) await play.run(user, metric);
  const harry = () => play.take("Alice", fighter, "harry", { target: ogre.actor });
  expect(await harry()).toBe(true);
  await play.update(GM, ogre.token, { y: 200 });
  expect([await harry(), await play.told()]).toEqual([false, [expect.stringMatching("Ogre is 10 ft away")]]);
});

test("with the rules off, the dialog and the roll have nothing of ours", async ({ play }) => {
  const { sword } = await faceOff(play, {});
  const writes = await play.ourWrites(async () => {
    const dialog = await dialogFor(play, "Alice", sword);
    await expect(dialog.locator("[class^=ow-], .open-wounds")).toHaveCount(0);
    await play.click(dialog.getByRole("button", { name: "Normal" }));
  });
  expect([writes, await play.formulaOf(await newest(play))]).toEqual([[], "1d20 + 3 + 2"]);
});

test("an Adrenaline hit doubles its dice and exhausts, but is no critical for other rules", async ({ play }) => {
  const { fighter, ogre, sword } = await faceOff(play, {
    "martial-attacks": "on",
    "critical-effects": "on",
    bleeding: "levels",
  });
  expect(await attack(play, "Alice", sword, { openWoundsRiders: ["adrenaline"] }, [15, 16])).toBe("1d20dis + 3 + 2");
  expect(await damage(play, "Alice", sword, {}, [1, 1])).toBe("2d8 + 3");
  await apply(play, ogre);
  expect([await play.exhaustion(fighter), (await play.status(ogre)).bleeding]).toEqual([1, false]);
  await attack(play, "Alice", sword, {}, [20]);
  await damage(play, "Alice", sword, { isCritical: true }, [1, 1]);
  await apply(play, ogre);
  expect((await play.status(ogre)).bleeding).toBe(true);
});

test("Pierce goes past temporary hit points and a Shield spell's AC", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "martial-attacks": "on" });
  const spear = await play.giveItem(fighter.actor, "longsword", { "system.damage.base.types": ["piercing"] });
  const ward = (name, duration) => ({
    name,
    duration,
    changes: [{ key: "system.attributes.ac.bonus", mode: 2, value: "5" }],
  });
  await play.invoke(GM, ogre, "createEmbeddedDocuments", "ActiveEffect", [
    ward("Shield", { rounds: 1 }),
    ward("Long", { seconds: 3600 }),
  ]);
  await play.update(GM, ogre.actor, { "system.attributes.hp": { value: 50, temp: 9 } });
  expect(await attack(play, "Alice", spear, { openWoundsRiders: ["pierce"] })).toBe("1d20 + 3 + 2 + 5");
  await damage(play, "Alice", spear, {}, [5]);
  await apply(play, ogre);
  expect([await play.hp(ogre), await play.get(ogre, "system.attributes.hp.temp")]).toEqual([46, 9]);
});

test("facing follows the tokens, and turning on the spot gives the ogre its attack", async ({ play }) => {
  const { fighter, ogre, sword } = await faceOff(play, { facing: "on", opportunity: "on" });
  await play.update(GM, ogre.token, { rotation: 0 });
  expect(await attack(play, "Alice", sword, {}, [9, 9])).toBe("1d20adv + 3 + 2");
  await play.nextTurn(GM);
  await play.update(GM, ogre.token, { rotation: 180 });
  await play.nextTurn(GM);
  await play.update("Alice", fighter.token, { rotation: 180 });
  expect([await attack(play, "Alice", sword), await play.told()]).toEqual([
    null,
    ["Target is behind you; turn first (no attacks)"],
  ]);

  expect(await play.prompts(ogre)).toEqual(["opportunity"]);
  await play.press(GM, /^Attack$/);
  expect([await play.formulaOf(await newest(play)), await play.prompts(ogre)]).toEqual(["1d20 + 4 + 2", []]);
});

test("an opportunity attack leaves no card if its dialog is closed, and has disadvantage without one", async ({
  play,
}) => {
  const { fighter, ogre, sword } = await faceOff(play, { opportunity: "on" });
  await play.nextTurn(GM);
  await play.update(GM, ogre.token, { y: 500 });
  const before = (await play.world()).messages.length;
  await play.run("Alice", () => void Hooks.once("dnd5e.preRollAttack", (_, dialog) => void (dialog.configure = true)));
  await play.press("Alice", /^Attack$/);
  await play.click(play.frame("Alice").locator(".roll-configuration").getByRole("button", { name: "Close window" }));
  expect([(await play.world()).messages.length, await play.prompts(fighter)]).toEqual([before, ["opportunity"]]);
  expect([await attack(play, "Alice", sword), await play.prompts(fighter)]).toEqual(["1d20dis + 3 + 2", []]);
  expect(await attack(play, "Alice", sword)).toBe("1d20 + 3 + 2");
});

test("a spell attack into one's own rear is refused before its slot is spent", async ({ play }) => {
  const { fighter } = await faceOff(play, { facing: "on" });
  const system = { level: 1, activities: { bolt: { _id: "bolt", type: "attack" } } };
  await play.invoke(GM, fighter, "createEmbeddedDocuments", "Item", [{ name: "Bolt", type: "spell", system }]);
  await play.update(GM, fighter.actor, { "system.spells.spell1": { value: 2, override: 2 } });
  const slotsAfterCasting = async (rotation) => {
    await play.update(GM, fighter.token, { rotation });
    await play.run(
      "Alice",
      async (uuid) => Boolean(await fromUuidSync(uuid).items.getName("Bolt").system.activities.contents[0].use()),
      fighter.actor,
    );
    return play.get(fighter, "system.spells.spell1.value");
  };
  expect([await slotsAfterCasting(180), await play.told()]).toEqual([
    2,
    ["Target is behind you; turn first (no attacks)"],
  ]);
  expect(await slotsAfterCasting(0)).toBe(1);
});

test("damage follows the real attack, not a feint rolled after it", async ({ play }) => {
  const { fighter } = await faceOff(play, { "combat-options": "on", "martial-attacks": "on" });
  const rapier = await play.giveItem(fighter.actor, "longsword", { "system.properties": ["fin", "lgt"] });
  await attack(play, "Alice", rapier, { openWoundsRiders: ["step"] }, [15]);
  await attack(play, "Alice", rapier, { openWoundsRiders: ["feint"] }, [20]);
  expect(await damage(play, "Alice", rapier)).toBe("floor((1d8 + 3) / 2)");
});

test("with no GM, a player is told that an action on a monster waits", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-actions": "on" });
  await play.leave(GM);
  await play.take("Alice", fighter, "harry", { target: ogre.actor });
  expect(await play.told()).toEqual([expect.stringMatching("will take effect when a GM")]);
  await play.join(GM);
  await expect.poll(async () => (await play.card("Alice")).textContent()).toMatch("Harried by");
});

test("a token turns with its move only on its own turn", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { facing: "on" });
  const turns = ({ token }) =>
    play.run(
      GM,
      (uuid) => {
        const movement = { autoRotate: true };
        Hooks.call("preMoveToken", fromUuidSync(uuid), movement, {});
        return movement.autoRotate;
      },
      token,
    );
  expect([await turns(fighter), await turns(ogre)]).toEqual([true, false]);
  await play.api(GM, "setOption", "turnWithMove", false);
  expect(await turns(fighter)).toBe(false);
});

test("five selected monsters attack as a horde", async ({ play }) => {
  await play.only({ hordes: "on" });
  const [goblin, horde] = [await play.addActor("goblin"), []];
  for (let i = 0; i < 6; i++) horde.push(await play.placeToken(goblin));
  await play.act(GM, "select", horde.slice(0, 5));
  const scimitar = await play.run(GM, (uuid) => fromUuidSync(uuid).items.getName("Scimitar").uuid, horde[0].actor);
  const dialog = await dialogFor(play, GM, scimitar);
  await expect(dialog.getByLabel("Horde")).toHaveValue("horde5");
  await play.click(dialog.getByRole("button", { name: "Normal" }));
  expect([await play.formulaOf(await newest(play)), await damage(play, GM, scimitar)]).toEqual([
    "1d20 + 2 + 2 + 4",
    "1d6 + 2 + 4",
  ]);
});

test("a player taunts an ogre from the tab, and Undo takes it back from both", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-actions": "on" });
  const sheet = await play.openSheet("Alice", fighter.actor, "openWounds");
  const taunt = sheet.getByRole("button", { name: "Taunt" });
  const dragged = await taunt.evaluate((button) => {
    const dataTransfer = new DataTransfer();
    button.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
    return JSON.parse(dataTransfer.getData("text/plain"));
  });
  expect(dragged).toEqual({
    type: "Macro",
    uuid: expect.stringMatching(/^Compendium\.open-wounds\.macros\.Macro\.\w{16}$/),
  });
  await play.queueDice("Alice", [18]);
  await play.queueDice(GM, [2, 2]);
  await play.click(taunt);
  const club = await play.run(GM, (uuid) => fromUuidSync(uuid).items.getName("Greatclub").uuid, ogre.actor);
  await play.act(GM, "target", [fighter]);
  expect([(await play.cards()).length, await attack(play, GM, club)]).toEqual([1, "1d20adv + 4 + 2"]);
  await play.undoLast();
  expect(await attack(play, GM, club)).toBe("1d20 + 4 + 2");
});

test("Maneuver swaps two players' tokens and Escape leaves the combat, until each is undone", async ({ play }) => {
  const { fighter } = await faceOff(play, { "combat-actions": "on" });
  const seats = async () => (await play.world()).combats[0].combatants.map((each) => [each.tokenId, each.initiative]);
  const seated = await seats();
  const ally = await play.place("cleric", { owner: "Bob" }, { x: 100, disposition: 1 });
  const places = async () => [await play.get(fighter.token, "x"), await play.get(ally.token, "x")];
  await play.take("Alice", fighter, "maneuver", { target: ally.token });
  expect(await places()).toEqual([100, 0]);
  await play.undoLast();
  expect(await places()).toEqual([0, 100]);

  await play.update("Alice", fighter.token, { x: 2000 });
  await play.take("Alice", fighter, "escape");
  await play.nextTurn(GM);
  await play.nextTurn(GM);
  expect((await play.world()).combats[0].combatants).toHaveLength(1);
  await expect(await play.card("Alice")).toContainText("Gets away");
  await play.undoLast();
  expect(await seats()).toEqual(seated.toReversed());
});

test("the item of an action takes it, and says so when its rule is off", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-options": "on" });
  const system = { identifier: "open-wounds-grapple", activities: { use: { _id: "use", type: "utility" } } };
  await play.invoke(GM, fighter, "createEmbeddedDocuments", "Item", [{ name: "Grapple", type: "feat", system }]);
  const use = () =>
    play.run(
      "Alice",
      (uuid) => fromUuidSync(uuid).items.getName("Grapple").system.activities.contents[0].use(),
      fighter.actor,
    );
  await play.queueDice("Alice", [18]);
  await play.queueDice(GM, [2]);
  await use();
  await expect.poll(() => play.speed(ogre)).toBe(0);
  await play.only({});
  await use();
  await expect.poll(async () => (await play.notifications()).at(-1)?.message).toMatch("Combat Options");
  expect(await play.speed(ogre)).toBe(40);
});

test("a hold ends as its holder falls", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-options": "on" });
  const isHeld = () => play.run(GM, (uuid) => fromUuidSync(uuid).statuses.has("grappled"), ogre.actor);
  await play.queueDice("Alice", [20]);
  await play.queueDice(GM, [1]);
  await play.api("Alice", "act", fighter, "grapple", { target: ogre.actor });
  expect(await isHeld()).toBe(true);
  await play.setHp(GM, fighter, 0);
  expect(await isHeld()).toBe(false);
});

test("out of combat, a hold ends as its holder's token is deleted", async ({ play }) => {
  await play.only({ "combat-options": "on" });
  const [fighter, ogre] = [await play.fighter(), await play.place("ogre", {}, { x: 0, y: 100 })];
  await play.take(GM, ogre, "grapple", { target: fighter.actor, dice: [20] });
  await play.answer(GM, fighter, 1);
  expect(await play.statuses(fighter)).toEqual(["grappled"]);
  await play.remove(ogre.token);
  expect(await play.statuses(fighter)).toEqual([]);
});

test("deleting a token that has just rolled troubles nobody", async ({ play }) => {
  const { ogre } = await faceOff(play, { "hero-points": "on" });
  await play.invoke(GM, ogre.actor, "rollSavingThrow", { ability: "con" });
  await play.chat(GM);
  await play.invoke(GM, ogre.token, "delete");
  await play.advanceTime(GM, 60);
  expect(await play.told()).toEqual([]);
});

test("a player may aim at an immunity, and is told nothing of it", async ({ play }) => {
  const { ogre, sword } = await faceOff(play, { "called-shots": "on" });
  await play.update(GM, ogre.actor, { "system.traits.ci.value": ["prone"] });
  const dialog = await dialogFor(play, "Alice", sword);
  await expect(dialog.locator("details")).not.toContainText("Leg Shot");
  await dialog.getByLabel("Special Attack").selectOption("legShot");
  await play.click(dialog.getByRole("button", { name: "Advantage", exact: true }));
  await damage(play, "Alice", sword, {}, [8]);
  await apply(play, ogre);
  expect([await play.hp(ogre), await play.speed(ogre)]).toEqual([63, 40]);
  await expect(await play.card(GM)).toContainText("Unaffected");
  await expect(await play.card("Alice")).toHaveCount(0);
});

test("a player may strike a monster's magic weapon, by its looks and to no effect", async ({ play }) => {
  const { ogre, sword } = await faceOff(play, { "combat-actions": "on" });
  const magic = { name: "Flame Tongue", "system.equipped": true, "system.properties": ["mgc"] };
  const blade = await play.giveItem(ogre.actor, "longsword", magic);
  const dialog = await dialogFor(play, "Alice", sword);
  await expect(dialog).not.toContainText(/Flame|magical/);
  await dialog.getByLabel("Special Attack").selectOption(`sunder-${blade.split(".").at(-1)}`);
  await play.queueDice("Alice", [20, 20]);
  await play.click(dialog.getByRole("button", { name: "Normal" }));
  expect(await play.get(blade, "system.equipped")).toBe(true);
  await expect(await play.card(GM)).toContainText("Flame Tongue is magical");
  await expect((await play.chat("Alice")).filter({ hasText: /Flame|magical|Strikes/ })).toHaveCount(0);
});

test("a blind feint shows on no card, tab or dialog, and still counts", async ({ play }) => {
  const { fighter, ogre, sword } = await faceOff(play, { "combat-options": "on" });
  await play.update(GM, sword, { "system.equipped": true, "system.properties": ["fin"] });
  const rollAs = (mode) => play.run("Alice", (value) => game.settings.set("core", "rollMode", value), mode);
  await rollAs("blindroll");
  await play.take("Alice", fighter, "feint", { target: ogre.actor, dice: [1] });
  await expect(await play.card(GM)).toContainText("A feint does not fool Ogre");
  await expect(await play.card("Alice")).toHaveCount(0);
  const tab = await play.openSheet("Alice", fighter.actor, "openWounds");
  await expect(tab).toContainText("Feint");
  await expect(tab).not.toContainText(/Off balance|Seen through/);
  await play.click(tab.getByRole("button", { name: "Close window" }));

  await rollAs("publicroll");
  const dialog = await dialogFor(play, "Alice", sword);
  await expect(dialog).not.toContainText(/Off balance|seen through|1d20dis/);
  await play.click(dialog.getByRole("button", { name: "Normal" }));
  expect(await play.formulaOf(await newest(play))).toMatch(/dis/);
});

test("a monster's total in a contest is not told", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-options": "on" });
  await play.take(GM, ogre, "grapple", { target: fighter.actor, dice: [19] });
  await expect(await play.card(GM)).toContainText("Athletics to match Ogre's 23.");
  await expect(await play.card("Alice")).toContainText("Athletics to resist Ogre.");
  await play.answer("Alice", fighter, 2);
  await expect(await play.card("Alice")).toContainText("Grappled by Ogre");
  await expect(await play.card("Alice")).not.toContainText("23");
});

test("toggling Grappled by hand ends a hold, and adds no second @both", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-options": "on" });
  await play.queueDice(GM, [1]);
  await play.take("Alice", fighter, "grapple", { target: ogre.actor, dice: [19] });
  expect(await play.effects(ogre)).toEqual(["Grappled by Fighter"]);
  await play.toggleStatus(GM, ogre, "grappled");
  expect([await play.statuses(ogre), await play.effects(ogre)]).toEqual([[], []]);
  await play.toggleStatus(GM, ogre, "grappled");
  expect([await play.statuses(ogre), await play.effects(ogre)]).toEqual([["grappled"], []]);
});

test("Guard adds its cover to a flat armor class @both", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { "combat-actions": "on" });
  const isV14 = await play.peek(() => game.release.generation >= 14);
  await play.update(GM, ogre.actor, { "system.attributes.ac": isV14 ? { override: 12 } : { calc: "flat", flat: 12 } });
  await play.take("Alice", fighter, "guard", { target: ogre.actor });
  expect(await play.ac(ogre)).toBe(17);
});

test("an attack on several targets is refused if one is behind, and helped only by what holds for all", async ({
  play,
}) => {
  const { ogre, sword } = await faceOff(play, { facing: "on" });
  const place = (x, y, rotation) => play.place("ogre", {}, { x, y, rotation, width: 1, height: 1 });
  const [turnedAway, alsoTurnedAway, behind] = [
    await place(100, 100, 0),
    await place(0, 200, 0),
    await place(0, -100, 0),
  ];
  const against = async (...targets) => (await play.target("Alice", targets), attack(play, "Alice", sword));
  expect(await against(turnedAway, alsoTurnedAway)).toMatch(/^1d20adv/);
  expect(await against(turnedAway, ogre)).toBe("1d20 + 3 + 2");
  expect(await against(ogre, behind)).toBeNull();
});

test("a horde's Adrenaline exhausts each monster in it", async ({ play }) => {
  const { fighter } = await faceOff(play, { hordes: "on", "martial-attacks": "on" });
  const base = await play.addActor("ogre");
  const horde = [];
  for (const x of [100, 300, 900]) horde.push(await play.placeToken(base, { x }));
  await play.target(GM, [fighter]);
  const club = await play.peek((uuid) => fromUuidSync(uuid).items.getName("Greatclub").uuid, horde[0].actor);
  await play.api(GM, "ready");
  expect(await attack(play, GM, club, { openWoundsRiders: ["horde2", "adrenaline"] })).toMatch(/\+ 1$/);
  expect(await Promise.all(horde.map(play.exhaustion))).toEqual([1, 1, 0]);
});

test("a card that has lost its only line is not shown", async ({ play }) => {
  const { fighter, ogre } = await faceOff(play, { opportunity: "on" });
  await play.update("Alice", fighter.token, { y: -300 });
  expect(await play.prompts(ogre)).toEqual(["opportunity"]);
  await play.nextTurn(GM);
  expect(await play.prompts(ogre)).toEqual([]);
  for (const user of [GM, "Alice"]) {
    const cards = (await play.chat(user)).filter({ visible: true }).locator(".ow-card");
    await expect(cards).toHaveCount(1);
    await expect(cards.locator(".ow-creature")).toHaveCount(1);
  }
});

/** What players are shown, and that users' text stays text. */
import { GM, ID, expect, test } from "../support/play.js";

test("players learn nothing of a hidden NPC, and then only its token's name", async ({ play }) => {
  await play.join("Alice");
  const update = { name: "Vampire", "system.attributes.hp": { value: 987, max: 987 } };
  const stranger = await play.place("ogre", { update }, { name: "Stranger", hidden: true });
  await play.damage(GM, stranger, 53, "slashing");
  await expect(await play.chat("Alice")).toHaveCount(0);
  await play.update(GM, stranger.token, { hidden: false });
  await play.damage(GM, stranger, 53, "slashing");
  await expect(await play.chat("Alice")).toHaveCount(1);
  const card = await play.card("Alice");
  await expect(card).toContainText("Stranger");
  expect(await card.innerText()).not.toMatch(/\d/);
  expect(await card.innerHTML()).not.toMatch(/Vampire|\b(53|987|881|18)\b/);
  await expect(await play.card(GM)).toContainText("53 slashing");
});

test("a hidden attacker is not named to its victim", async ({ play }) => {
  const [ogre, fighter] = [await play.place("ogre", {}, { name: "Lurker", hidden: true }), await play.fighter()];
  await play.createCombat([ogre, fighter]);
  await play.club(ogre, fighter, 5);
  await play.join("Alice");
  const sheet = await play.openSheet("Alice", fighter.actor, "openWounds");
  await expect(sheet).toContainText("Someone");
  await expect(sheet).not.toContainText("Lurker");
});

const setDnd5e = (play, key, value) => play.run(GM, ([name, to]) => game.settings.set("dnd5e", name, to), [key, value]);

/** Foundry 13 has `blindroll` where 14 has `blind`. */
const rollAs = (play, user, mode) =>
  play.run(
    user,
    (name) =>
      game.release.generation < 14
        ? game.settings.set("core", "rollMode", `${name}roll`)
        : game.settings.set("core", "messageMode", name),
    mode,
  );

/** The fighter has been asked for a wound save against a breath of DC 21. */
async function breathedOn(play) {
  await play.join("Alice", "Bob");
  const [dragon, fighter] = [await play.place("adult-red-dragon"), await play.fighter()];
  await play.hit(GM, { attacker: dragon, item: "Fire Breath", targets: [fighter], total: 20 });
  return fighter;
}

test("a dragon's DC is shown only to those whom dnd5e would show it @both", async ({ play }) => {
  const fighter = await breathedOn(play);
  await expect(await play.card(GM)).toContainText("DC 21");
  const tab = await play.openSheet("Alice", fighter.actor, "openWounds");
  for (const seen of [tab, await play.card("Alice")]) {
    await expect(seen).toContainText("Make a Constitution save or take an Open Wound.");
    await expect(seen).not.toContainText("21");
  }
  await setDnd5e(play, "challengeVisibility", "all");
  await expect(tab).toContainText("DC 21");
  await setDnd5e(play, "challengeVisibility", "player");

  await play.answer("Alice", fighter, 3);
  const [rolled] = (await play.world()).messages.findLast(({ rolls }) => rolls?.length).rolls;
  expect(rolled.options.target).toBeUndefined();
  await expect(await play.card(GM)).toContainText("Constitution save 5 against DC 21: failure");
  await expect(await play.card("Bob")).toContainText("Constitution save 5");
  await expect(await play.card("Bob")).not.toContainText("21");
});

test("a DC that the rules work out is shown, unless dnd5e hides them all", async ({ play }) => {
  await play.join("Alice");
  const { ogre, fighter } = await play.duel();
  await play.club(ogre, fighter, 20);
  await play.nextTurn(GM);
  await expect(await play.card("Alice")).toContainText("DC 13");
  await setDnd5e(play, "challengeVisibility", "none");
  await expect(await play.card("Alice")).not.toContainText("DC");
});

test("a card that an earlier version stored loses its DC too", async ({ play }) => {
  await play.join("Alice");
  const { actor } = await play.fighter();
  const detail = { key: "roll.passed", args: { roll: { key: "roll.save.con" }, total: 23, dc: 21 } };
  const notes = [{ rule: "wounds", text: { key: "wounds.saved" }, detail }];
  const part = { id: "old", at: 0, hidden: false, undone: false, notes, actor, name: "Fighter", img: "", npc: false };
  await play.run(GM, async (flags) => (await ChatMessage.create({ flags })).id, {
    [ID]: { card: { v: 1, parts: [part] } },
  });
  await expect(await play.card(GM)).toContainText("23 against DC 21");
  await expect(await play.card("Alice")).toContainText(/Constitution save 23\s*$/);
});

for (const [mode, readers] of Object.entries({ blind: [], gm: ["Alice"], self: ["Alice"] })) {
  test(`a save rolled as ${mode} is told to nobody who could not read its message @both`, async ({ play }) => {
    const fighter = await breathedOn(play);
    await rollAs(play, "Alice", mode);
    await play.answer("Alice", fighter, 14);
    await expect(await play.card(GM)).toContainText(/Open Wound.*Constitution save 16/s);
    for (const user of ["Alice", "Bob"]) {
      const card = await play.card(user);
      await expect(card).toContainText(
        readers.includes(user) ? "Constitution save 16" : "result of the roll is hidden",
      );
      if (!readers.includes(user)) await expect(card).not.toContainText(/16|Open Wound|Bleeding/);
    }
  });
}

test("a blind death save from the sheet tells neither its total nor the count @both", async ({ play }) => {
  await play.only({ dying: "deaths-door" });
  await play.join("Alice", "Bob");
  const { fighter } = await play.duel();
  await play.damage(GM, fighter, 40, "slashing");
  await play.nextTurn(GM);
  await rollAs(play, "Alice", "blind");
  await play.queueDice("Alice", [17]);
  await play.invoke("Alice", fighter, "rollDeathSave");
  await expect((await play.chat(GM)).filter({ hasText: "Death save 17" })).toHaveCount(1);
  for (const user of ["Alice", "Bob"])
    await expect((await play.chat(user)).filter({ hasText: /\b17\b|1 success/ })).toHaveCount(0);
});

test("a roll that the module makes by itself follows the mode of the GM's chat log", async ({ play }) => {
  await play.api(GM, "setOption", "mode", "auto");
  await rollAs(play, GM, "blind");
  await play.queueDice(GM, [14]);
  await breathedOn(play);
  await expect(await play.card(GM)).toContainText("Constitution save 16");
  await expect(await play.card("Alice")).not.toContainText("16");
});

test("a private damage roll's total is told to the victim's owner, and to no other player", async ({ play }) => {
  await rollAs(play, GM, "gm");
  await breathedOn(play);
  await expect(await play.card("Alice")).toContainText("20 fire");
  await expect(await play.card("Bob")).not.toContainText("20");
});

test("an unidentified item's row shows a player nothing but its name", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const kit = await play.giveItem(fighter.actor, "healers-kit", { "system.identifier": "healers-kit-2" });
  const tab = await play.openSheet("Alice", fighter.actor, "openWounds");
  const row = tab.locator(".open-wounds .ow-row", { hasText: "Healer's Kit" });
  await expect(row).toContainText("+2");
  await play.update(GM, kit, { "system.identified": false });
  await expect(row).not.toContainText(/\d/);
});

test("a hit draws no more of its actor's cards when the log has many", async ({ play }) => {
  const fighter = await play.fighter();
  for (let i = 0; i < 20; i++) for (const count of [1, -1]) await play.api(GM, "addWounds", fighter, count);
  // Each card that is drawn looks up the label of its button for the manual.
  const drawn = await play.run(
    GM,
    async (uuid) => {
      const { localize } = game.i18n;
      let count = 0;
      game.i18n.localize = (key) => ((count += Number(key.endsWith("manual.open"))), localize.call(game.i18n, key));
      await actions.damage(uuid, 1, "slashing");
      await new Promise((redrawn) => setTimeout(redrawn));
      game.i18n.localize = localize;
      return count;
    },
    fighter.actor,
  );
  expect((await play.cards()).length).toBe(40);
  expect(drawn).toBeLessThanOrEqual(2);
});

for (const name of ['<img src=x onerror="console.error(1)">', "{{x}} {name}", "[[/r 1d4]]"]) {
  test(`${name} is shown as typed`, async ({ play }) => {
    const fighter = await play.fighter({ update: { name: `A ${name}` } });
    const mail = await play.giveItem(fighter.actor, "chain-mail", { name: `B ${name}`, "system.equipped": true });
    const table = await play.addTable("Own", [
      { range: [1, 20], name: `C ${name}`, description: "Weaken: 1d6. Recovery: 3 days." },
    ]);
    await play.api(GM, "setOption", "genericTable", table);
    await play.api(GM, "wear", mail);
    await play.injure(fighter, "generic", 10);
    const chat = await play.chat(GM);
    await expect(chat.first()).toContainText(`B ${name}`);
    await expect(chat.last()).toContainText(`A ${name}`);
    await expect(chat.last()).toContainText(`C ${name}`);
    const sheet = await play.openSheet(GM, fighter.actor, "openWounds");
    for (const letter of "BC") await expect(sheet.locator(".ow-tab")).toContainText(`${letter} ${name}`);
    await expect(play.frame(GM).locator('img[src="x"]')).toHaveCount(0);
  });
}

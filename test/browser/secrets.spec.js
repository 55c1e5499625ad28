/** What players are shown, and that users' text stays text. */
import { GM, expect, test } from "./play.js";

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
    for (const letter of "BC") await expect(sheet.locator(".open-wounds")).toContainText(`${letter} ${name}`);
    await expect(play.frame(GM).locator('img[src="x"]')).toHaveCount(0);
  });
}

/** Aids and adapting, from the sheet and on the world's clock. */
import { checkAccessibility } from "../support/accessibility.js";
import { DAY, GM, expect, test } from "../support/play.js";

const RULES = { injuries: "on", anatomy: "on", maiming: "on", convalescence: "on" };

async function hamstrung(play) {
  await play.only(RULES);
  const fighter = await play.fighter({ update: { "system.currency": { pp: 0, gp: 1, ep: 0, sp: 0, cp: 0 } } });
  const inputs = { name: "Hamstrung", keywords: "Place: left leg. Movement: Crippled. Recovery: permanent." };
  await play.take(GM, fighter, "addInjury", { inputs });
  return fighter;
}

const give = (play, { actor }, data) =>
  play.run(GM, async ([uuid, item]) => (await Item.create(item, { parent: fromUuidSync(uuid) })).uuid, [actor, data]);

test("a player buys a crutch from the injury's row, and its toggle works with no GM", async ({ play }) => {
  await play.join("Alice");
  const fighter = await hamstrung(play);
  const sheet = await play.openSheet("Alice", fighter.actor, "openWounds");
  const offer = sheet.locator(".ow-offers li", { hasText: "Crutch" });
  await expect(offer).toContainText("5 sp Speed 5 to 10 ft");
  expect((await checkAccessibility(play, ".ow-offers", "Alice")).violations).toEqual([]);
  const standing = async () => [await play.speed(fighter), await play.get(fighter, "system.currency.sp")];
  await play.click(offer.getByRole("button", { name: "Buy" }));
  expect(await standing()).toEqual([10, 5]);
  await play.undoLast();
  expect([await play.speed(fighter), (await play.status(fighter)).aids]).toEqual([5, []]);

  await play.take(GM, fighter, "giveAid", { target: "crutch" });
  const item = `${fighter.actor}.Item.${(await play.status(fighter)).aids[0].item}`;
  await play.leave(GM);
  const speeds = [];
  for (const equipped of [false, true]) {
    await play.update("Alice", item, { "system.equipped": equipped });
    speeds.push(await play.speed(fighter));
  }
  await play.invoke("Alice", item, "delete");
  expect([...speeds, await play.speed(fighter)]).toEqual([5, 10, 5]);
});

test("an aid is known by an importer's variant or the GM's mark, and splint armor is none", async ({ play }) => {
  const fighter = await hamstrung(play);
  const inUse = async () => (await play.status(fighter)).aids.map(({ aid }) => aid);
  const item = (identifier, type = "trinket") => ({
    name: identifier,
    type: "equipment",
    system: { identifier, equipped: true, type: { value: type } },
  });
  await play.take(GM, fighter, "addInjury", { inputs: { name: "Cut", keywords: "Place: arm. Recovery: 9 days." } });
  await give(play, fighter, item("splint", "heavy"));
  const staff = await give(play, fighter, item("walking-staff"));
  expect(await inUse()).toEqual([]);
  await (await play.openSheet(GM, staff)).getByLabel("Aid", { exact: true }).selectOption({ label: "Crutch" });
  await play.settle();
  expect([await inUse(), await play.speed(fighter)]).toEqual([["crutch"], 10]);
  await give(play, fighter, item("wheeled-chair-legacy"));
  expect([await inUse(), await play.speed(fighter)]).toEqual([["wheeled-chair"], 25]);
});

test("a year with the rule off brings no saves to adapt, and a rewind withdraws one", async ({ play }) => {
  const fighter = await hamstrung(play);
  const wait = async (days) => (await play.advanceTime(GM, days * DAY), play.prompts(fighter));
  await play.api(GM, "setRule", "convalescence", "off");
  await wait(365);
  await play.api(GM, "setRule", "convalescence", "on");
  expect([await wait(29), await wait(1), await wait(-1)]).toEqual([[], ["adapt 15"], []]);
});

test("an undressed injury is warned of before a long rest and before days pass", async ({ play }) => {
  await play.only(RULES);
  const fighter = await play.fighter();
  const inputs = { name: "Gash", keywords: "Place: left leg. Movement: Impaired. Exposed: 12. Recovery: 9 days." };
  await play.take(GM, fighter, "addInjury", { inputs });
  const sheet = await play.openSheet(GM, fighter.actor, "openWounds");
  await expect(sheet.getByText("speed −5 ft", { exact: true })).toBeVisible();
  const frame = sheet.locator("xpath=ancestor::body");
  const warning = "Gash risks infection at each long rest. Dress it first";
  await play.run(GM, (uuid) => void fromUuidSync(uuid).longRest(), fighter.actor);
  await expect(frame.locator(".ow-undressed")).toContainText(warning);
  await play.run(GM, () => void game.modules.get("open-wounds").api.open("passDays"));
  const prompt = frame.locator(".ow-preview .ow-prompt");
  await expect(prompt).toContainText(warning);
  await expect(prompt.getByRole("button", { name: "Dress" })).toBeVisible();
});

/** The strip on sheets, and the tooltips that explain the rules' terms. */
import { checkAccessibility } from "../support/accessibility.js";
import { expect, GM, test } from "../support/play.js";

const MARKUP = '<img src=x onerror="alert(1)"> {{x}}';

async function hurt(play, actor, name = "Torn Knee") {
  const description = "Movement: Damaged. Recovery: 9 days";
  await play.api(GM, "setOption", "genericTable", await play.addTable("Own", [{ range: [1, 20], name, description }]));
  await play.api(GM, "rollInjury", actor, { result: 7 });
}

test("the strip is live, survives renders, keeps users' text as text, and leads to the tab", async ({ play }) => {
  const fighter = await play.addFighter();
  const sheet = await play.openSheet(GM, fighter);
  const chips = sheet.locator(".ow-strip .ow-chip");
  await expect(chips).toHaveText(["0 / 8"]);
  await play.api(GM, "addWounds", fighter, 2);
  await hurt(play, fighter, MARKUP);
  for (const parts of [["details"], ["header"]]) {
    await chips.last().focus();
    await play.run(
      GM,
      ([uuid, only]) =>
        fromUuidSync(uuid)
          .sheet.render({ parts: only })
          .then(() => null),
      [fighter, parts],
    );
    await expect(chips).toHaveText(["2 / 8", "Bleeding", MARKUP]);
    await expect(chips.last()).toBeFocused();
  }
  expect((await checkAccessibility(play, ".ow-strip")).violations).toEqual([]);

  const tooltip = play.frame(GM).locator("#tooltip");
  await chips.last().hover();
  await expect(tooltip).toContainText(`${MARKUP} (severe, whole body)`);
  await expect(tooltip).toContainText("Half speed");
  await expect(tooltip.locator("img")).toHaveCount(0);
  await play.click(chips.last());
  await expect(sheet.locator(".ow-tab [data-row] > :focus")).toContainText(MARKUP);

  await play.only({ thresholds: "on" });
  await expect(chips).toHaveCount(0);
});

test("a member's strip is shown only to those who may read its sheet", async ({ play }) => {
  await play.join("Alice");
  const [fighter, ogre] = [await play.addFighter(), await play.addActor("ogre")];
  await play.api(GM, "addWounds", ogre, 3);
  await hurt(play, ogre);
  const data = {
    name: "Party",
    type: "group",
    ownership: { default: 2 },
    system: { members: [fighter, ogre].map((uuid) => ({ actor: uuid.split(".")[1] })) },
  };
  const group = await play.run(GM, async (given) => (await Actor.create(given)).uuid, data);
  await expect((await play.openSheet(GM, group)).locator(".ow-strip")).toHaveText(["0 / 8", /3 \/ 9.*Torn Knee/s]);

  await play.update(GM, ogre, { "ownership.default": 1 });
  const members = await play.openSheet("Alice", group);
  await expect(members.locator(".ow-strip")).toHaveText(["0 / 8"]);
  const limited = await play.openSheet("Alice", ogre);
  for (const sheet of [members, limited]) expect(await sheet.innerHTML()).not.toMatch(/Torn Knee|Bleeding|3 (\/|of) 9/);
  await play.update(GM, ogre, { "ownership.default": 2 });
  await expect(limited.locator(".ow-strip")).toContainText("Torn Knee");
  await play.update(GM, ogre, { "ownership.default": 1 });
  await expect(limited.locator(".ow-chip")).toHaveCount(0);
});

test("a card's terms explain themselves with the house numbers, by keyboard and with no tab stop", async ({ play }) => {
  await hurt(play, await play.addFighter());
  const card = await play.card(GM);
  await play.api(GM, "setOption", "impairedSpeed", 10);
  const grade = card.getByRole("term").filter({ hasText: "Movement: Damaged" });
  await expect(grade).toHaveAccessibleDescription(/Speed −10 ft\. Half speed/);

  const [{ keyboard }, tooltip] = [play.page, play.frame(GM).locator("#tooltip")];
  await card.locator("[data-ow=manual]").focus();
  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  await keyboard.press("ArrowRight");
  await expect(card.getByRole("term").first()).toBeFocused();
  await keyboard.press("ArrowRight");
  await expect(card.getByRole("term").nth(1)).toBeFocused();
  await keyboard.press("ArrowLeft");
  await expect(card.getByRole("term").first()).toBeFocused();
  await grade.evaluate((term) => Object.assign(term, { tabIndex: -1 }).focus());
  await expect(tooltip).toContainText("Speed −10 ft.");
  await keyboard.press("Escape");
  await expect(tooltip).toHaveCount(0);
  await expect(card.locator('.ow-term[tabindex="0"]')).toHaveCount(0);
});

import { checkAccessibility } from "../support/accessibility.js";
import { expect, GM, test } from "../support/play.js";

const hurt = (play, actor, name, place, more = "Movement: Impaired") =>
  play.api(GM, "addInjury", actor, {
    name,
    description: `About the ${name}.`,
    keywords: `Place: ${place}. ${more}. Recovery: 9 days`,
  });

const details = (sheet) => sheet.locator(".ow-mapped > .ow-row-body:visible");

test("a pin opens its details by pointer, by keyboard and from the strip, and they stay open", async ({
  play,
  page,
}) => {
  const fighter = await play.addFighter();
  await hurt(play, fighter, "Graze", "left hand");
  await hurt(play, fighter, "Break", "right leg", "Severity: crippling. Movement: Crippled");
  await play.api(GM, "act", fighter, "losePart", { inputs: { part: "right-arm" } });
  const sheet = await play.openSheet(GM, fighter, "openWounds");
  const pin = (name) => sheet.locator(".ow-body-map").getByRole("button", { name });
  const parts = (state) => sheet.locator(state).evaluateAll((layers) => layers.map(({ dataset }) => dataset.part));

  await expect(details(sheet)).toContainText("About the Break.");
  expect(await parts(".ow-hurt")).toEqual(["right-leg", "left-hand"]);
  expect(await parts(".ow-lost")).toEqual(["right-hand", "right-arm"]);
  // The figure faces the viewer, so its own left is on the right.
  expect((await pin("Graze").boundingBox()).x).toBeGreaterThan((await pin("Break").boundingBox()).x);

  await play.click(pin(/^2\. Graze \(\w+, left hand\)$/));
  await play.api(GM, "addWounds", fighter, 1);
  await play.run(GM, (uuid) => fromUuidSync(uuid).sheet.render().then(Boolean), fighter);
  await expect(details(sheet)).toContainText("About the Graze.");

  await page.keyboard.press("Enter");
  await expect(details(sheet)).toHaveCount(0);
  await pin("Graze").focus();
  await page.keyboard.press("Tab");
  await expect(pin("Lost right arm")).toBeFocused();
  await expect(pin("Lost right arm")).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Enter");
  await expect(sheet.locator(".ow-entry-head:focus")).toContainText("Lost right arm");

  await play.click(sheet.locator(".ow-chip", { hasText: "Graze" }));
  await expect(details(sheet)).toContainText("About the Graze.");
  expect((await checkAccessibility(play, ".ow-plate")).violations).toEqual([]);
});

test("every plan has a drawing with a place for each of its parts, and other marks go under it", async ({ play }) => {
  const fighter = await play.addFighter();
  const places = ["head", "jaw", "right eye", "left ear", "neck", "chest", "abdomen", "tail", "body", "body"];
  places.push("left arm", "right hand", "left leg", "right foot", "left wing", "right wing");
  for (const place of places) await hurt(play, fighter, place, place);
  const sheet = await play.openSheet(GM, fighter, "openWounds");
  const lacking = { humanoid: 1, quadruped: 2, "many-legged": 3, bird: 3, serpent: 5, shapeless: 12 };
  for (const [bodyPlan, count] of Object.entries(lacking)) {
    await play.api(GM, "act", fighter, "configure", { inputs: { bodyPlan, wings: "yes" } });
    const pins = sheet.locator(`[data-plan="${bodyPlan}"] .ow-pin`);
    await expect(pins).toHaveCount(places.length - count);
    await expect(sheet.locator(".ow-elsewhere .ow-pin")).toHaveCount(count);
    const boxes = await pins.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const overlaps = (a, b) => Math.abs(a.x - b.x) < a.width - 0.5 && Math.abs(a.y - b.y) < a.height - 0.5;
    expect(boxes.filter((box, i) => boxes.slice(0, i).some((other) => overlaps(box, other)))).toEqual([]);
  }
  await play.click(sheet.locator(".ow-elsewhere").getByRole("button", { name: "left arm" }));
  await expect(details(sheet)).toContainText("This body has no left arm.");

  await play.only({ wounds: "on" });
  await expect(sheet.locator(".ow-plate")).toContainText("Wound Threshold");
  await expect(sheet.locator(".ow-body-map")).toHaveCount(0);
});

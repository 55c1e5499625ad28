/** Regimes in the Pass Days window, on a player's tab and in the API. */

import { checkAccessibility } from "../support/accessibility.js";
import { DAY, expect, GM, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

/** A fighter with 20 days of Recovery, and a cleric with a kit. */
async function ward(play) {
  const patient = await play.addFighter({ owner: "Alice", update: { "system.currency.gp": 20 } });
  const carer = await play.addFighter({
    owner: "Bob",
    update: { name: "Nurse", "system.skills.med.bonuses.check": "20" },
  });
  const kit = await play.giveItem(carer, "healers-kit");
  await play.api(GM, "addInjury", patient, { name: "Cracked ribs", keywords: "Recovery: 20 days" });
  /** The days of Recovery left, the kit's uses and the day. */
  async function standing() {
    const [{ injuries }, now] = [await play.status(patient), await play.now()];
    return [(injuries[0].healsAt - now) / DAY, await play.get(kit, "system.uses.value"), now / DAY];
  }
  return { patient, carer, standing };
}

test("the GM has a patient nursed by keyboard, the days do what the preview says, and Undo All takes it back", async ({
  play,
}) => {
  const { patient, carer, standing } = await ward(play);
  const window = await openWindow(play, "passDays");
  await window.getByLabel("Days", { exact: true }).fill("8");
  for (const key of ["Tab", "Tab", "ArrowDown", "ArrowDown"]) await play.page.keyboard.press(key);
  await expect(window.getByLabel(/carer$/)).toHaveValue(carer);
  const promised = ["Is nursed by Nurse for 8 days; 2 uses of", "Sets aside 8 days to nurse"];
  await expect(window.locator(".ow-preview li")).toContainText(promised);
  await expect(window.locator(".ow-regime select").first()).toBeFocused();
  expect((await checkAccessibility(play, "#open-wounds-passDays")).violations).toEqual([]);
  await play.click(window.getByRole("button", { name: "Pass Days" }));
  await expect((await play.card(GM)).locator(".ow-lines > li")).toContainText(promised);
  expect(await standing()).toEqual([4, 8, 8]);
  await play.press(GM, "Undo All");
  expect([await standing(), (await play.status(patient)).regime]).toEqual([[20, 10, 0], "nursed"]);
});

test("a hospice needs the GM's word, and a bad order changes nothing", async ({ play }) => {
  const { patient, carer, standing } = await ward(play);
  await play.join("Alice");
  const hospice = { actor: patient, regime: "hospice" };
  expect(await play.api("Alice", "act", patient, "setRegime", { inputs: { regime: "hospice" } })).toBe(false);
  const mistyped = { helpAtHand: true, regimes: [hospice, { actor: carer, regime: "spa" }] };
  await expect(play.api(GM, "passDays", 3, mistyped)).rejects.toThrow("bed-rest");
  expect([(await play.api(GM, "getOptions")).helpAtHand, (await play.status(patient)).regime]).toEqual([
    false,
    "active",
  ]);
  await play.api(GM, "passDays", 3, { helpAtHand: true, regimes: [hospice] });
  expect([await standing(), await play.get(patient, "system.currency.gp")]).toEqual([[14, 10, 3], 14]);
});

for (const writes of [2, 5]) {
  test(`nursing that is cut off after ${writes} writes is finished once`, async ({ play }) => {
    const { patient, carer, standing } = await ward(play);
    await play.api(GM, "act", patient, "setRegime", { inputs: { regime: "nursed", carer } });
    await play.join("Alice");
    await play.dropAfter(GM, writes);
    await play.api(GM, "passDays", 8);
    await play.clearFaults();
    await play.join(GM);
    await expect.poll(standing).toEqual([4, 8, 8]);
  });
}

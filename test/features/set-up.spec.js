import { checkAccessibility } from "../support/accessibility.js";
import { GM, expect, test } from "../support/play.js";

const handout = (play, user = GM) =>
  play.run(user, () =>
    game.journal.contents.flatMap((entry) =>
      entry.pages.contents.map(({ uuid, name, text }) => ({ uuid, name, text: text.content, visible: entry.visible })),
    ),
  );

async function toHandout(play) {
  await play.show(GM);
  await play.api(GM, "open", "setUp");
  const window = play.frame(GM).locator("#open-wounds-set-up");
  await expect(window).toContainText("There are no odds to show");
  for (const name of ["Next", "Next", "Save", "Write the Handout"])
    await play.click(window.getByRole("button", { name }));
}

test.describe("a new world", () => {
  test.use({ tableOptions: { settings: { "open-wounds.welcomed": false } } });

  test("is set up from its welcome card by keyboard, with odds for its own party", async ({ play }) => {
    await play.addActor("fighter", { owner: "Alice" });
    await play.click((await play.chat(GM)).getByRole("button", { name: "Set Up" }));
    const window = play.frame(GM).locator("#open-wounds-set-up");
    const { keyboard } = play.page;
    const odds = async (name) => {
      await expect(window.getByRole("table")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
      return (await window.getByRole("row", { name }).getByRole("cell").allTextContents()).map(parseFloat);
    };
    const next = async () => {
      await window.getByRole("button", { name: /Next|Save/ }).press("Enter");
      await play.settle();
    };

    await expect(window.getByRole("radio", { name: /^Standard/ })).toBeFocused();
    await next();
    await expect(window.getByRole("radio", { name: /^Everyone/ })).toBeFocused();
    await keyboard.press("ArrowDown");
    await next();
    await expect(window.getByRole("radio", { name: /^Grim/ })).toBeFocused();
    await keyboard.press("ArrowDown");
    const [gentle, grim, brutal] = [await odds(/^Gentle/), await odds(/^Grim/), await odds(/^Brutal/)];
    expect(gentle[1]).toBeLessThan(grim[1]);
    expect(grim[2]).toBeLessThan(brutal[2]);
    expect((await checkAccessibility(play, "#open-wounds-set-up")).violations).toEqual([]);
    expect(await play.api(GM, "getOptions")).toMatchObject({ appliesTo: "everyone", overkill: false });
    await next();
    expect(await play.api(GM, "getOptions")).toMatchObject({ appliesTo: "key", overkill: true, injuryRollBonus: -4 });
    await expect(window.getByRole("button", { name: "Write the Handout" })).toBeFocused();
  });
});

test("the handout is one page for players, which follows the rules and their numbers @both", async ({ play }) => {
  await play.join("Second GM", "Alice");
  await toHandout(play);
  const [first] = await handout(play, "Alice");
  expect(first.visible).toBe(true);
  expect(first.text).toContain("a Medicine check against 5, plus 2 for each Open Wound");
  expect(first.text).not.toMatch(/OPENWOUNDS|\{\w+\}(?!<)|Facing/);

  await play.api(GM, "setOption", "firstAidDc", 8);
  await play.api(GM, "setOption", "impairedSpeed", 10);
  await play.api(GM, "setRule", "durability", "off");
  for (const rule of ["lores", "renown"]) await play.api(GM, "setRule", rule, "on");
  await play.api(GM, "setOption", "loreList", "<b>wine</b>, [[/r 1d4]]");
  await play.api(GM, "setOption", "factions", "The Hidden Hand");
  const [{ uuid, text }, ...others] = await handout(play, "Alice");
  expect([uuid, others]).toEqual([first.uuid, []]);
  expect(text).toContain("a Medicine check against 8, plus 2");
  expect(text).toContain("Speed −10 ft.");
  expect(text).toContain("&lt;b&gt;wine");
  expect(text).not.toMatch(/Durability|Hidden Hand|\[\[/);
  expect(await play.extraWrites(() => play.reload(GM))).toEqual([]);
});

test("the GM's edits to the handout are kept, and a deleted handout stays deleted", async ({ play }) => {
  await toHandout(play);
  const [{ uuid, text }] = await handout(play);
  await play.update(GM, uuid, { "text.content": `${text}<p>No surgery at sea.</p>` });
  await play.api(GM, "setRule", "facing", "on");
  const [edited, current] = await handout(play);
  expect(edited).toMatchObject({ uuid, name: expect.stringContaining("edited copy") });
  expect(edited.text).toContain("No surgery at sea.");
  expect(current.text).toContain("Facing");

  await play.remove(current.uuid);
  await play.api(GM, "setRule", "facing", "off");
  expect(await handout(play)).toEqual([edited]);
});

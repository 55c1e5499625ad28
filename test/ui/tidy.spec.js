/** Tidy 5e is stood in for by the few members of its API that we call, and by the outline of its sheets' markup. */
import { expect, GM, test } from "../support/play.js";

/** Gives the page `tidy.tabs` and `tidy.content`, which hold what the module registers for each kind of sheet. */
function installTidy() {
  const tidy = (window.tidy = { tabs: {}, content: {} });
  const api = { models: { HtmlTab: Object, HtmlContent: Object } };
  for (const kind of ["Character", "Npc", "Item", "Group"]) {
    api[`register${kind}Tab`] = (tab) => (tidy.tabs[kind] = tab);
    api[`register${kind}Content`] = (content) => (tidy.content[kind] = content);
  }
  Hooks.callAll("tidy5e-sheet.ready", api);
  document.body.append(Object.assign(document.createElement("div"), { id: "tidy" }));
}

test("Tidy 5e gets tabs for characters, NPCs and gear, which are live only while they are in view", async ({
  play,
}) => {
  const fighter = await play.addFighter();
  const armor = await play.giveItem(fighter, "chain-mail");
  await play.show(GM);
  await play.run(GM, installTidy);
  const enabled = await play.run(
    GM,
    ([actor, item]) => {
      const { tabs } = window.tidy;
      const tabContentsElement = document.querySelector("#tidy");
      for (let i = 0; i < 2; i++)
        tabs.Character.onRender({ app: { document: fromUuidSync(actor) }, tabContentsElement });
      const heldClass = fromUuidSync(actor).items.find(({ type }) => type === "class");
      return [tabs.Npc.tabId, ...[fromUuidSync(item), heldClass].map((document) => tabs.Item.enabled({ document }))];
    },
    [fighter, armor],
  );
  expect(enabled).toEqual(["openWounds", true, false]);

  const tab = play.frame(GM).locator("#tidy > .open-wounds");
  const toggle = () => play.run(GM, () => document.querySelector("#tidy").classList.toggle("active"));
  await expect(tab).toHaveText([""]);
  await toggle();
  await play.api(GM, "addWounds", fighter, 1);
  await expect(tab).toHaveText([/1 of 8 Grit/]);
  await toggle();
  await play.api(GM, "addWounds", fighter, 1);
  await expect(tab).toHaveText([/1 of 8 Grit/]);
  await toggle();
  await expect(tab).toHaveText([/2 of 8 Grit/]);
});

test("each layout of Tidy 5e gets one strip for a creature, and for each member of a group", async ({ play }) => {
  const [fighter, ogre] = [await play.addFighter(), await play.addActor("ogre")];
  await play.api(GM, "addWounds", fighter, 2);
  await play.run(GM, installTidy);
  const name = '<div data-tidy-sheet-part="name-header-row"></div>';
  const subtitle = '<div id="subtitle"><div data-tidy-sheet-part="subtitle-row"></div></div>';
  const id = fighter.split(".")[1];
  const layouts = [
    ["Character", name, "[data-tidy-sheet-part] + .ow-strip"],
    ["Character", name + subtitle, "#subtitle + .ow-strip"],
    ["Npc", subtitle, "#subtitle + .ow-strip"],
    [
      "Group",
      `<div class="group-member-list-item" data-member-id="${id}"><div class="flex-column flex-1"></div></div>`,
      ".flex-1 > .ow-strip",
    ],
    [
      "Group",
      `<div class="group-member" data-uuid="${fighter}"><div class="item-label"></div></div>`,
      ".item-label > .ow-strip",
    ],
  ];
  const render = ([kind, markup, actor]) => {
    const element = document.querySelector("#tidy");
    if (markup) element.innerHTML = markup;
    window.tidy.content[kind].onRender({ app: { document: fromUuidSync(actor) }, element });
  };
  const sheet = play.frame(GM).locator("#tidy");
  for (const [kind, markup, place] of layouts) {
    await play.run(GM, render, [kind, markup, fighter]);
    await play.run(GM, render, [kind, "", fighter]);
    await expect(sheet.locator(".ow-strip")).toHaveText([/2 \/ 8\s+Bleeding/]);
    await expect(sheet.locator(place)).toHaveCount(1);
  }

  // Tidy reuses a row for another member.
  await play.run(GM, (uuid) => (document.querySelector("#tidy .group-member").dataset.uuid = uuid), ogre);
  await play.run(GM, render, ["Group", "", fighter]);
  await expect(sheet.locator(".ow-strip")).toHaveText(["0 / 9"]);
});

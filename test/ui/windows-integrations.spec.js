/** Other modules are stood in for by the few members that we call, shaped as in their source. */
import { expect, GM, test } from "../support/table.js";
import { call } from "../support/windows.js";

test("Tidy 5e gets live tabs for characters, NPCs and gear", async ({ table }) => {
  const fighter = await table.addFighter();
  const armor = await table.giveItem(fighter, "chain-mail");
  await table.show(GM);
  const enabled = await table.run(
    GM,
    ([actor, item]) => {
      const tabs = {};
      const register = (kind) => [`register${kind}Tab`, (tab) => (tabs[kind] = tab)];
      const HtmlTab = function (props) {
        Object.assign(this, props);
      };
      Hooks.callAll("tidy5e-sheet.ready", {
        models: { HtmlTab },
        ...Object.fromEntries(["Character", "Npc", "Item"].map(register)),
      });
      const contents = document.body.appendChild(Object.assign(document.createElement("div"), { id: "tidy" }));
      for (let i = 0; i < 2; i++)
        tabs.Character.onRender({ app: { document: fromUuidSync(actor) }, tabContentsElement: contents });
      const heldClass = fromUuidSync(actor).items.find(({ type }) => type === "class");
      return [tabs.Npc.tabId, ...[fromUuidSync(item), heldClass].map((document) => tabs.Item.enabled({ document }))];
    },
    [fighter, armor],
  );
  expect(enabled).toEqual(["openWounds", true, false]);
  await call(table, GM, "addWounds", fighter, 1);
  await expect(table.frame(GM).locator("#tidy > .open-wounds")).toHaveText([/1 of 8 Grit/]);
});

function installDice(enabled) {
  window.inTheAir = [];
  const thrown = () => new Promise((land) => window.inTheAir.push(land));
  game.dice3d = { isEnabled: () => enabled, showForRoll: thrown, waitFor3DAnimationByMessageID: thrown };
}
const land = (table, user) => table.run(user, () => window.inTheAir.splice(0).map((done) => done()).length);

for (const [mode, roller] of [
  ["prompt", "Alice"],
  ["auto", GM],
]) {
  test(`in ${mode} mode no result shows before Dice So Nice's dice land`, async ({ table }) => {
    await table.join("Alice");
    await call(table, GM, "setOption", "mode", mode);
    const fighter = await table.addFighter();
    await table.run(roller, installDice, true);
    await table.queueDice(roller, [1]);
    await table.damage(GM, fighter, 20, "slashing");
    if (mode === "prompt") await table.click((await table.chat("Alice")).getByRole("button", { name: "Roll Save" }));
    expect((await call(table, GM, "status", fighter)).openWounds).toBe(0);
    await expect(table.frame("Alice").getByText("Open Wound (1")).toHaveCount(0);
    expect(await land(table, roller)).toBe(1);
    expect((await call(table, GM, "status", fighter)).openWounds).toBe(1);
  });
}

test("nobody waits for 3D dice that are switched off", async ({ table }) => {
  await call(table, GM, "setOption", "mode", "auto");
  const fighter = await table.addFighter();
  await table.run(GM, installDice, false);
  await table.queueDice(GM, [1]);
  await table.damage(GM, fighter, 20, "slashing");
  expect((await call(table, GM, "status", fighter)).openWounds).toBe(1);
});

/** Other modules are stood in for by the few members that we call, shaped as in their source. */
import { expect, GM, test } from "../support/table.js";
import { call } from "../support/windows.js";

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

import { createServer } from "node:http";
import { expectAccessibleInThemes } from "../support/accessibility.js";
import { playAt } from "../support/play.js";
import { GM, expect, test } from "../support/table.js";

async function fromSettings(table) {
  await table.openMenu(GM, "open-wounds.lab");
  const lab = table.frame(GM).locator("#open-wounds-lab");
  await expect(lab).toBeVisible({ timeout: 20_000 });
  return lab;
}

/**
 * A fighter and a wizard, in combat with an ogre and two goblins. Most of a short run goes on each worker compiling the
 * rules, so the lab finds one core unless a test asks for more.
 */
async function openLab(table, { cores = 1 } = {}) {
  await table.run(GM, (value) => void Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  const fighter = await table.addActor("fighter", { owner: "Alice", update: { name: "Randal <b>" } });
  await table.addActor("wizard", { owner: "Bob", update: { name: "Zanna" } });
  const goblin = await table.addActor("goblin", { update: { name: "Goblin" } });
  const tokens = [];
  for (const actor of [fighter, await table.addActor("ogre"), goblin, goblin])
    tokens.push(await table.placeToken(actor));
  await table.createCombat(tokens);
  return fromSettings(table);
}

const button = (lab, name) => lab.getByRole("button", { name, exact: true });

/** A margin of 50 points is reached by the first batch, which is 100 fights or 10 campaigns. */
const plan = (lab, margin = 50) => lab.getByLabel("Margin, in points").fill(String(margin));

async function play(lab, name = "Play the Fights") {
  // The status may still be that of the last run, so this waits for the new run's workers first.
  await Promise.all([lab.page().waitForEvent("worker"), button(lab, name).press("Enter")]);
  await expect(lab.getByRole("status")).toHaveText("Done. The results are below.", { timeout: 40_000 });
}

test("plays the party against the combat's monsters, and writes nothing", async ({ table }) => {
  const lab = await openLab(table, { cores: 2 });
  await expect(lab.getByLabel("Number of Goblin")).toHaveValue("2");
  await expect(lab.getByLabel("Attacks per turn of Randal <b>")).toHaveValue("2");
  await expect(lab.getByText(/^Greatclub: \+6 to hit, 2d8 \+ 4 bludgeoning$/)).toBeAttached();
  await table.writes({ clear: true });
  await lab.getByLabel("Attacks per turn of Ogre").fill("4");
  await plan(lab);
  await play(lab);

  const odds = lab.getByRole("table", { name: "Randal <b>" });
  const wounds = odds.getByRole("row", { name: /^Open Wound/ }).getByRole("cell");
  await expect(wounds.nth(0)).toHaveText(/^\s*(?!0\.0%)[\d.]+% \([\d.]+% to [\d.]+%\)/);
  await expect(wounds.nth(1)).toHaveText("0.0% (0.0% to 3.7%)");
  await expect(odds.getByRole("columnheader", { name: /^Off\s*±[\d.]+ points from 100$/ })).toBeVisible();
  for (const name of [/^Anyone dies/, /^Anyone loses a limb/]) {
    const row = lab.getByRole("table", { name: "Party" }).getByRole("row", { name });
    await expect(row.getByRole("cell")).toHaveText(Array(4).fill(/% \(.* to .*\)/));
  }
  await expect(odds.getByRole("columnheader", { name: "Campaign of 10 fights" })).toBeVisible();
  await expect(button(lab, "Play the Fights")).toBeFocused();
  expect(await table.writes()).toEqual([]);

  const first = await odds.textContent();
  await play(lab);
  expect(await odds.textContent()).toBe(first);
  await lab.getByLabel("Seed").fill("2");
  await expect(lab.getByRole("status")).toHaveText(/before your changes/);
  await play(lab);
  expect(await odds.textContent()).not.toBe(first);

  const widest = async () => Math.max(...(await odds.textContent()).match(/(?<=±)[\d.]+/g).map(Number));
  const before = await widest();
  await play(lab, "Play More");
  await expect.poll(widest, { timeout: 40_000 }).toBeLessThan(before);
  await expect(button(lab, "Play More")).toBeFocused();
});

test("reads the same numbers from a sheet, whatever the module's effects have done to it", async ({ table }) => {
  const { api, ac, get, setHp } = playAt(table);
  const lab = await openLab(table);
  await plan(lab);
  await table.run(GM, () => {
    const post = Reflect.get(Worker.prototype, "postMessage");
    Worker.prototype.postMessage = function (request) {
      if (request.scenario) globalThis.scenario = request.scenario;
      post.call(this, request);
    };
  });
  async function read() {
    await play(lab);
    const { creature, ...numbers } = await table.run(GM, () => scenario.party.find(({ attacksPerTurn: n }) => n > 1));
    return { ...numbers, uuid: creature.uuid, scores: creature.scores, maxHp: creature.baseMaxHp };
  }
  const whole = await read();
  const { uuid } = whole;

  const rules = { thresholds: "gritty", exhaustion: "ten-step", starvation: "on" };
  for (const rule of Object.entries(rules)) await api(GM, "setRule", ...rule);
  await table.update(GM, uuid, {
    "system.attributes.exhaustion": 2,
    "flags.open-wounds.starvation": { v: 1, days: 9, fed: false, str: 4, con: 4, nights: [] },
  });
  await setHp(GM, uuid, 5);
  await expect.poll(() => ac(uuid)).toBe(whole.ac - 7);
  expect(await get(uuid, "system.abilities.str.value")).toBe(whole.scores.str - 4);
  expect(await read()).toEqual(whole);
});

test("shows progress and figures as they come, and stops its workers on Stop and on closing", async ({
  table,
  page,
}) => {
  const lab = await openLab(table, { cores: 2 });
  await plan(lab, 1);
  await lab.getByLabel("Fights in a campaign").fill("100");
  for (const stop of ["Stop", "Close window"]) {
    await button(lab, "Play the Fights").click();
    await expect
      .poll(() => lab.getByRole("progressbar").evaluate(({ value }) => value), { timeout: 30_000 })
      .not.toBe(0);
    await expect(lab.getByRole("table")).toHaveCount(3);
    expect(page.workers().length).toBeGreaterThan(0);
    await button(lab, stop).click();
    await expect.poll(() => page.workers().length, { timeout: 15_000 }).toBe(0);
    if (stop !== "Stop") continue;
    await expect(lab.getByRole("status")).toHaveText("Stopped before the margin was reached.");
    await expect(lab.getByRole("table")).toHaveCount(3);
  }
});

test("names what is wrong with the input", async ({ table }) => {
  await table.addFighter({ update: { name: "Unarmed" } });
  const lab = await openLab(table);
  async function refuses(message) {
    await button(lab, "Play the Fights").press("Enter");
    await expect(lab.getByRole("alert")).toHaveText(message);
  }
  await refuses(/^Unarmed has no attack/);
  await button(lab, "Remove Unarmed").click();
  for (const [label, typed, good, message] of [
    ["Margin, in points", "0", "10", /^Margin, in points cannot be "0".* from 1 to 50/],
    ["Days between fights", "many", "3", /^Days between fights cannot be "many"/],
    ["Attacks per turn of Ogre", "21", "1", /^Attacks per turn of Ogre cannot be "21".* from 1 to 20/],
    ["Number of Goblin", "50", "2", /^There are 51 monsters, and the lab takes 50 at most/],
  ]) {
    await lab.getByLabel(label).fill(typed);
    await refuses(message);
    await lab.getByLabel(label).fill(good);
  }
  for (const name of ["Goblin", "Ogre"]) await button(lab, `Remove ${name}`).click();
  await refuses("There are no monsters. Add an NPC.");
});

test("finds one monster among hundreds, by keyboard", async ({ table }) => {
  await table.run(GM, async () => {
    for (let i = 0; i < 200; i++) await Actor.create({ name: `Rat ${i}`, type: "npc" });
  });
  await table.addActor("wolf");
  const lab = await fromSettings(table);
  const search = lab.getByLabel("Add a character or monster");
  await search.fill("rat");
  await expect(lab.getByRole("button", { name: /^Add Rat/ })).toHaveCount(8);
  await expect(lab.getByText(/^192 more/)).toBeVisible();
  await search.fill("WOL");
  await search.press("Enter");
  await search.press("Enter");
  await expect(lab.getByLabel("Number of Wolf")).toHaveValue("2");
});

test("has no serious accessibility finding in either theme", async ({ table }) => {
  const lab = await openLab(table);
  await plan(lab);
  await lab.getByText("How the fights are played").click();
  await play(lab);
  await expectAccessibleInThemes(table, "#open-wounds-lab", "The lab");
});

test("results are marked as out of date by a change to the form, a sheet or the rules", async ({ table }) => {
  const lab = await openLab(table);
  const ogre = await table.run(GM, () => game.combat.turns.find(({ name }) => name === "Ogre").actor.uuid);
  const [status, notice] = [lab.getByRole("status"), lab.getByText("These results are out of date")];
  async function expectStale(stale) {
    await expect(status).toHaveText(stale ? /before your changes/ : /^Done/, { timeout: 40_000 });
    await expect(notice).toHaveCount(Number(stale));
  }
  await plan(lab);
  await lab.getByLabel("Seed").fill("1,000");
  await button(lab, "Play the Fights").evaluate(async (run) => {
    const seed = run.ownerDocument.querySelector("[name=lab-seed]");
    run.click();
    await new Promise((resolve) => setTimeout(resolve));
    seed.value = "7";
    seed.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expectStale(true);
  await expect(lab.getByText(/Seed: 1000\./)).toBeVisible();
  await lab.getByLabel("Seed").fill("1,000");
  await expectStale(false);

  await lab.getByLabel("Monsters attack").selectOption({ index: 1 });
  await expectStale(true);
  await lab.getByLabel("Monsters attack").selectOption({ index: 0 });
  await table.damage(GM, ogre, 5, "fire");
  await expectStale(false);
  await table.update(GM, ogre, { "system.abilities.str.value": 30 });
  await expectStale(true);
  await play(lab);
  await playAt(table).api(GM, "applyPreset", "grit");
  await expectStale(true);
});

test("offers neither the dead nor friends as foes", async ({ table }) => {
  const { place, setHp } = playAt(table);
  const named = (name, options) => place("goblin", { ...options, update: { name } });
  const [foe, slain, marked, friend] = [
    await named("Foe"),
    await named("Slain"),
    await named("Marked"),
    await named("Friend"),
  ];
  const all = [foe, slain, marked, friend, await named("Pet", { owner: "Alice" })];
  await table.createCombat(all);
  await setHp(GM, slain, 0);
  await table.toggleStatus(GM, marked, "dead");
  await table.update(GM, friend.token, { disposition: 1 });
  for (const selected of [[], all]) {
    await table.select(GM, selected);
    const lab = await fromSettings(table);
    await expect(lab.getByLabel(/^Number of/)).toHaveCount(1);
    await expect(lab.getByLabel("Number of Foe")).toHaveValue("1");
    await table.click(button(lab, "Close window"));
  }
});

test("a sheet's own exhaustion is left out of its numbers @both", async ({ table }) => {
  const lab = await openLab(table);
  await plan(lab);
  await play(lab);
  const randal = await table.run(GM, () => game.actors.find(({ name }) => name.startsWith("Randal")).uuid);
  await table.update(GM, randal, { "system.attributes.exhaustion": 3 });
  expect(await playAt(table).exhaustion(randal)).toBe(3);
  await expect(lab.getByRole("status")).toHaveText(/^Done/);
});

test("runs when the module comes from another origin, with a query string", async ({ table, page, tableUrl }) => {
  const requested = [];
  const assets = createServer(async ({ url }, response) => {
    requested.push(url);
    const file = await fetch(new URL(url.slice(1), tableUrl));
    const headers = { "content-type": file.headers.get("content-type"), "access-control-allow-origin": "*" };
    response.writeHead(file.status, headers).end(Buffer.from(await file.arrayBuffer()));
  });
  await new Promise((resolve) => assets.listen(0, "127.0.0.1", resolve));
  try {
    const entry = "modules/open-wounds/open-wounds.js";
    const location = `http://127.0.0.1:${assets.address().port}/${entry}?v=3`;
    await page.route(tableUrl + entry, (route) => route.fulfill({ status: 302, headers: { location } }));
    await table.reload(GM);
    const lab = await openLab(table);
    await plan(lab);
    await play(lab);
    expect(requested).toContain(`/${entry}?v=3`);
    expect(requested).not.toContain(`/${entry}`);
    expect(requested).toContainEqual(expect.stringContaining("/worker-"));
  } finally {
    assets.close();
    assets.closeAllConnections();
  }
});

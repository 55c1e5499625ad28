/** Checks the practice table itself, without the module, against recordings of dnd5e. */
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { withTrackedImports } from "../../practice-table/serve.js";
import { AXE_BY_THEME } from "../support/accessibility.js";
import { GM, expect, test } from "../support/table.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../practice-table/fixtures/${name}.json`, import.meta.url), "utf8"));
const HP = "system.attributes.hp.value";

test.use({ tableOptions: { module: false } });

test("prepares every actor as dnd5e does", async ({ table }) => {
  for (const [name, expected] of Object.entries(fixture("prepared"))) {
    const prepared = await table.run(
      GM,
      async (uuid) => {
        const { system, items, type } = fromUuidSync(uuid);
        const { prof, ac, hp, hd, movement, spell } = system.attributes;
        // The recorded quarterstaff bore an enchantment that the fixture leaves out.
        const weapons = {};
        for (const item of items.filter((entry) => entry.type === "weapon" && entry.name !== "Quarterstaff")) {
          const [activity] = item.system.activities;
          const [roll] = await activity.rollAttack({}, {}, { create: false });
          weapons[item.name] = [activity.getActionType(), roll.total - roll.d20.total];
        }
        const { level, cr } = system.details;
        return {
          ...(type === "npc" ? { cr } : { level }),
          prof,
          ac: ac.value,
          hp: hp.effectiveMax,
          hitDice: hd.max,
          walk: movement.walk,
          medicine: system.skills.med.total,
          conSave: system.abilities.con.save.value,
          spellDC: spell.dc,
          type: system.details.type.value,
          weapons,
        };
      },
      await table.addActor(name),
    );
    expect.soft(expected, name).toMatchObject(prepared);
  }
});

/** Runs in the frame: what the knight's numbers are under one effect, status or exhaustion level. */
async function measure({ uuid, change, status, exhaustion }) {
  const actor = fromUuidSync(uuid);
  await actor.deleteEmbeddedDocuments(
    "ActiveEffect",
    actor.effects.map(({ id }) => id),
  );
  const type = [0, "multiply", "add", 0, 0, "override"][change?.mode];
  const shape =
    game.release.generation < 14
      ? { changes: [change] }
      : { system: { changes: [{ key: change?.key, value: change?.value, type }] } };
  if (change) await actor.createEmbeddedDocuments("ActiveEffect", [shape]);
  if (status) await actor.toggleStatusEffect(status);
  if (exhaustion) await actor.update({ "system.attributes.exhaustion": exhaustion });
  // One more write, so that the unawaited exhaustion effect has landed.
  await game.time.advance(1);
  const quiet = [{}, { create: false }];
  const { ac, hp, movement } = actor.system.attributes;
  return {
    ac: ac.value,
    walk: movement.walk,
    hpEffectiveMax: hp.effectiveMax,
    statuses: [...actor.statuses].sort((a, b) => a.localeCompare(b)).join(" "),
    exhaustion: actor.system.attributes.exhaustion,
    conSave: (await actor.rollSavingThrow({ ability: "con" }, ...quiet))[0].formula,
    strCheck: (await actor.rollAbilityCheck({ ability: "str" }, ...quiet))[0].formula,
    athletics: (await actor.rollSkill({ skill: "ath" }, ...quiet))[0].formula,
    attack: (await actor.items.getName("Greatsword").system.activities.contents[0].rollAttack({}, ...quiet))[0].formula,
    takes10Slashing: actor.calculateDamage([{ value: 10, type: "slashing" }]).amount,
    takes10Healing: actor.calculateDamage([{ value: 10, type: "healing" }]).amount,
  };
}

for (const [rules, generation] of [
  ["modern", 13],
  ["legacy", 13],
  ["modern", 14],
]) {
  test.describe(`${rules} rules on Foundry ${generation}`, () => {
    test.use({ tableOptions: { module: false, rules, generation } });

    test("effects move what they move in dnd5e", async ({ table }) => {
      const uuid = await table.addActor("knight");
      const plain = await table.run(GM, measure, { uuid });
      for (const { moved, ...cause } of fixture("effects")[rules]) {
        expect
          .soft(await table.run(GM, measure, { uuid, ...cause }), JSON.stringify(cause))
          .toEqual({ ...plain, ...moved });
      }
    });

    test("a transformed actor reverts with the hit points of its edition", async ({ table }) => {
      const fighter = await table.placeToken(await table.addFighter());
      const form = await table.transform(GM, fighter, await table.addActor("wolf"));
      await table.damage(GM, form, 3);
      expect(await table.read(GM, fighter.token, `actor.${HP}`)).toBe(rules === "modern" ? 37 : 8);
      await table.revert(GM, form);
      expect(await table.read(GM, fighter.token, `actor.${HP}`)).toBe(rules === "modern" ? 37 : 40);
    });
  });
}

test("fires hooks in the recorded order", async ({ table }) => {
  await table.join("Alice");
  const hero = await table.placeToken(await table.addActor("fighter", { owner: "Alice" }));
  const ogre = await table.placeToken(await table.addActor("ogre"));
  const wizard = await table.addActor("wizard", { owner: "Alice", update: { "system.spells.spell3.value": 1 } });
  const fallen = await table.addFighter({ update: { [HP]: 0, "system.attributes.hp.temp": 0 } });
  await table.createCombat([hero, ogre], { start: false });
  const call = (user, uuid, method, ...args) =>
    table.run(user, ([id, name, values]) => fromUuidSync(id)[name](...values), [uuid, method, args]);
  const activity = (uuid, item, method) =>
    table.run(
      "Alice",
      async ([id, name, verb]) =>
        Boolean(await fromUuidSync(id).items.getName(name).system.activities.contents[0][verb]()),
      [uuid, item, method],
    );
  const { damage } = await table.attack("Alice", { attacker: hero, item: "Greatsword", total: 5 });

  const flows = {
    "damage-typed": [GM, () => table.damage(GM, hero, 10, "slashing")],
    "damage-at-zero": [GM, () => table.damage(GM, fallen, 5)],
    "damage-resisted": [GM, () => table.damage(GM, ogre, 11, "slashing")],
    healing: [GM, () => table.heal(GM, hero, 5)],
    "temp-hp-granted": [GM, () => table.damage(GM, hero, 6, "temphp")],
    "token-bar-delta": [GM, () => call(GM, hero.actor, "modifyTokenAttribute", "attributes.hp", -5, true)],
    "direct-hp-update": ["Alice", () => table.update("Alice", hero.actor, { [HP]: 10 })],
    "exhaustion-gained": ["Alice", () => table.update("Alice", hero.actor, { "system.attributes.exhaustion": 1 })],
    "exhaustion-raised": ["Alice", () => table.update("Alice", hero.actor, { "system.attributes.exhaustion": 2 })],
    "status-toggled": [GM, () => call(GM, ogre.actor, "toggleStatusEffect", "prone")],
    "saving-throw": ["Alice", () => call("Alice", hero.actor, "rollSavingThrow", { ability: "con" })],
    "skill-check": ["Alice", () => call("Alice", hero.actor, "rollSkill", { skill: "med" })],
    "hit-die": ["Alice", () => call("Alice", hero.actor, "rollHitDie")],
    "short-rest": ["Alice", () => table.rest("Alice", hero, "short")],
    "weapon-use": ["Alice", () => activity(hero.actor, "Greatsword", "use")],
    "weapon-attack-hit": ["Alice", () => activity(hero.actor, "Greatsword", "rollAttack")],
    "weapon-damage": ["Alice", () => activity(hero.actor, "Greatsword", "rollDamage")],
    "weapon-apply": [GM, () => table.applyCard(GM, damage, { targets: [ogre] })],
    "spell-use": ["Alice", () => activity(wizard, "Fireball", "use")],
    "combat-start": [GM, () => table.run(GM, () => game.combat.startCombat())],
    "combat-next-turn": [GM, () => table.nextTurn(GM)],
    "combat-next-turn-new-round": [GM, () => table.nextTurn(GM)],
    "combat-previous-turn": [GM, () => table.previousTurn(GM)],
    "combat-delete": [GM, () => table.run(GM, () => game.combat.delete())],
    "time-advance": [GM, () => table.advanceTime(GM, 3600)],
  };
  for (const [name, recorded] of Object.entries(fixture("hook-order"))) {
    const hooks = (await table.trace(...flows[name])).filter(
      (hook) => !/^render|\.render|Setting$|pdateItem$/.test(hook),
    );
    expect.soft(hooks, name).toEqual(recorded.split(" "));
  }
});

test("writes merge, delete, carry options and respect permissions", async ({ table }) => {
  await table.join("Alice", "Bob");
  const fighter = await table.addFighter();
  await table.run("Bob", () => Hooks.on("updateActor", (actor, changed, options) => (window.seen = options.note)));
  await table.update("Alice", fighter, { "flags.test": { a: 1, list: [1, 2] } });
  await table.update("Alice", fighter, { "flags.test": { "-=a": null, list: [3] } }, { note: "hello" });
  expect(await table.read("Bob", fighter, "flags.test")).toEqual({ list: [3] });
  expect(await table.run("Bob", () => window.seen)).toBe("hello");

  await table.writes({ clear: true });
  await table.update("Alice", fighter, { [HP]: 40 });
  await expect(table.update("Bob", fighter, { [HP]: 1 })).rejects.toThrow("lacks permission");
  await expect(table.advanceTime("Alice", 6)).rejects.toThrow("lacks permission");
  await expect(table.run(GM, () => game.playlists)).rejects.toThrow("has no game.playlists");
  expect(await table.writes()).toEqual([]);
});

test("unlinked tokens keep their own damage, items and effects", async ({ table }) => {
  const goblin = await table.addActor("goblin");
  const [first, second] = [await table.placeToken(goblin), await table.placeToken(goblin)];
  await table.damage(GM, second, 6);
  await table.run(GM, (uuid) => fromUuidSync(uuid).shield.delete(), second.actor);
  await table.update(GM, goblin, { "system.abilities.dex.value": 18 });
  await table.reload(GM);
  const state = ({ actor }) =>
    table.run(
      GM,
      (uuid) => {
        const { system, statuses } = fromUuidSync(uuid);
        return [system.attributes.hp.value, system.attributes.ac.value, statuses];
      },
      actor,
    );
  expect(await state(first)).toEqual([10, 17, []]);
  expect(await state(second)).toEqual([4, 15, ["bloodied"]]);
});

test("fails writes and drops a client between two of them", async ({ table }) => {
  await table.join("Second GM");
  await table.setLatency(5);
  const fighter = await table.addFighter();
  await table.failWrites(1, (write) => write.documentName === "Actor");
  await expect(table.damage(GM, fighter, 1)).rejects.toThrow("simulated");
  await table.dropAfter(GM, 2);
  await table.run(
    GM,
    async (uuid) => {
      for (let hits = 0; hits < 5; hits++) await fromUuidSync(uuid).applyDamage(1);
    },
    fighter,
  );
  expect(await table.read("Second GM", fighter, HP)).toBe(38);
  expect(await table.run("Second GM", () => game.user.isActiveGM)).toBe(true);
});

test("applies a critical from its card, and midi-qol's damage and undo", async ({ table }) => {
  await table.join("Alice");
  const fighter = await table.placeToken(await table.addFighter());
  const ogre = await table.placeToken(await table.addActor("ogre"));
  const item = await table.giveItem(fighter.actor, "longsword");
  await table.hit("Alice", { item, targets: [ogre], face: 20, dice: [8, 7] });
  expect(await table.read("Alice", ogre.actor, HP)).toBe(68 - 18);
  const record = await table.midi("Alice", ogre, 10, "fire");
  expect(await table.read("Alice", ogre.actor, HP)).toBe(40);
  await table.midiButton(GM, record, "undo");
  expect(await table.read("Alice", ogre.actor, HP)).toBe(50);
});

test("the page plays by its own controls, with no serious axe findings in either theme", async ({ table, page }) => {
  await table.act(GM, "setUpDemo");
  await table.show(GM);
  const view = table.frame(GM);
  await expect(page.getByText("This is not Foundry")).toBeVisible();
  await view.getByLabel("The d20").selectOption("Force a critical");
  await table.click(view.getByRole("button", { name: "Attack", exact: true }));
  await expect(view.locator(".combatant", { hasText: "Randal" })).not.toContainText("49/49");
  await table.click(view.locator("#tracker").getByRole("button", { name: "Randal" }));
  for (const options of Object.values(AXE_BY_THEME)) {
    const { violations } = await new AxeBuilder({ page }).options(options).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    await page.getByRole("button", { name: "Dark theme" }).click();
  }
  await page.getByRole("button", { name: "Alice" }).click();
  await expect(table.frame("Alice").locator(".combatant", { hasText: "Ogre" })).not.toContainText("HP");
});

/** Runs as a module in the frame: a sheet tab, and a settings menu whose work is in a lazy chunk. */
function probe() {
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  const part = { template: "modules/open-wounds/part.hbs" };
  const press = async () => (await import("./lazy.js")).ask();
  class Menu extends HandlebarsApplicationMixin(ApplicationV2) {
    static DEFAULT_OPTIONS = { window: { title: "PROBE.Name" }, actions: { press } };
    static PARTS = { part };
  }
  Hooks.once("init", () => {
    const { TABS, PARTS } = dnd5e.applications.actor.CharacterActorSheet;
    TABS.push({ tab: "probe", label: "PROBE.Name" });
    PARTS.probe = part;
    game.settings.registerMenu("open-wounds", "menu", { label: "PROBE.Name", type: Menu });
  });
  Hooks.on("dnd5e.prepareSheetContext", (sheet, partId, context) => {
    context.hp = sheet.document.system.attributes.hp.value;
  });
}

test("loads a module's strings, tab, menu and lazy chunk", async ({ table, page }) => {
  const files = {
    "module.json": JSON.stringify({
      id: "open-wounds",
      esmodules: ["main.js"],
      languages: [{ lang: "en", path: "en.json" }],
    }),
    "en.json": JSON.stringify({ PROBE: { Name: "Probe", Left: "{hp} left" } }),
    "part.hbs": `<div class="tab {{tab.cssClass}}" {{#if tab}}data-tab="{{tab.id}}" data-group="{{tab.group}}"{{/if}}>
      <button type="button" data-action="press">{{localize "PROBE.Left" hp=hp}}</button></div>`,
    "main.js": withTrackedImports(`(${String(probe)})()`),
    "lazy.js":
      "export const ask = async () => (await foundry.applications.api.DialogV2.confirm({})) && game.time.advance(7)",
  };
  await page.route(/modules\/open-wounds\//, (route) => {
    const name = route.request().url().split("/").at(-1);
    return route.fulfill({ body: files[name], contentType: name.endsWith(".js") ? "text/javascript" : "text/plain" });
  });
  await table.setModule(true);
  await table.join("Bob");
  const fighter = await table.addFighter();
  const sheet = await table.openSheet("Bob", fighter, "probe");
  await table.damage(GM, fighter, 3);
  await expect(sheet.getByRole("button", { name: "37 left" })).toBeDisabled();

  const menu = await table.openMenu(GM, "open-wounds.menu");
  await table.click(menu.locator("[data-action=press]"));
  expect(await table.frame(GM).locator(".dialog").count()).toBe(1);
  await table.click(table.frame(GM).getByRole("button", { name: "Yes" }));
  expect(await table.run("Bob", () => game.time.worldTime)).toBe(7);
});

test("hears the errors of a connected client, and none from one that was cut off", async ({ table, page }) => {
  await table.join("Bob");
  const heard = await page.evaluate(async () => {
    const { console } = window.table.seats.get("Bob").frame.contentWindow;
    console.error("While seated");
    await window.table.leave("Bob");
    console.error("Failed to fetch");
    return window.table.errors({ clear: true });
  });
  expect(heard).toEqual([{ user: "Bob", message: "While seated" }]);
});

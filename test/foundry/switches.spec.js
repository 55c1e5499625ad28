/** What holds for each of the rules of hit points, dying, exhaustion, rests and conditions. */
import { GM, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const configuration = (play) => play.run(GM, () => [CONFIG.DND5E, CONFIG.statusEffects]);

/** `cause` is ordinary play. `probe` reads what it changes, which goes from `before` to `after`, and back on Undo. */
const RULES = {
  thresholds: {
    value: "on",
    cause: (play, { actor }) => play.invoke(GM, actor, "applyDamage", 20, { nonlethal: true }),
    probe: (play, fighter) => play.effects(fighter),
    before: ["Wounded"],
    after: ["Staggered", "Wounded"],
    tab: /Wounded −2 to d20 tests and AC.*Nonlethal damage 20 Staggered/s,
    triage: /Wounded\W+−2 to d20 tests and AC.*Nonlethal damage 20\W+Staggered/s,
  },
  injured: {
    value: "on",
    cause: (play, fighter) => play.damage(GM, fighter, 10, "slashing"),
    probe: (play, fighter) => play.formula(GM, fighter, "rollSavingThrow", { ability: "str" }),
    before: "1d20 + 3",
    after: "1d20",
    tab: /No ability bonuses/,
    triage: /No ability bonuses/,
  },
  "field-healing": {
    value: "on",
    cause: (play, fighter) => play.take(GM, fighter, "gritYourTeeth", { dice: [15, 6] }),
    probe: async (play, fighter) => [await play.hp(fighter), await play.hitDice(fighter)],
    before: [20, 4],
    after: [28, 3],
    tab: /3 Hit Dice left/,
    triage: /28\D+40/,
  },
  dying: {
    value: "negative-hp",
    cause: (play, fighter) => play.damage(GM, fighter, 24, "slashing"),
    probe: async (play, fighter) => (await play.status(fighter)).hitPoints,
    before: 20,
    after: -4,
    // The hit is dnd5e's, so Undo takes back only the deficit.
    undone: 0,
    tab: /Dying at −4 hit points/,
    triage: /Dying at −4 hit points/,
  },
  exhaustion: {
    value: "light-heavy",
    cause: (play, fighter) => play.take(GM, fighter, "exert"),
    probe: (play, fighter) => play.formula(GM, fighter, "rollSkill", { skill: "ath" }),
    before: "1d20 + 3",
    after: "1d20dis + 3",
    tab: /Level 1 of 6/,
    triage: /Level 1 of 6/,
  },
  rests: {
    value: "wilds",
    cause: (play, fighter) => play.rest(GM, fighter, "long", { safe: false }),
    probe: (play, fighter) => play.prompts(fighter),
    before: [],
    after: ["unsafe-rest 10"],
    tab: /May spend any of 4 Hit Dice/,
    triage: /DC 10 Wisdom save to sleep/,
  },
  starvation: {
    value: "on",
    options: { mode: "auto" },
    cause: (play, fighter) => play.rest(GM, fighter, "long"),
    probe: (play, fighter) => play.hp(fighter),
    before: 20,
    after: 30,
    undone: 40,
    tab: /1 day without food/,
    triage: /1 day without food/,
  },
  conditions: {
    value: "on",
    async cause(play, fighter) {
      await play.damage(GM, fighter, 2, "lightning");
      if (!(await play.prompts(fighter)).length) return;
      await play.answer(GM, fighter, "askSave");
      await play.answer(GM, fighter, 2);
    },
    fighting: true,
    probe: (play, fighter) => play.effects(fighter),
    before: [],
    after: ["Shocked"],
    tab: /Paralyzed to the end of its next turn/,
    triage: /Shocked/,
  },
};

const HURT = { "system.attributes.hp.value": 20 };

for (const [id, rule] of Object.entries(RULES)) {
  const { value, options, cause, probe, before, after, undone = before } = rule;

  test(`${id} fires, shows, undoes, and leaves no trace when off`, async ({ play }) => {
    await play.only({}, options);
    const original = await configuration(play);
    const [bystander, fighter] = [
      await play.fighter({ owner: [], update: HURT }),
      await play.fighter({ update: HURT }),
    ];
    if (rule.fighting) await play.createCombat([bystander, fighter]);
    expect(await play.ourWrites(() => cause(play, bystander))).toEqual([]);
    await play.clearDice(GM);

    await play.only({ [id]: value }, options);
    expect(await probe(play, fighter)).toEqual(before);
    await cause(play, fighter);
    expect(await probe(play, fighter)).toEqual(after);
    const sheet = await play.openSheet(GM, fighter.actor, "openWounds");
    await expect(sheet.locator(".ow-tab")).toContainText(rule.tab);
    await expect((await openWindow(play, "triage")).locator(".ow-patient").first()).toContainText(rule.triage);

    const card = (await play.cards()).at(-1);
    await play.only({}, options);
    expect([await play.effects(fighter), await play.prompts(fighter)]).toEqual([[], []]);
    expect(await configuration(play)).toEqual(original);

    await play.only({ [id]: value }, options);
    expect(await probe(play, fighter)).toEqual(after);
    await play.api(GM, "undo", card);
    expect(await probe(play, fighter)).toEqual(undone);
  });
}

const tactical = { dying: "deaths-door", exhaustion: "ten-step", rests: "wilds", conditions: "on" };
const settings = { "open-wounds.config": { v: 1, rules: tactical, options: {} } };

for (const [name, tableOptions] of Object.entries({
  "dnd5e 5": { settings },
  "dnd5e 6 with the 2014 rules": { settings, generation: 14, rules: "legacy" },
})) {
  test.describe(name, () => {
    test.use({ tableOptions });
    test("a world that starts with the rules on gets dnd5e's configuration back exactly", async ({ play }) => {
      const [changed] = await configuration(play);
      expect(Object.keys(changed.restTypes)).toEqual(["short", "long", "prolonged"]);
      expect(changed.conditionTypes).toMatchObject({ exhaustion: { levels: 11 }, owBurned: { name: "Burned" } });
      for (const preset of ["grit", "tactical", "off"]) await play.api(GM, "applyPreset", preset);
      const restored = await configuration(play);
      await play.setModule(false);
      expect(restored).toEqual(await configuration(play));
    });
  });
}

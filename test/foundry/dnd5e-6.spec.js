/** What dnd5e 6 and Foundry 14 do differently, on the practice table's model of them. */
import { GM, expect, test } from "../support/play.js";

test.use({ tableOptions: { generation: 14 } });

const addEffect = (play, target, data) =>
  play.invoke(GM, target, "createEmbeddedDocuments", "ActiveEffect", [{ name: "Charm", ...data }]);

const addChange = (play, target, key, value, type = "add") =>
  addEffect(play, target, { system: { changes: [{ key, value, type }] } });

/** Casts a spell, and gives the id of its card. */
const cast = (play, user, caster, name) =>
  play.run(
    user,
    async ([uuid, spell]) =>
      (await fromUuidSync(uuid).items.getName(spell).system.activities.contents[0].use())?.message.id,
    [caster.actor, name],
  );

/** Opens a roll's dialog, picks an ability there, and rolls. */
async function rollWith(play, ability, start, arg) {
  await play.show(GM);
  await play.run(GM, start, arg);
  const dialog = play.frame(GM).locator(".roll-configuration");
  await dialog.getByLabel("Ability").selectOption({ label: ability });
  await play.click(dialog.getByRole("button", { name: "Normal" }));
  return play.peek(() => game.messages.contents.at(-1).flags["open-wounds"] ?? {});
}

test("a save that works like a death save is posted as one", async ({ play }) => {
  await play.only({ dying: "deaths-door" });
  const { fighter, ogre } = await play.duel({ update: { "system.attributes.hp.value": 5 } });
  await addChange(play, fighter, "system.attributes.death.bonuses.save", "2");
  await play.club(ogre, fighter, 7);
  await play.nextTurn(GM);
  await play.answer(GM, fighter, 8);
  const save = await play.peek(() => {
    const { system, rolls } = game.messages.contents.findLast(({ type }) => type === "save");
    return [system.type, rolls[0].total];
  });
  expect(save).toEqual(["death", 10]);
});

test("exhaustion ends on the level that was meant, whatever the actor had stored", async ({ play }) => {
  await play.only({ exhaustion: "ten-step" });
  const fighter = await play.fighter();
  const levels = () =>
    play.peek((uuid) => {
      const actor = fromUuidSync(uuid);
      return [actor.system.attributes.exhaustion, actor._source.system.attributes.exhaustion];
    }, fighter.actor);
  const gain = (count) =>
    play.run(
      GM,
      ([uuid, amounts]) =>
        Promise.all(
          amounts.map((each) =>
            game.modules.get("open-wounds").api.act(uuid, "addExhaustion", { inputs: { levels: each } }),
          ),
        ),
      [fighter.actor, count],
    );
  await play.setLatency(30);
  await gain([3]);
  expect(await levels()).toEqual([3, 3]);
  await gain([1, 2]);
  expect(await levels()).toEqual([6, 6]);
  await play.undoLast();
  expect(await levels()).toEqual([4, 4]);
  // The token HUD moves only the effect.
  await play.invoke(GM, fighter, "toggleStatusEffect", "exhaustion", { levels: -2 });
  expect(await levels()).toEqual([2, 4]);
  await gain([2]);
  expect(await levels()).toEqual([4, 4]);
});

test("a save that is summarized in its spell's card has its causes and hero points there", async ({ play }) => {
  await play.only({ "hero-points": "on", conditions: "on", "natural-extremes": "on" });
  await play.join("Alice");
  const [fighter, mage] = [await play.fighter(), await play.place("mage")];
  await play.toggleStatus(GM, fighter, "owFear");
  const card = await cast(play, GM, mage, "Cone of Cold");
  await play.queueDice("Alice", [1, 1]);
  await play.saveFromCard("Alice", card, fighter);
  const summary = async (user) => (await play.chat(user)).locator(".card-summary");
  await expect(await summary(GM)).toContainText("critical failure");
  await expect((await summary("Alice")).locator(".ow-causes")).toBeVisible();

  await play.queueDice("Alice", [18, 19]);
  await play.click((await summary("Alice")).getByRole("button", { name: "Reroll" }));
  for (const user of ["Alice", GM]) {
    await expect(await summary(user)).toContainText("success");
    await expect((await summary(user)).locator(".ow-hero")).toHaveCount(0);
  }
});

test("Double Duration lengthens the effects that are applied from its own card", async ({ play }) => {
  await play.only({ "spell-checks": "flat" });
  const [fighter, wizard] = [await play.fighter(), await play.place("wizard")];
  const card = (boon) =>
    play.run(GM, async (flags) => (await ChatMessage.create({ type: "usage", flags })).uuid, {
      "open-wounds": { cast: { id: "cast", boon } },
    });
  const [doubled, plain] = [await card("doubleDuration"), await card("")];
  await cast(play, GM, wizard, "Fire Bolt");
  const applied = async (message, duration) => {
    await addEffect(play, fighter, { duration, system: { origin: { message } } });
    return play.peek((uuid) => fromUuidSync(uuid).effects.contents.at(-1).duration, fighter.actor);
  };
  const minute = { value: 1, units: "minutes" };
  expect(await applied(doubled, minute)).toEqual({ value: 2, units: "minutes" });
  expect(await applied(plain, minute)).toEqual(minute);
  expect(await applied(doubled, { value: null, units: "seconds", expiry: "sourceEnd" })).toEqual({
    value: 2,
    units: "rounds",
    expiry: "turnEnd",
  });
});

test("Pierce sees through a bonus to armor class that ends with a turn", async ({ play }) => {
  await play.only({ "martial-attacks": "on" });
  const { fighter, ogre } = await play.duel();
  await play.giveFeat(fighter, "extra-attack");
  await play.nextTurn(GM);
  const item = await play.giveItem(fighter.actor, "longsword", { "system.damage.base.types": ["piercing"] });
  const shield = (value, expiry) =>
    addEffect(play, ogre, {
      duration: { value: null, units: "seconds", expiry },
      system: { changes: [{ key: "system.attributes.ac.bonus", type: "add", value }] },
    });
  await shield("5", "sourceStart");
  await shield("2", "longRest");
  await play.target(GM, [ogre]);
  await play.api(GM, "ready");
  const bonus = (openWoundsRiders) =>
    play.run(
      GM,
      async ([uuid, config]) => {
        const rolls = await fromUuidSync(uuid).system.activities.contents[0].rollAttack(config, {}, { create: false });
        return rolls && rolls[0].total - rolls[0].d20.total;
      },
      [item, { openWoundsRiders }],
    );
  expect([await bonus([]), await bonus(["pierce"]), await play.told()]).toEqual([5, 10, []]);
});

test("every key that gives advantage is a source of it", async ({ play }) => {
  await play.only({ "stacked-advantage": "on" });
  const fighter = await play.fighter();
  const item = await play.giveItem(fighter.actor, "longsword");
  for (const key of [
    "rolls.attack",
    "rolls.attack.mwak",
    "rolls.attack.rwak",
    "abilities.str.attack.roll",
    "rolls.ability.skill",
    "rolls.ability.check",
  ])
    await addChange(play, fighter, `system.${key}.mode`, "1");
  await addChange(play, fighter, "d20", "1", "dnd5e.advantage");
  await play.run(
    GM,
    (uuid) =>
      fromUuidSync(uuid)
        .system.activities.contents[0].rollAttack()
        .then(() => null),
    item,
  );
  await expect(await play.lastRoll()).toContainText("4 advantages (+6)");
  await play.invoke(GM, fighter, "rollSkill", { skill: "ath" });
  await expect(await play.lastRoll()).toContainText("3 advantages (+4)");
});

test("a resistance to a special kind of damage stacks with others", async ({ play }) => {
  await play.only({ "stacked-resistance": "on" });
  const fighter = await play.fighter({ update: { "system.traits.dr.value": ["falling"] } });
  await addChange(play, fighter, "system.traits.dr.value", "falling");
  await addChange(play, fighter, "system.traits.dr.value", "bludgeoning", "subtract");
  const fall = async (uuid) => {
    await fromUuidSync(uuid).applyDamage([{ type: "bludgeoning", value: 35, properties: new Set(["falling"]) }]);
  };
  await play.run(GM, fall, fighter.actor);
  expect(await play.hp(fighter)).toBe(33);
});

test("an attack is judged by the ability that was chosen in its dialog", async ({ play }) => {
  await play.only({ "heavy-blows": "on", "martial-attacks": "on" });
  const scores = { "system.abilities.str.value": 16, "system.abilities.dex.value": 18 };
  const fighter = await play.fighter({ update: scores });
  const item = await play.giveItem(fighter.actor, "longsword", { "system.properties": ["two", "fin"] });
  const attack = (uuid) => void fromUuidSync(uuid).system.activities.contents[0].rollAttack({}, { configure: true });
  expect((await rollWith(play, "Strength", attack, item)).strike.modifier).toBe(3);
  const damage = (ability) =>
    play.run(
      GM,
      async ([uuid, config]) => (await fromUuidSync(uuid).system.activities.contents[0].rollDamage(config))[0].formula,
      [item, { ability }],
    );
  expect([await damage("str"), await damage("dex")]).toEqual(["1d8 + 3 + 3", "1d8 + 4"]);
});

test.describe("as on dnd5e 5", () => {
  test.use({ tableOptions: {} });
  test("a skill check is judged by the ability that was chosen in its dialog @both", async ({ play }) => {
    const fighter = await play.fighter();
    await play.ownRow("Body: Damaged. Recovery: 3 days");
    await play.injure(fighter, "generic", 10);
    const check = (uuid) => void fromUuidSync(uuid).rollSkill({ skill: "itm" }, { configure: true });
    expect(JSON.stringify((await rollWith(play, "Strength", check, fighter.actor)).causes)).toContain("function.body");
    expect((await rollWith(play, "Charisma", check, fighter.actor)).causes).toBeUndefined();
  });
});

test("our conditions come and go in the registry of statuses, by id", async ({ play }) => {
  const ids = () => play.run(GM, () => Object.values(CONFIG.statusEffects).map(({ id }) => id));
  await play.only({});
  const before = await ids();
  await play.only({ conditions: "on" });
  expect(await play.run(GM, () => CONFIG.statusEffects.owFear.id)).toBe("owFear");
  await play.only({});
  expect(await ids()).toEqual(before);
});

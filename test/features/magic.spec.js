import { GM, expect, test } from "../support/play.js";

/** Alice's wizard has +7 on spell attacks and 32 hit points. The mage has +6, and is 10 ft away. */
async function scene(play, rules, options) {
  await play.join("Alice");
  await play.only(rules, options);
  const wizard = await play.place("wizard", { owner: "Alice" }, { disposition: 1 });
  const mage = await play.place("mage", {}, { x: 200 });
  const fit = async ([uuid, system]) => {
    const actor = fromUuidSync(uuid);
    const spells = actor.items.filter(({ type }) => type === "spell").map(({ id }) => ({ _id: id, system }));
    await actor.updateEmbeddedDocuments("Item", spells);
    await actor.createEmbeddedDocuments("Item", [{ name: "Component Pouch", type: "loot" }]);
  };
  await play.run(GM, fit, [wizard.actor, { school: "evo", prepared: 1 }]);
  await play.run(GM, fit, [mage.actor, { school: "evo", method: "atwill" }]);
  await play.api(GM, "setOption", "castingHands", false);

  async function cast(user, caster, name, dice = [], usage = {}) {
    await play.queueDice(user, dice);
    const use = async ([uuid, spell, config]) => {
      await fromUuidSync(uuid).items.getName(spell).system.activities.contents[0].use(config);
    };
    await play.run(user, use, [caster.actor, name, usage]);
  }
  /** Each usage card: its spell, its level and its author. */
  const spells = () =>
    play.peek(() =>
      game.messages
        .filter(({ type }) => type === "usage")
        .map(
          (card) =>
            `${card.getAssociatedItem().name} ${card.system.level ?? card.system.spellLevel} ${card.author.name}`,
        ),
    );
  const damage = (name, config = {}) =>
    play.run(
      "Alice",
      async ([uuid, spell, given]) =>
        (await fromUuidSync(uuid).items.getName(spell).system.activities.contents[0].rollDamage(given))[0].formula,
      [wizard.actor, name, config],
    );
  const slots = async () => Object.values(await play.get(wizard, "system.spells")).map(({ value }) => value);
  return { wizard, mage, cast, spells, slots, damage };
}

const DC = { "spell-checks": "dc" };

test("a failed spell is saved by blood magic after a reload, at its level and for one slot @both", async ({ play }) => {
  const { wizard, cast, spells, slots } = await scene(play, DC);
  await cast("Alice", wizard, "Thunderwave", [4], { spell: { slot: "spell2" } });
  expect([await spells(), await slots()]).toEqual([[], [4, 2, 2]]);
  await play.reload("Alice");
  await play.press("Alice", "Pay in Blood");
  expect([await spells(), await slots(), await play.hp(wizard)]).toEqual([["Thunderwave 2 Alice"], [4, 2, 2], 26]);
  expect(await play.formula("Alice", wizard, "rollSavingThrow", { ability: "str" })).toMatch(/- 1$/);

  await play.told();
  await cast("Alice", wizard, "Thunderwave");
  expect([await play.told(), await slots()]).toEqual([[expect.stringMatching("locked until a long rest")], [4, 2, 2]]);
});

test("a hero point turns a failed check, and the spell is cast", async ({ play }) => {
  const { wizard, cast, spells } = await scene(play, { ...DC, "hero-points": "on" });
  await cast("Alice", wizard, "Fireball", [6]);
  const target = await play.peek(() => game.messages.contents.findLast(({ rolls }) => rolls.length).id);
  await play.take("Alice", wizard, "heroDie", { target, helper: wizard, dice: [2] });
  expect([await spells(), await play.effects(wizard), await play.prompts(wizard)]).toEqual([
    ["Fireball 3 Alice"],
    [],
    [],
  ]);
});

test("a spell goes on with no GM, and from the GM's client with no player", async ({ play }) => {
  const { wizard, cast, spells } = await scene(play, DC);
  await play.leave(GM);
  await cast("Alice", wizard, "Thunderwave", [15]);
  await cast("Alice", wizard, "Fireball", [7]);
  await play.join(GM);
  await play.leave("Alice");
  await play.answer(GM, wizard, "payBlood");
  await play.join("Alice");
  expect(await spells()).toEqual(["Thunderwave 1 Alice", "Fireball 3 Gamemaster"]);
});

test("a player's mishap hurts an NPC, and casts the spell on both", async ({ play }) => {
  const { wizard, mage, cast, spells } = await scene(play, DC);
  await play.queueDice(GM, [2, 3, 4]);
  await cast("Alice", wizard, "Thunderwave", [1]);
  expect([await play.hp(wizard), await play.hp(mage), await spells()]).toEqual([25, 74, ["Thunderwave 1 Alice"]]);
  expect(await play.run("Alice", () => game.user.targets.size)).toBe(2);
  await expect(await play.card("Alice")).toContainText("Mage Is hurt by the mishap");
  await play.undoLast();
  expect([await play.hp(wizard), await play.hp(mage), await play.effects(wizard)]).toEqual([32, 81, []]);
});

test("boons, criticals and cantrips change the damage roll", async ({ play }) => {
  const { wizard, cast, damage } = await scene(play, DC);
  await cast("Alice", wizard, "Fireball", [20]);
  await play.reload("Alice");
  await play.chat("Alice");
  await play.settle();
  expect([await damage("Fireball"), await damage("Fire Bolt")]).toEqual(["16d6", "1d10"]);
  expect(await damage("Scorching Ray", { isCritical: true })).toBe("12");

  await play.api(GM, "setRule", "spell-checks", "flat");
  await cast("Alice", wizard, "Fireball", [20]);
  await play.press("Alice", "Double Damage");
  expect([await damage("Fireball"), await damage("Fire Bolt")]).toEqual(["(8d6) * 2", "2d10"]);
});

test("without slots a spell is cast at the caster's level, from the pouch", async ({ play }) => {
  const { wizard, cast, spells, slots } = await scene(play, { "slotless-casting": "on" });
  await cast("Alice", wizard, "Fireball");
  expect([await spells(), await slots()]).toEqual([["Fireball 5 Alice"], [4, 3, 2]]);
  await expect(await play.openSheet("Alice", wizard.actor, "openWounds")).toContainText(/Components\s*9/);
});

test("a player answers an NPC's spell, and learns none of its numbers", async ({ play }) => {
  const { wizard, mage, cast, spells, slots } = await scene(play, { ...DC, "spell-duels": "on" });
  await cast(GM, mage, "Cone of Cold", [15, 2]);
  await expect(await play.card("Alice")).not.toContainText(/Cone|DC/);
  await cast("Alice", wizard, "Thunderwave", [18]);
  expect([await spells(), await slots()]).toEqual([["Thunderwave 1 Alice"], [3, 3, 2]]);
  await expect(await play.card("Alice")).toContainText("Wins the duel");
  await expect(await play.card("Alice")).not.toContainText("Cone");
  expect((await play.cards()).length).toBe(1);
});

test("a spell that nobody answers goes on by itself", async ({ play }) => {
  const { wizard, mage, cast, spells } = await scene(play, { "spell-duels": "on" });
  await cast(GM, mage, "Fireball");
  expect([await spells(), await play.prompts(wizard)]).toEqual([[], ["duel-offer"]]);
  await play.fireTimers();
  expect([await spells(), await play.prompts(wizard)]).toEqual([["Fireball 3 Gamemaster"], []]);
});

test("a spell that goes unnoticed is not answered", async ({ play }) => {
  const { wizard, mage, cast, spells } = await scene(play, { "stealth-casting": "on", "spell-duels": "on" });
  await play.take("Alice", wizard, "castUnnoticed", { inputs: { amidMovement: true } });
  await cast("Alice", wizard, "Thunderwave", [18, 2, 19]);
  expect(await spells()).toEqual(["Thunderwave 1 Alice"]);
  await cast("Alice", wizard, "Thunderwave", [2, 2], { openWounds: { unnoticed: true } });
  await expect(await play.card("Alice")).toContainText("Thunderwave is noticed by Mage");
  expect(await play.prompts(mage)).toEqual(["duel-offer"]);
});

test("switching the rules off lets a held spell go, and then leaves casting alone", async ({ play }) => {
  const { wizard, mage, cast, spells, damage } = await scene(play, { ...DC, "spell-duels": "on" });
  await cast(GM, mage, "Fireball", [15]);
  await play.api(GM, "applyPreset", "off");
  expect(await spells()).toEqual(["Fireball 3 Gamemaster"]);
  expect(await play.ourWrites(() => cast("Alice", wizard, "Fireball"))).toEqual([]);
  expect([(await spells()).length, await damage("Fire Bolt")]).toEqual([2, "2d10"]);
});

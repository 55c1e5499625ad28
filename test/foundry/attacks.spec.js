/** What one attack is, whose turn it is in, whether it is critical for its target, and what takes it back. */
import { GM, expect, test } from "../support/play.js";

/** Gives a feature with one activity. `total` in `play.hit` sets what its die shows. */
function feature(play, owner, identifier, type, { activation, item, ...more } = {}) {
  const part = { number: 1, denomination: 6, types: [type === "heal" ? "healing" : "piercing"] };
  const rolls = type === "heal" ? { healing: part } : { damage: { parts: [part] } };
  const activity = { _id: "activity00000000", type, activation: { type: activation }, ...rolls, ...more };
  const system = { identifier, properties: [], activities: { [activity._id]: activity } };
  return play.invoke(GM, owner, "createEmbeddedDocuments", "Item", [
    { name: identifier, type: "feat", system, ...item },
  ]);
}
const use = (play, attacker, item, target, total, more) =>
  play.hit(GM, { attacker, item, targets: [target], total, ...more });
const wear = async (play, item) => (await play.get(item, "flags.open-wounds.durability.marks"))?.length ?? 0;

async function duelInMail(play, armor = {}) {
  const duel = await play.duel();
  const mail = await play.giveItem(duel.fighter.actor, "chain-mail", { "system.equipped": true, ...armor });
  await feature(play, duel.ogre, "sneak-attack", "damage");
  return { ...duel, mail };
}

for (const order of ["the weapon", "Sneak Attack"]) {
  test(`a critical and its Sneak Attack are one attack, with ${order} applied first @both`, async ({ play }) => {
    const { ogre, fighter, mail } = await duelInMail(play);
    const roll = (item, more) => play.attack(GM, { attacker: ogre, item, targets: [fighter], ...more });
    const cards = [
      await roll("Greatclub", { face: 20, total: 10 }),
      await roll("sneak-attack", { critical: true, total: 20 }),
    ];
    for (const { damage } of order === "the weapon" ? cards : cards.toReversed()) await play.applyCard(GM, damage);
    await play.nextTurn(GM);
    expect([await play.prompts(fighter), await wear(play, mail)]).toEqual([["injury", "wound-save 13"], 1]);
  });
}

test("outside combat an attack is judged with what rides on it", async ({ play }) => {
  const [ogre, fighter] = [await play.place("ogre"), await play.fighter()];
  await feature(play, ogre, "sneak-attack", "damage");
  await play.club(ogre, fighter, 10, { face: 19 });
  await use(play, ogre, "sneak-attack", fighter, 10);
  expect(await play.prompts(fighter)).toEqual(["wound-save 13"]);
});

test("damage with a save of its own keeps its DC, and is never critical", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await feature(play, ogre, "venom", "save", { save: { ability: ["con"], dc: { formula: "16" } } });
  await play.club(ogre, fighter, 10, { face: 19 });
  await use(play, ogre, "venom", fighter, 10, { critical: true });
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["wound-save 16"]);
});

test("two attacks rolled before their damage are two attacks", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await play.queueDice(GM, [15, 15, 6, 6, 6, 6]);
  const cards = await play.run(
    GM,
    async (uuid) => {
      const [activity] = fromUuidSync(uuid).items.getName("Greatclub").system.activities;
      const { message } = await activity.use();
      const roll = async (method) => (await activity[method]({}, {}, actions.linkedTo(message)))[0].parent.id;
      return [await roll("rollAttack"), await roll("rollAttack"), await roll("rollDamage"), await roll("rollDamage")];
    },
    ogre.actor,
  );
  for (const card of cards.slice(2)) await play.applyCard(GM, card, { targets: [fighter] });
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["wound-save 14"]);
});

const IMMUNITIES = {
  "adamantine armor": (play, { mail }) => play.update(GM, mail, { "system.properties": ["ada", "mgc"] }),
  "an effect": (play, { fighter }) =>
    play.invoke(GM, fighter, "createEmbeddedDocuments", "ActiveEffect", [
      { name: "Stoneskin", changes: [{ key: "flags.open-wounds.criticalImmunity", mode: 5, value: "true" }] },
    ]),
  "the GM's word": (play, { fighter }) => play.take(GM, fighter, "configure", { inputs: { criticalImmunity: "yes" } }),
};

for (const [name, give] of Object.entries(IMMUNITIES)) {
  test(`${name} makes a critical an ordinary hit`, async ({ play }) => {
    const duel = await duelInMail(play);
    await give(play, duel);
    await play.club(duel.ogre, duel.fighter, 10, { face: 20 });
    await use(play, duel.ogre, "sneak-attack", duel.fighter, 10, { critical: true });
    await play.nextTurn(GM);
    expect([await play.prompts(duel.fighter), await wear(play, duel.mail)]).toEqual([["wound-save 13"], 0]);
  });
}

test("adamantine armor in a pack stops nothing", async ({ play }) => {
  const { ogre, fighter } = await duelInMail(play, { "system.equipped": false, "system.properties": ["ada"] });
  await play.club(ogre, fighter, 5, { face: 20 });
  expect(await play.prompts(fighter)).toEqual(["injury"]);
});

test("a critical is not critical for one who only shares its damage", async ({ play }) => {
  const [{ ogre, fighter }, cleric] = [await play.duel(), await play.place("cleric")];
  const { damage } = await play.club(ogre, fighter, 5, { face: 20 });
  await play.applyCard(GM, damage, { targets: [cleric] });
  expect([await play.prompts(fighter), await play.prompts(cleric)]).toEqual([["injury"], []]);
});

async function bleedingDuel(play) {
  const [mage, fighter] = [await play.place("mage"), await play.fighter()];
  await play.take(GM, fighter, "addWounds");
  await play.createCombat([mage, await play.place("goblin"), fighter]);
  return { mage, fighter };
}

test("a Fireball that is taken back has never landed @both", async ({ play }) => {
  const { mage, fighter } = await bleedingDuel(play);
  const { damage } = await use(play, mage, "Fireball", fighter, 24);
  await play.applyCard(GM, damage, { multiplier: -1 });
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 40, bleeding: true, openWounds: 1, prompts: [] });
});

test("damage reversed on someone who did not take it heals, but not by magic", async ({ play }) => {
  const { mage, fighter } = await bleedingDuel(play);
  await play.damage(GM, fighter, 10, "cold");
  await use(play, mage, "Fireball", fighter, 6, { multiplier: -1 });
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 36, bleeding: true });
});

test("a hit that dropped its target is taken back after the turn, to the hit points that it met", async ({ play }) => {
  const { mage, fighter } = await bleedingDuel(play);
  await play.update(GM, fighter.actor, { "system.attributes.hp": { value: 10, temp: 5 } }, { isAdvancement: true });
  const { damage } = await use(play, mage, "Fireball", fighter, 36);
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ openWounds: 2, bleeding: false, prompts: [{ kind: "injury" }] });
  await play.reload(GM);
  await play.applyCard(GM, damage, { targets: [fighter], multiplier: -1 });
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 10, bleeding: true, openWounds: 1, prompts: [] });
  expect(await play.get(fighter, "system.attributes")).toMatchObject({ hp: { temp: 5 }, death: { failure: 0 } });
});

test("healing that is taken back is no hit, and Bleeding returns", async ({ play }) => {
  const [{ fighter }, cleric] = [await bleedingDuel(play), await play.place("cleric")];
  await play.damage(GM, fighter, 10, "cold");
  const { damage } = await use(play, cleric, "Cure Wounds", fighter, 20);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 40, bleeding: false });
  await play.applyCard(GM, damage, { multiplier: -1 });
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 30, bleeding: true, prompts: [] });
});

test("a spell's healing is magical from the context menu too, where it is applied at x-1", async ({ play }) => {
  const [{ fighter }, cleric] = [await bleedingDuel(play), await play.place("cleric")];
  await play.damage(GM, fighter, 10, "cold");
  const { damage } = await play.attack(GM, { attacker: cleric, item: "Cure Wounds", targets: [fighter], total: 5 });
  await play.applyCard(GM, damage, { menu: true, multiplier: -1 });
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 35, bleeding: false });
});

test("Deflect Attacks lessens the attack, heals no further and stops no Bleeding", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await feature(play, fighter, "deflect-attacks", "heal", { activation: "reaction" });
  await play.take(GM, fighter, "addWounds");
  await play.club(ogre, fighter, 20, { face: 19 });
  await use(play, fighter, "deflect-attacks", fighter, 8);
  await play.club(ogre, fighter, 3, { face: 20 });
  await use(play, fighter, "deflect-attacks", fighter, 9);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 28, bleeding: true });
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual([]);
});

const STANDS = {
  "a 1 typed on the sheet": (play, fighter) => play.setHp(GM, fighter, 1),
  "Relentless Endurance": (play, fighter) => use(play, fighter, "relentless-endurance", fighter, 1),
};

for (const [name, stand] of Object.entries(STANDS)) {
  test(`a fall does not stand after ${name}`, async ({ play }) => {
    const { mage, fighter } = await bleedingDuel(play);
    await feature(play, fighter, "relentless-endurance", "heal");
    await play.update(GM, fighter.actor, { "system.attributes.hp.value": 5 }, { isAdvancement: true });
    await use(play, mage, "Fireball", fighter, 12);
    expect(await play.status(fighter)).toMatchObject({ bleeding: false, prompts: [{ kind: "injury" }] });
    await stand(play, fighter);
    expect(await play.status(fighter)).toMatchObject({ hitPoints: 1, bleeding: true, prompts: [] });
    expect(await play.get(fighter, "system.attributes.death.failure")).toBe(0);
  });
}

test("a fall to blood loss does not stand either", async ({ play }) => {
  const { fighter } = await play.duel({ update: { "system.attributes.hp.value": 1 } });
  await play.take(GM, fighter, "addWounds", { inputs: { count: 3 } });
  for (let turn = 0; turn < 2; turn++) await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 0, bleeding: false, prompts: [{ kind: "injury" }] });
  await play.setHp(GM, fighter, 1);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 1, bleeding: true, prompts: [] });
});

test("a fall stands after a healing spell, and after its turn", async ({ play }) => {
  const [{ ogre, fighter }, cleric, other] = [await play.duel(), await play.place("cleric"), await play.fighter()];
  for (const target of [fighter, other]) {
    await play.update(GM, target.actor, { "system.attributes.hp.value": 5 }, { isAdvancement: true });
  }
  await play.club(ogre, fighter, 5, { face: 19 });
  await use(play, cleric, "Cure Wounds", fighter, 1);
  await play.damage(GM, other, 5, "fire");
  await play.advanceTime(GM, 6);
  await play.setHp(GM, other, 1);
  expect([await play.prompts(fighter), await play.prompts(other)]).toEqual([["injury"], ["injury"]]);
});

test("a mistyped total is corrected by typing the right one", async ({ play }) => {
  const { fighter } = await play.duel();
  for (const typed of [3, 33]) await play.setHp(GM, fighter, typed);
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 33, openWounds: 0, prompts: [] });
});

test.describe("2014 rules", () => {
  test.use({ tableOptions: { rules: "legacy" } });
  test("a wild shape at 0 hit points is no fall", async ({ play }) => {
    const druid = await play.fighter();
    const form = await play.transform(GM, druid, await play.addActor("wolf"));
    await play.damage(GM, form, 30, "fire");
    await play.revert(GM, form);
    expect(await play.status(druid)).toMatchObject({ hitPoints: 40, injuries: [], prompts: [] });
  });
});

test("a summoned beast acts in the turn that is running", async ({ play }) => {
  const [{ fighter }, beast] = [await play.duel(), await play.place("ogre")];
  for (const total of [20, 8]) await play.club(beast, fighter, total, { face: 19 });
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["wound-save 14"]);
});

for (const [activation, prompts] of Object.entries({ lair: ["wound-save 13"], legendary: [] })) {
  test(`a ${activation} action in its target's turn asks ${prompts.length} saves`, async ({ play }) => {
    const { ogre, fighter } = await play.duel();
    await feature(play, ogre, "tremor", "damage", { activation });
    await play.nextTurn(GM);
    await use(play, ogre, "tremor", fighter, 20);
    await play.nextTurn(GM);
    expect(await play.prompts(fighter)).toEqual(prompts);
  });
}

test("creatures on one initiative count each have their own total, whichever the tracker shows", async ({ play }) => {
  const [first, second, fighter] = [await play.place("ogre"), await play.place("ogre"), await play.fighter()];
  await play.createCombat([first, second, fighter]);
  await play.run(GM, () => game.combat.turns[1].update({ initiative: 20 }).then(() => {}));
  await play.club(first, fighter, 10, { face: 19 });
  await play.club(second, fighter, 18, { face: 19 });
  for (let turn = 0; turn < 2; turn++) await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["wound-save 13"]);
});

for (const [identifier, healing, stops] of [
  ["channel-divinity-cleric", undefined, true],
  ["second-wind-legacy", undefined, false],
  ["second-wind", "magical", true],
  ["field-dressing", "mundane", false],
]) {
  test(`${identifier}, marked ${healing}, ${stops ? "stops" : "leaves"} Bleeding`, async ({ play }) => {
    const fighter = await play.fighter({ update: { "system.attributes.hp.value": 30 } });
    await play.take(GM, fighter, "addWounds");
    await feature(play, fighter, identifier, "heal", healing && { item: { flags: { "open-wounds": { healing } } } });
    await use(play, fighter, identifier, fighter, 5);
    expect(await play.status(fighter)).toMatchObject({ hitPoints: 35, bleeding: !stops });
  });
}

test("a called shot whose halved damage is 0 keeps its rider, unless it is applied at x0", async ({ play }) => {
  await play.only({ "called-shots": "on" });
  const { ogre, fighter } = await play.duel();
  await play.api(GM, "ready");
  await play.run(GM, () => {
    Hooks.on(
      "dnd5e.preRollAttack",
      (config) => void Object.assign(config, { advantage: true, openWoundsRiders: ["legShot"] }),
    );
  });
  const { damage } = await play.club(ogre, fighter, 0, { face: 19, multiplier: 0 });
  expect(await play.effects(fighter)).toEqual([]);
  await play.applyCard(GM, damage);
  expect([await play.hp(fighter), (await play.effects(fighter)).length]).toEqual([40, 1]);
});

test.describe("midi-qol", () => {
  async function onCardOnly(play, ...calculation) {
    const record = await play.act(GM, "midiCalculate", ...calculation);
    await play.act(GM, "midiApply", record, { automatic: false });
    return record;
  }

  test("damage applied from its card keeps its type and its whole amount", async ({ play }) => {
    const fighter = await play.fighter({ update: { "system.attributes.hp.value": 5 } });
    await play.midiButton(GM, await onCardOnly(play, fighter, 36, "fire"), "apply");
    expect(await play.wounds(fighter)).toBe(1);
    await expect(await play.card(GM)).toContainText("36 fire");
  });

  test("Undo takes back a wound from a turn that has ended", async ({ play }) => {
    const { ogre, fighter } = await play.duel();
    const record = await play.midi(GM, fighter, 34, "slashing", { sourceActorUuid: ogre.actor });
    await play.nextTurn(GM);
    await play.midiButton(GM, record, "undo");
    expect(await play.status(fighter)).toMatchObject({ hitPoints: 40, openWounds: 0, bleeding: false });
  });

  test("a multiplier keeps the source and the critical, and -1 takes the hit back", async ({ play }) => {
    const { ogre, fighter } = await play.duel();
    await play.nextTurn(GM);
    const record = await onCardOnly(play, fighter, 10, "fire", { sourceActorUuid: ogre.actor, isCritical: true });
    await play.midiButton(GM, record, 1);
    expect(await play.prompts(fighter)).toEqual(["injury"]);
    await play.midiButton(GM, record, -1);
    expect(await play.status(fighter)).toMatchObject({ hitPoints: 40, prompts: [] });
  });

  test("what a lower maximum takes is not damage", async ({ play }) => {
    const fighter = await play.fighter();
    const drain = [
      { type: "necrotic", value: 5 },
      { type: "maximum", value: 20 },
    ];
    const record = await play.midi(GM, fighter, drain);
    for (const button of ["undo", "apply"]) await play.midiButton(GM, record, button);
    expect(await play.status(fighter)).toMatchObject({ hitPoints: 20, prompts: [] });
  });

  test("its enforced death saves yield to a dying rule", async ({ play }) => {
    await play.run(GM, () => void game.modules.set("midi-qol", { id: "midi-qol", active: true }));
    await play.only({ dying: "deaths-door" });
    const fighter = await play.fighter();
    await play.damage(GM, fighter, 20, "fire");
    await play.damage(GM, fighter, 20, "fire");
    for (const amount of [2, 40]) await play.midi(GM, fighter, amount, "fire", { enforceDeathSaves: true });
    expect(await play.get(fighter, "system.attributes.death.failure")).toBe(0);
    expect(await play.statuses(fighter)).not.toContain("dead");
  });
});

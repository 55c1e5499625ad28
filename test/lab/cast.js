/** Fighters as plain data, for the lab's tests and its benchmark. */

import { noTraits } from "../../src/rules/engine/creature.ts";

const each = (value, more) => ({ str: value, dex: value, con: value, int: value, wis: value, cha: value, ...more });
const none = { types: [], bypasses: [] };

export const attack = (formula, bonus, more = {}) => ({
  gear: "weapon",
  name: "Weapon",
  bonus,
  critical: 20,
  dc: null,
  damage: [{ formula, type: "slashing" }],
  modifier: 0,
  properties: [],
  tags: ["attack", "attack.oneHanded"],
  repeats: true,
  targets: 1,
  ...more,
});

export const blast = (formula, dc, more = {}) =>
  attack(formula, 0, {
    gear: "spell",
    save: { ability: "dex", dc, share: 0.5 },
    dc,
    repeats: false,
    tags: [],
    ...more,
  });

export const gear = (kind, ac = 0) => ({
  id: kind,
  identifier: kind,
  name: kind,
  kind,
  equipped: true,
  quantity: 1,
  uses: 0,
  maxUses: 0,
  magical: false,
  natural: false,
  martial: false,
  ac,
  price: 1000,
  state: {},
});

/** By default a level 4 fighter with a d10 and Constitution 14, and so a Wound Threshold of 17. */
export function hero({ hp = 40, level = 4, hitDie = 10, con = 14, items = [], npc = false, traits, ...more } = {}) {
  const creature = {
    uuid: "",
    name: npc ? "Monster" : "Hero",
    npc,
    important: false,
    hidden: false,
    transformed: false,
    creatureType: "humanoid",
    level,
    proficiency: Math.floor((Math.max(1, level) + 7) / 4),
    scores: each(10, { con }),
    hitDie,
    maxHp: hp,
    baseMaxHp: hp,
    vitals: { hitDice: 1 },
    ...noTraits(),
    moment: null,
    gear: items,
    state: {},
    ...traits,
  };
  return {
    creature,
    ac: 15,
    worn: items.filter(({ kind }) => kind === "armor").map(({ id, ac }) => ({ id, ac: ac - 10 })),
    initiative: 0,
    saves: each(0, { con: Math.floor((con - 10) / 2) }),
    skills: { med: 3 },
    immune: none,
    resistant: none,
    vulnerable: none,
    statusImmunities: [],
    attacks: [attack("1d8 + 3", 5)],
    attacksPerTurn: 1,
    routine: [],
    ...more,
  };
}

/** The traits of a caster with two slots of one level. */
export const caster = (casterLevel, level) => ({
  casterLevel,
  spells: ["fireball"],
  slots: [{ id: `spell${level}`, level, value: 2, max: 2 }],
});

export const monster = (more) => hero({ npc: true, level: 0.5, hitDie: 8, con: 12, ...more });

const armed = (ac) => [gear("weapon"), gear("armor", ac)];
const fireball = blast("8d6", 15, { targets: 2, spellLevel: 3, limit: { pool: "spell3", uses: 2 } });
const goblin = monster({ hp: 10, level: 0.25, hitDie: 6, con: 10, items: armed(11), attacks: [attack("1d6 + 2", 4)] });
const ogre = monster({ hp: 68, level: 2, hitDie: 10, con: 16, ac: 11, attacks: [attack("2d8 + 4", 6)] });

/** Four characters of level 5 against five goblins and two ogres. */
export const SKIRMISH = {
  party: [
    hero({ level: 5, hp: 49, ac: 17, items: armed(16), attacks: [attack("2d6 + 4", 7)], attacksPerTurn: 2 }),
    hero({ level: 5, hp: 38, hitDie: 8, items: armed(12), attacks: [attack("1d8 + 4", 7, { sneak: "3d6" })] }),
    hero({ level: 5, hp: 38, hitDie: 8, ac: 18, items: armed(14), attacks: [blast("2d8", 15), attack("1d6 + 2", 5)] }),
    hero({
      level: 5,
      hp: 32,
      hitDie: 6,
      ac: 12,
      traits: caster(5, 3),
      attacks: [attack("2d10", 7, { repeats: false }), fireball],
    }),
  ],
  monsters: [ogre, ogre, goblin, goblin, goblin, goblin, goblin],
};

export const PLAN = {
  margin: 2,
  length: 5,
  restDays: 3,
  care: "full",
  tactics: "spread",
  heals: 0,
  seed: 1,
};

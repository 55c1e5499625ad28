/** A small catalog, and what a creature carries and knows. */

// prettier-ignore
export const ware = (identifier, rest) => ({
  id: identifier, identifier, name: identifier, kind: "other", quantity: 1, magical: false, price: 1000,
  type: "loot", subtype: "", rarity: "", hazard: null, ...rest,
});

const consumable = (subtype, price, rest) => ({ type: "consumable", subtype, price, ...rest });
const hazard = { ability: "con", dc: 11, half: true, damage: [{ formula: "3d6", type: "poison" }] };

const content = (name, quantity, within) => ({
  source: `Item.${name}`,
  within: `Item.${within}`,
  identifier: name,
  name,
  kind: "other",
  quantity,
});

export const WARES = [
  ware("pack", {
    type: "container",
    contents: [content("waterskin", 1, "pack"), content("water", 4, "waterskin"), content("torch", 10, "pack")],
  }),
  ware("longsword", { kind: "weapon", subtype: "martialM", price: 1500 }),
  ware("longsword-1", { kind: "weapon", subtype: "martialM", price: 40_000, magical: true, rarity: "uncommon" }),
  ware("leather", { kind: "armor", subtype: "light" }),
  ware("hunting-trap", { price: 500 }),
  ware("rope", { price: 100 }),
  ware("arrows", consumable("ammo", 5)),
  ware("bullets", consumable("ammo", 5)),
  ware("venom", consumable("poison", 20_000, { hazard })),
  ware("potion-of-healing", consumable("potion", 5000, { magical: true, rarity: "common" })),
  ...["uncommon", "rare", "veryRare", "legendary"].map((rarity) =>
    ware(`potion-${rarity}`, consumable("potion", 10_000, { magical: true, rarity })),
  ),
];

const TRAITS = {
  skills: "ath prf ste",
  tool: "alchemist card lute smith thief",
  languages: "elvish",
  weapon: "mar",
  armor: "hvy",
};

export const readings = {
  catalog(_, game) {
    const get = (uuid) => (game.deleted?.includes(uuid) ? undefined : WARES.find(({ id }) => `Item.${id}` === uuid));
    return { get, has: (uuid) => Boolean(get(uuid)) };
  },
  inventory: ({ gear }, game) => [
    ...gear.map(({ id, identifier, name, kind, quantity, magical, price }) =>
      ware(identifier, { id, name, kind, quantity, magical, price }),
    ),
    ...(game.carried ?? []),
  ],
  traits: ({ proficiencies }, game) =>
    Object.entries(TRAITS).flatMap(([kind, keys]) =>
      keys.split(" ").map((key) => {
        const level = proficiencies.includes(key) ? (game.expertise?.includes(key) ? 2 : 1) : 0;
        return { id: `${kind}:${key}`, kind, key, name: key, level };
      }),
    ),
  hitDice: () => 2,
  experience: () => ({ points: 6500, next: 6500 }),
};

/** What the tactics rules read from the host, unless a test says otherwise. */

export const readings = {
  strikes: () => [],
  arms: ({ gear }) =>
    gear
      .filter(({ kind, equipped }) => kind === "weapon" && equipped)
      .map(({ id, name }) => ({
        name,
        gear: id,
        weapon: true,
        melee: true,
        mode: "",
        properties: ["fin"],
        damageTypes: ["piercing"],
        ability: "str",
        proficient: true,
        range: 5,
      })),
  briefAc: () => 0,
  initiative: () => 12,
  secrets: () => ({ saves: { dex: 3 }, features: ["Pack Tactics", "Keen Smell"] }),
  selected: () => [],
};

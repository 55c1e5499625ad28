/** The parts of dnd5e's data models that the table keeps, with their initial values. */
import { isV14 } from "../core/seat.js";
import { DND5E } from "./config.js";

const each = (ids, make) => Object.fromEntries(ids.map((id) => [id, make(id)]));
const ATTACK_TYPES = ["mwak", "rwak", "msak", "rsak"];
export const SPEEDS = Object.keys(DND5E.movementTypes);
export const skillDefaults = (ability) => ({ ability, value: 0, bonuses: { check: "" }, roll: { mode: 0 } });
const specialSave = () => (isV14 ? { roll: { mode: 0, bonus: "" } } : { roll: { mode: 0 }, bonuses: { save: "" } });

const groupDefaults = ({ name = "" }) => ({
  name,
  img: "icons/svg/mystery-man.svg",
  ownership: { default: 0 },
  prototypeToken: { name, actorLink: true, texture: { src: "icons/svg/mystery-man.svg" } },
  system: { members: [], attributes: {} },
});

/** dnd5e 6's factions are a kind of group. */
export const isGroup = ({ type }) => type === "group" || (isV14 && type === "faction");

export const actorDefaults = (data) => (isGroup(data) ? groupDefaults : creatureDefaults)(data);

const creatureDefaults = ({ type = "npc", name = "" }) => ({
  name,
  type,
  img: "icons/svg/mystery-man.svg",
  ownership: { default: 0 },
  prototypeToken: { name, actorLink: type === "character", texture: { src: "icons/svg/mystery-man.svg" } },
  system: {
    abilities: each(Object.keys(DND5E.abilities), () => ({
      value: 10,
      proficient: 0,
      bonuses: { check: "", save: "" },
      check: { roll: { mode: 0 } },
      save: { roll: { mode: 0 } },
      ...(isV14 && { attack: { roll: { mode: 0 } } }),
    })),
    skills: each(Object.keys(DND5E.skills), (id) => skillDefaults(DND5E.skills[id].ability)),
    tools: {},
    spells: {},
    bonuses: {
      ...each(ATTACK_TYPES, () => ({ attack: "", damage: "" })),
      abilities: { check: "", save: "", skill: "" },
      spell: { dc: "" },
    },
    ...(isV14 && {
      rolls: {
        ability: each(["check", "save", "skill", "tool"], () => ({ mode: 0 })),
        attack: { mode: 0, ...each(ATTACK_TYPES, () => ({ mode: 0 })) },
      },
    }),
    currency: each(["pp", "gp", "ep", "sp", "cp"], () => 0),
    attributes: {
      ac: { calc: "default", flat: null, ...(isV14 && { override: null }) },
      hp: { value: 0, max: 0, temp: null, tempmax: 0 },
      movement: { ...each(SPEEDS, () => ""), bonus: "", units: null },
      init: { ability: "", bonus: "", roll: { mode: 0 } },
      concentration: specialSave(),
      death: { success: 0, failure: 0, ...specialSave() },
      exhaustion: 0,
      spellcasting: "",
      ...(type === "character" ? { inspiration: false } : { hd: { spent: 0 } }),
    },
    details: type === "character" ? { originalClass: "" } : { cr: 1, type: { value: "" } },
    traits: {
      size: "med",
      ...each(["di", "dr", "dv", "ci"], () => ({ value: [], bypasses: [] })),
      ...each(["languages", "weaponProf"], () => ({ value: [], custom: "" })),
      dm: { amount: {} },
      ...(type === "npc" && { important: false }),
    },
  },
});

const physical = () => ({
  quantity: 1,
  equipped: false,
  identified: true,
  price: { value: 0, denomination: "gp" },
  type: { value: "", baseItem: "" },
});
const ITEM_TYPES = {
  weapon: physical,
  consumable: physical,
  tool: physical,
  loot: physical,
  equipment: () => ({ ...physical(), armor: { value: null, dex: null } }),
  ...(isV14 && { renown: () => ({ modifiers: [] }) }),
  spell: () => ({ level: 0 }),
  class: () => ({ levels: 1, hd: { denomination: "d6", spent: 0 } }),
};

export const itemDefaults = ({ type }) => ({
  name: "",
  img: "icons/svg/item-bag.svg",
  ownership: { default: 0 },
  system: { identifier: "", properties: [], uses: { max: "", spent: 0 }, activities: {}, ...ITEM_TYPES[type]?.() },
});

export const identifierOf = ({ system, name }) =>
  system.identifier ||
  name
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\w-]/g, "");

/** The parts of `CONFIG.DND5E` that the module reads or changes. */
import { isV14 } from "../core/seat.js";

export const titleCase = (word) => word[0].toUpperCase() + word.slice(1);
export const staticID = (id) => `dnd5e${id}`.slice(0, 16).padEnd(16, "0");
const labelled = (ids) => Object.fromEntries(ids.split(" ").map((id) => [id, { label: titleCase(id) }]));

const ABILITIES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
const SKILLS = {
  str: { ath: "Athletics" },
  dex: { acr: "Acrobatics", slt: "Sleight of Hand", ste: "Stealth" },
  int: { arc: "Arcana", his: "History", inv: "Investigation", nat: "Nature", rel: "Religion" },
  wis: { ani: "Animal Handling", ins: "Insight", med: "Medicine", prc: "Perception", sur: "Survival" },
  cha: { dec: "Deception", itm: "Intimidation", prf: "Performance", per: "Persuasion" },
};

export const DND5E = {
  abilities: Object.fromEntries(ABILITIES.map((label) => [label.slice(0, 3).toLowerCase(), { label }])),
  skills: Object.fromEntries(
    Object.entries(SKILLS).flatMap(([ability, skills]) =>
      Object.entries(skills).map(([id, label]) => [id, { label, ability }]),
    ),
  ),
  damageTypes: labelled(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder",
  ),
  healingTypes: {
    healing: { label: "Healing" },
    temphp: { label: "Healing (Temporary)" },
    maximum: { label: "Maximum Hit Points" },
  },
  movementTypes: labelled("walk burrow climb fly swim"),
  restTypes: {
    short: {
      label: "Short Rest",
      duration: { normal: 60, gritty: 480, epic: 1 },
      recoverPeriods: ["sr"],
      recoverSpellSlotTypes: new Set(["pact"]),
    },
    long: {
      label: "Long Rest",
      duration: { normal: 480, gritty: 10080, epic: 60 },
      newDay: true,
      exhaustionDelta: -1,
      recoverHitDice: true,
      recoverHitPoints: true,
      recoverTemp: true,
      recoverTempMax: true,
      recoverPeriods: ["lr", "sr"],
      recoverSpellSlotTypes: new Set(["spell", "pact"]),
    },
  },
};
for (const type of ["bludgeoning", "piercing", "slashing"]) DND5E.damageTypes[type].isPhysical = true;

/**
 * dnd5e 6 has resistances to special kinds of damage, each with a filter. The table has one, which looks for a
 * property.
 */
if (isV14)
  DND5E.damageResistanceTypes = { falling: { filter: { check: ({ properties }) => !!properties?.has("falling") } } };

export const isModern = () => game.settings.get("dnd5e", "rulesVersion") === "modern";

/** Reads a caster's spells, foci and components from its sheet, and the GM's table of wild surges. */

import { COINS } from "../../rules/engine/purse.ts";
import type { Readings } from "../../rules/engine/readings.ts";
import { COMPONENTS, type Magic, type Spell } from "../../rules/magic/spells.ts";
import { spellAttackBonus } from "../../foundry/compat/dnd5e.ts";
import { findDocument, type Actor5e, type Data, type Item5e, type Table5e } from "../../foundry/host/documents.ts";
import { identifierOf } from "../../foundry/read/identity.ts";
import { plainText } from "../../foundry/read/table-text.ts";
import { config } from "../../foundry/settings/store.ts";
import type { SpellActivity, SpellItem } from "./documents.ts";

/** The identifiers of spellcasting foci, since few of dnd5e's own carry its Focus property. */
const FOCUS =
  /(arcane|druidic|spellcasting)-focus|holy-symbol|^(crystal|orb|rod|(wooden-)?staff|(yew-)?wand|sprig-of-mistletoe|totem|amulet|emblem|reliquary|spellbook)$/;

/** The tools through which a class casts, by dnd5e's type of tool. */
const TOOLS: Record<string, string> = { bard: "music", artificer: "art" };

/** Finds a price in the text of a spell's materials, which is the only place where dnd5e's 2024 spells give it. */
const PRICE = /\d[\d,.+\s]*[gsc]p\b/i;

const isSpent = (uses: SpellActivity["uses"]) => Number(uses?.max) > 0 && !uses?.value;

/** Whether this is a creature's own spell, and not one that a wand, a scroll or the like casts for its bearer. */
export const isOwnSpell = (item: Item5e): item is SpellItem =>
  item.type === "spell" && (item as SpellItem).system.linkedActivity?.item.system.quantity === undefined;

export function readSpell(item: SpellItem): Spell {
  const { id, name, system } = item;
  const { level, school, properties, materials, linkedActivity: linked, prepared } = system;
  return {
    id,
    identifier: identifierOf(item),
    name,
    level,
    school,
    components: COMPONENTS.filter((each) => properties?.has(each === "verbal" ? "vocal" : each)),
    ritual: !!properties?.has("ritual"),
    slotted: system.canScale && !linked,
    prepared: !system.canPrepare || prepared > 1 ? "always" : prepared ? "yes" : "no",
    usedUp: isSpent(system.uses) || isSpent(linked?.uses),
    priced: materials.cost > 0 || PRICE.test(materials.value),
    supply: materials.supply,
  };
}

const hasFocus = (item: Item5e) => !!item.system.properties?.has("foc") || FOCUS.test(identifierOf(item));

/** Sheets often have every weapon equipped, so hands are full only with a shield and a weapon, or two light weapons. */
function inBothHands(items: Item5e[]): Item5e[] {
  const held = items.filter(({ system }) => system.equipped && system.type?.value !== "natural");
  const weapons = held.filter((item) => item.type === "weapon" && identifierOf(item) !== "unarmed-strike");
  const shield = held.find(({ system }) => system.type?.value === "shield");
  const pair = shield ? [shield, ...weapons] : weapons.filter(({ system }) => system.properties?.has("lgt"));
  return pair.length > 1 && !pair.some(hasFocus) ? pair.slice(0, 2) : [];
}

const isCastingClass = ({ type, system }: Item5e) =>
  type === "class" && (foundry.utils.getProperty(system, "spellcasting.progression") ?? "none") !== "none";

export function readMagic(actor: Actor5e): Magic {
  const items = actor.items.contents;
  const carried = items.filter(({ system }) => system.quantity);
  const classes = items
    .filter(isCastingClass)
    .map((item) => ({ identifier: identifierOf(item), levels: item.system.levels ?? 0 }));
  const isTool = ({ type, system }: Item5e) =>
    type === "tool" && classes.some(({ identifier }) => system.type?.value && TOOLS[identifier] === system.type.value);
  const bonus = spellAttackBonus(actor);
  return {
    spells: items.filter(isOwnSpell).map(readSpell),
    classes,
    attackBonus:
      bonus &&
      Roll.replaceFormulaData(bonus, (actor as Actor5e & { getRollData(): Data }).getRollData(), { missing: "0" }),
    lucky: !!actor.flags.dnd5e?.halflingLucky,
    focus: carried.some((item) => hasFocus(item) || isTool(item)),
    hands: inBothHands(carried).map(({ name }) => name),
    inventory: carried.map((item) => {
      const { quantity = 1, price } = item.system;
      const worth = Math.round((price?.value ?? 0) * (COINS[price?.denomination ?? "gp"] ?? 0));
      return { id: item.id, identifier: identifierOf(item), quantity, price: worth };
    }),
  };
}

/** Reads the table of wild surges. It must be in the world, since one in a compendium cannot be read synchronously. */
export function readSurges(): Readings["surges"] {
  const table = findDocument(String(config().options.wildSurges)) as (Table5e & { formula?: string }) | null;
  const results = table?.documentName === "RollTable" ? table.results.contents : [];
  if (!results.length) return null;
  const rows = results.map(({ range, name, description }) => ({
    range,
    text: [name, plainText(description ?? "").trim()].filter(Boolean).join(": "),
  }));
  const own = table?.formula && Roll.validate(table.formula) && table.formula;
  return { formula: own || `1d${Math.max(...rows.map(({ range }) => range[1]))}`, rows };
}

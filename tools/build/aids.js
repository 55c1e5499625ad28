/** Generates the items of the compendium of aids, and their icons. */

import { paragraphs, picture } from "./packs.js";
import { importSource, readJson, readLanguage } from "./source.js";

const { stableId } = await importSource("rules/engine/ids.ts");
const { AID_IDS, AIDS, aidItemId } = await importSource("rules/wounds/convalescence/aids/kinds.ts");

/** Each icon is one line drawing. The line masks a filled square, because dnd5e's themes color an icon by its fill. */
export const aidPictures = () =>
  Object.entries(readJson("packs/aids.json").aids).map(([id, { drawing }]) => [
    `aid-${id}`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 72 72" width="256" height="256" fill="#fff"><mask id="${id}"><path d="${drawing}" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/></mask><rect width="64" height="64" mask="url(#${id})"/></svg>`,
  ]);

/** What makes the hook a weapon. Whoever wears one is proficient with it. */
function hookSystem() {
  const _id = stableId("activity.hook");
  const attack = { type: { value: "melee", classification: "weapon" } };
  return {
    type: { value: "simpleM" },
    properties: ["lgt"],
    proficient: 1,
    range: { units: "ft" },
    damage: { base: { number: 1, denomination: 4, types: ["piercing"] } },
    activities: {
      [_id]: { _id, type: "attack", activation: { type: "action" }, attack, damage: { includeBase: true, parts: [] } },
    },
  };
}

const MAGICAL = { type: { value: "wondrous" }, properties: ["mgc"], rarity: "uncommon" };

/** dnd5e gives equipment and weapons a toggle that equips them, which loot does not have. */
export function aidDocuments() {
  const { aids, use, fitted } = readJson("packs/aids.json");
  const names = readLanguage("en").OPENWOUNDS.aids.name;
  return AID_IDS.map((identifier) => {
    const [{ price, make, isFitted }, { weight, description }] = [AIDS[identifier], aids[identifier]];
    const [_id, isWeapon] = [aidItemId(identifier), identifier === "hook"];
    return {
      _id,
      _key: `!items!${_id}`,
      name: names[identifier],
      type: isWeapon ? "weapon" : "equipment",
      img: picture(`aid-${identifier}`),
      effects: [],
      system: {
        identifier,
        description: { value: paragraphs(description, isFitted && fitted, use) },
        type: { value: "trinket" },
        quantity: 1,
        weight: { value: weight, units: "lb" },
        price: price < 1 ? { value: price * 10, denomination: "sp" } : { value: price, denomination: "gp" },
        ...(make === "magical" && MAGICAL),
        ...(isWeapon && hookSystem()),
      },
    };
  });
}

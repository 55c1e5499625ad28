/** dnd5e's lists of proficiencies, and its compendium browser. */
import { selectItem } from "../view/library.js";
import { DND5E, titleCase } from "./config.js";

const TOOLS = "alchemist carpenter cook herb jeweler leatherworker lute painter pois smith thief tinker woodcarver";
const named = (ids) => Object.fromEntries(ids.split(" ").map((id) => [id, titleCase(id)]));

export function installCatalog() {
  Object.assign(DND5E, {
    tools: Object.fromEntries(TOOLS.split(" ").map((id) => [id, { ability: "int" }])),
    vehicleTypes: named("land water"),
    languages: { standard: { label: "Standard", selectable: false, children: named("common dwarvish elvish orc") } },
    weaponProficiencies: { sim: "Simple", mar: "Martial" },
    weaponIds: named("longbow longsword"),
    armorProficiencies: { lgt: "Light", med: "Medium", hvy: "Heavy", shl: "Shields" },
  });
  const lists = { skills: DND5E.skills, weapon: DND5E.weaponProficiencies, armor: DND5E.armorProficiencies };
  const keyLabel = (key, { trait }) => lists[trait]?.[key]?.label ?? lists[trait]?.[key] ?? titleCase(key);
  dnd5e.documents = { Trait: { keyLabel } };
  dnd5e.applications.CompendiumBrowser = { selectOne: selectItem };
  game.settings.register("dnd5e", "levelingMode", { scope: "world", default: "xpBoons" });
}

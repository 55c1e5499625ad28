/** Lores and Crafts by name, and the tools that stand for a Craft. */

import { squash } from "../engine/fields.ts";
import type { View } from "../engine/rule.ts";
import { t, type Words } from "../engine/text.ts";

/** dnd5e's keys for the tools of each Craft. The first is the Craft's usual tool. */
export const CRAFT_TOOLS: Record<string, string> = {
  alchemy: "alchemist herb pois brewer",
  armorsmithing: "smith",
  weaponsmithing: "smith",
  bowyery: "woodcarver",
  leatherwork: "leatherworker cobbler",
  woodwork: "carpenter woodcarver",
  trapmaking: "tinker thief",
  jewelry: "jeweler",
  cooking: "cook brewer",
  art: "painter calligrapher mason potter glassblower weaver",
  music: "lute lyre flute viol horn drum bagpipes dulcimer panflute shawm",
};

export const LORES = ["hunting", "scouting", "navigation", "warfare", "trade", "heraldry", "herbs", "underworld"];

/** Stands for the tool on a check that has its Craft in it already. dnd5e rolls it as a plain ability check. */
export const OWN_CRAFT = "craft";

declare module "../engine/facts.ts" {
  interface Facts {
    /** The Crafts that there are. */
    craftList: string[];
    /** The creature's level in each Craft that it has learned, by squashed name. It is 1, or 2 for expertise. */
    crafts: Record<string, number>;
  }
}

const isOurs = (id: string) => Object.hasOwn(CRAFT_TOOLS, id) || LORES.includes(id);

/** The name of a Lore or Craft. Built-in ones are translated, and the GM's own are shown as typed. */
export const tradeName = (name: string): Words => (isOurs(squash(name)) ? t(`trade.${squash(name)}`) : name);

const lookUp = <T>(table: Record<string, T> = {}, craft: string) =>
  Object.hasOwn(table, squash(craft)) ? table[squash(craft)] : undefined;

/** Finds a tool of this Craft that the creature is proficient with. */
export const toolFor = ({ creature }: View, craft: string): string | undefined =>
  lookUp(CRAFT_TOOLS, craft)
    ?.split(" ")
    .find((tool) => creature.proficiencies.includes(tool));

export const learnedLevel = (view: View, craft: string): number => lookUp(view.fact("crafts"), craft) ?? 0;

export const knowsCraft = (view: View, craft: string): boolean => !!(toolFor(view, craft) ?? learnedLevel(view, craft));

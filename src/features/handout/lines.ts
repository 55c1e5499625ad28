/**
 * Chooses the sentences of the handout. Each is a text in `lang/`, whose slots are filled with the options of the same
 * names. A rule that has no sentences here is described by its hint in the settings.
 */

import type { Config } from "../../rules/engine/config.ts";

type Lines = (config: Config) => (string | false)[];

/** The sentence for the value of a switch or an option. */
const about = (name: string, value: unknown) => `${name}.${String(value)}`;

const byValue =
  (id: string): Lines =>
  ({ values }) => [about(id, values[id])];

export const OPENING: Lines = ({ options }) => [
  about("mode", options.mode),
  about("appliesTo", options.appliesTo),
  "gm",
];

export const LINES: Record<string, Lines> = {
  wounds: ({ options, values }) => [
    options.thresholdFormula ? "wounds.formula" : "wounds.threshold",
    "wounds.save",
    !!options.tempHpShields && "wounds.shielded",
    about("beyondGrit", values.injuries === "off" ? "maxHp" : options.beyondGrit),
    "wounds.close",
    about("magicCloses", options.magicCloses),
  ],
  bleeding: ({ values }) =>
    values.bleeding === "levels" ? ["bleeding.levels", "bleeding.bandage"] : ["bleeding.wounds", "bleeding.stop"],
  injuries: ({ options }) => [
    !!options.injuryOnCritical && (options.critMinimum ? "injuries.heavyCritical" : "injuries.critical"),
    !!options.injuryOnFall && "injuries.fall",
    !!options.injuryOnThreshold && "injuries.threshold",
    !!options.injuryOnWounding && "injuries.wounding",
    "injuries.roll",
    !!options.injuryRollBonus && "injuries.bonus",
    !!options.overkill && "injuries.overkill",
    "injuries.inspiration",
    options.applyInjuries === "combatEnd" && "injuries.held",
    "injuries.breath",
    "injuries.dress",
    "injuries.surgery",
    "injuries.hired",
  ],
  anatomy: () => ["anatomy.arms", "anatomy.legs", "anatomy.hand"],
  maiming: ({ values }) => [
    values.injuries !== "off" && "maiming.blow",
    values.injuries !== "off" && "maiming.amputation",
    "maiming.after",
  ],
  convalescence: ({ values }) => [
    "convalescence.aids",
    "convalescence.adapting",
    values.injuries !== "off" && "convalescence.regime",
    values.injuries !== "off" && "convalescence.infection",
    values.injuries !== "off" && "convalescence.cures",
    values.injuries !== "off" && "convalescence.scars",
  ],
  medicine: ({ options }) => [
    "medicine.kit",
    "medicine.firstAid",
    !!options.lowMagicHeal && "medicine.heal",
    "medicine.more",
  ],
  durability: ({ options, values }) => [
    about("durability", values.durability),
    values.durability === "levels" && !!options.spareLevel && "durability.spare",
    !options.magicWears && "durability.magic",
    "durability.repair",
  ],
  thresholds: byValue("thresholds"),
  dying: byValue("dying"),
  exhaustion: byValue("exhaustion"),
};

/** The terms of the glossary that a player will meet on an injury, and that the sentences above leave out. */
export const TERMS = ["weaken", "trauma", "infected", "terminal", "permanent"];

/** These rules are the GM's tools, and change nothing that a player does. */
export const GM_ONLY = ["encounter-tools", "minions", "hordes"];

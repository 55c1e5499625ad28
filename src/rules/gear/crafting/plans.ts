/** What a project takes: its DC, successes, traits, rarity and parts. */

import type { Ware } from "../../engine/items.ts";
import { clamp, sum } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import type { Crafting, Project } from "./state.ts";

type NonEmpty<T> = readonly [T, ...T[]];

/** The entry at this index. A list that is too short goes on as it ends. */
const nth = <T>(list: NonEmpty<T>, index: number): T => list[Math.min(index, list.length - 1)] ?? list[0];

const RARITIES: NonEmpty<string> = ["common", "uncommon", "rare", "veryRare", "legendary"];

/** A kind of work. */
interface Group {
  difficulty: "basic" | "advanced" | "demanding";
  traits?: string[];
  /** The successes that it needs at each tier. */
  successes: NonEmpty<number>;
  /** The rarity of its design at each tier, as a place in `RARITIES`. */
  rarity?: NonEmpty<number>;
  /** How many pieces one project makes. */
  batch?: number;
  craft?: string;
}

export const GROUPS = {
  simpleTrap: { difficulty: "basic", successes: [2, 3], craft: "trapmaking" },
  complexTrap: { difficulty: "advanced", successes: [5], rarity: [1], craft: "trapmaking" },
  potion: { difficulty: "advanced", traits: ["workstation"], successes: [3, 5, 7], batch: 4, craft: "alchemy" },
  poison: {
    difficulty: "advanced",
    traits: ["risky"],
    successes: [3, 4, 5],
    rarity: [0, 1, 2],
    batch: 4,
    craft: "alchemy",
  },
  tool: { difficulty: "advanced", traits: ["workstation"], successes: [3, 4] },
  specialTool: { difficulty: "advanced", traits: ["workstation"], successes: [3, 4], rarity: [1] },
  ammunition: { difficulty: "advanced", successes: [2, 3], batch: 20, craft: "bowyery" },
  woodenAmmunition: { difficulty: "advanced", traits: ["improvised"], successes: [2, 3], batch: 20, craft: "bowyery" },
  arms: { difficulty: "demanding", traits: ["workstation"], successes: [3] },
  upgrade: { difficulty: "advanced", traits: ["magical", "workstation"], successes: [5], rarity: [2] },
  repair: { difficulty: "advanced", successes: [2] },
  simpleArt: { difficulty: "advanced", successes: [5], craft: "art" },
  advancedArt: { difficulty: "advanced", successes: [9], craft: "art" },
} satisfies Record<string, Group>;
type GroupId = keyof typeof GROUPS;

export const isGroup = (id: string): id is GroupId => Object.hasOwn(GROUPS, id);

const rarityOf = ({ rarity }: Ware) =>
  rarity === "artifact" ? RARITIES.length - 1 : Math.max(0, RARITIES.indexOf(rarity));

const isMinorHealing = (ware: Ware) => ware.identifier === "potion-of-healing";

const isMagic = (ware: Ware) =>
  !isMinorHealing(ware) && (ware.magical || (ware.subtype !== "poison" && rarityOf(ware) > 0));

const tierOf = (ware: Ware) => clamp(rarityOf(ware) + 1, 1, 4);

/** dnd5e has no item type for traps, so they are known by their identifiers. */
const TRAPS = /trap|caltrops|ball-bearings|-pit$|^poisoned-|falling-net|collapsing-roof|rolling-stone|fire-casting/;

function groupOf(ware: Ware): GroupId {
  // dnd5e files the basic poison of 2024 under potions.
  if (ware.identifier === "poison-basic") return "poison";
  if (ware.subtype === "potion" || ware.subtype === "poison") return ware.subtype;
  if (isMagic(ware)) return "upgrade";
  if (ware.subtype === "ammo") return /arrow|bolt/.test(ware.identifier) ? "woodenAmmunition" : "ammunition";
  if (TRAPS.test(ware.identifier)) return "simpleTrap";
  return ["weapon", "armor", "shield"].includes(ware.kind) ? "arms" : "tool";
}

/** The Crafts of the aids that are not made of wood. */
const AID_CRAFTS: Partial<Record<string, string>> = {
  "jointed-leg": "trapmaking",
  "jointed-hand": "armorsmithing",
  spectacles: "jewelry",
  "ear-trumpet": "jewelry",
  "seeing-stone": "jewelry",
};

function craftFor({ identifier, kind, subtype }: Ware): string {
  if (kind === "weapon") return subtype.endsWith("R") ? "bowyery" : "weaponsmithing";
  if (kind === "armor" || kind === "shield") return subtype === "light" ? "leatherwork" : "armorsmithing";
  const crafts: Partial<Record<string, string>> = {
    food: "cooking",
    ring: "jewelry",
    gem: "jewelry",
    music: "music",
    clothing: "leatherwork",
  };
  return AID_CRAFTS[identifier] ?? crafts[subtype] ?? "woodwork";
}

/** What the crafter has chosen. Whatever is left out is worked out from the item. */
export interface Approach {
  group?: GroupId | undefined;
  tier?: number | undefined;
  craft?: string | undefined;
  /** Traits besides those of the group. */
  traits?: string[];
  /** What else is added to the DC, and why. */
  extra?: [why: string, by: number][];
}

/**
 * Why the item cannot be made in the chosen way. Anything can be an upgrade. Otherwise arms, magic items and ammunition
 * keep to their own groups, and other items can be any kind of work but ammunition.
 */
export function unsuitable(ware: Ware, { group, tier }: Approach): Text | undefined {
  const [usual, item] = [groupOf(ware), ware.name];
  if (tier && tier < tierOf(ware)) return t("crafting.tierTooLow", { item, tier: tierOf(ware) });
  if (!group || group === usual || group === "upgrade") return undefined;
  const isBatchOfPacks = ware.type === "container" && "batch" in GROUPS[group];
  const suits =
    !isBatchOfPacks &&
    usual !== "arms" &&
    usual !== "upgrade" &&
    /ammunition/i.test(group) === (ware.subtype === "ammo");
  return suits ? undefined : t("crafting.wrongGroup", { item, group: t(`crafting.group.${group}`) });
}

/** Draws up a project that has not begun, with the words that explain its DC. */
export function plan(view: View<Crafting>, ware: Ware, how: Approach): { project: Project; working: Text } {
  const { options, state } = view;
  const [id, tier] = [how.group ?? groupOf(ware), how.tier ?? tierOf(ware)];
  const group: Group = GROUPS[id];
  const { difficulty } = group;
  const atTier = <T>(list: NonEmpty<T>) => nth(list, tier - 1);
  const magical = id !== "repair" && (id === "upgrade" || isMagic(ware));
  const traits = new Set([difficulty, ...(group.traits ?? []), ...(how.traits ?? [])]);
  if (magical) traits.add("magical");
  if (id === "simpleTrap" && tier === 1) traits.add("improvised");

  const listed = atTier(group.rarity ?? [0]);
  const usual = magical ? Math.max(listed, rarityOf(ware), 1) : listed;
  // A design that the crafter has reverse engineered is one step less rare.
  const rarity = Math.max(0, usual - Number(state.designs.some((design) => design.id === ware.identifier)));
  const base = atTier([options.craftTier1, options.craftTier2, options.craftTier3, options.craftTier4]);
  const steps = { basic: options.craftBasic, advanced: options.craftAdvanced, demanding: options.craftDemanding };
  const terms: [Text, number][] = [
    [t(`crafting.rarity.${RARITIES[rarity]}`), [0, options.craftUncommon][rarity] ?? options.craftRare],
    [t(`crafting.trait.${difficulty}`), steps[difficulty]],
    ...(how.extra ?? []).map(([why, by]): [Text, number] => [t(`crafting.extra.${why}`), by]),
  ];
  const added = terms.filter(([, by]) => by).map(([why, by]) => t("crafting.term", { by: signed(by), why }));
  const { name, identifier, kind, price } = ware;
  // prettier-ignore
  const project: Project = {
    id: "", goal: "make", name, identifier, kind, price, source: "", item: "", pieces: group.batch ?? 1, paid: 0,
    craft: how.craft ?? group.craft ?? craftFor(ware), ability: "int", rarity: nth(RARITIES, rarity),
    traits: [...traits], dc: base + sum(terms, ([, by]) => by), needed: atTier(group.successes),
    slot: magical ? 2 * (rarityOf(ware) || usual) : 0, spell: "", hazard: traits.has("risky") ? ware.hazard : null,
    successes: 0, masterworks: 0, defects: 0, permanent: 0, invested: 0, log: [],
    helper: "", atWorkstation: true, crew: 0, assistants: 0, skilled: 0, perfect: false,
  };
  return { project, working: t("crafting.working", { terms: [t("crafting.tier", { tier, dc: base }), ...added] }) };
}

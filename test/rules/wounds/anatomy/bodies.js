/** Creatures of several builds, and what their penalties come to on a speed or an attack. */
import { describeModifiers } from "../../../../src/rules/engine/describe.ts";
import { modifiersFor, slowed } from "../../../../src/rules/engine/modifiers.ts";
import { limbTag } from "../../../../src/rules/wounds/body/attack-tags.ts";
import { Game, gear, say } from "../../support.js";

export const RULES_ON = { injuries: "on", anatomy: "on" };

export const built = (plan, more = {}, settings = {}) =>
  new Game({ ...RULES_ON, ...settings }, { build: { plan, wings: !!more.wings }, ...more.creature });

export const SHIELD = gear("shield", "shield", { ac: 2 });

export const fighter = (items = [], settings = {}) =>
  new Game({ ...RULES_ON, ...settings }, { gear: items, spells: ["fire-bolt"] });

/** Gives an injury for each of these lines of keywords, as the GM's editor does. */
export function hurt(game, ...lines) {
  for (const keywords of lines) game.act("addInjury", { name: "Hurt", keywords });
  return game;
}

const ORDER = ["multiply", "add", "limit"];

/** What is left of these speeds. */
export function speeds(game, whole) {
  const penalties = game.modifiers.filter(({ kind }) => kind === "speed");
  penalties.sort((a, b) => ORDER.indexOf(a.op) - ORDER.indexOf(b.op));
  const left = ([kind, feet]) => [kind, penalties.reduce((speed, each) => slowed(speed, each, kind), feet)];
  return Object.fromEntries(Object.entries(whole).map(left));
}

const weapon = (identifier, mode, ...properties) => ({ identifier, kind: "weapon", natural: false, properties, mode });
const natural = (identifier) => ({ ...weapon(identifier, "oneHanded"), natural: true });
const spell = (...properties) => ({ ...weapon("fire-bolt", "", ...properties), kind: "spell" });

export const ARMAMENTS = {
  javelin: weapon("javelin", "thrown", "thr"),
  greatsword: weapon("greatsword", "twoHanded", "two"),
  longbow: weapon("longbow", "", "two"),
  longsword: weapon("longsword", "oneHanded", "ver"),
  "longsword in both hands": weapon("longsword", "twoHanded", "ver"),
  "off-hand dagger": weapon("dagger", "thrown-offhand", "lgt"),
  "unarmed strike": natural("unarmed-strike"),
  bite: natural("bite"),
  claws: natural("claws"),
  tail: natural("tail-attack"),
  "somatic spell": spell("vocal", "somatic"),
  "spoken spell": spell("vocal"),
};

const touching = (game, name) => modifiersFor(game.subject.modifierGroups(), ["attack", limbTag(ARMAMENTS[name])]);

/** What an attack comes to: "refused", or its bonus and whether it has disadvantage, such as "-1 dis". */
export function attack(game, name) {
  const found = touching(game, name).map(({ modifier }) => modifier);
  if (found.some(({ kind }) => kind === "failure")) return "refused";
  const bonus = found.reduce((total, { value = 0 }) => total + value, 0);
  return `${bonus}${found.some(({ kind }) => kind === "disadvantage") ? " dis" : ""}`;
}

export const attacks = (game, ...names) => names.map((name) => attack(game, name));

/** The reasons that the roll gives. */
export const reasons = (game, name) =>
  touching(game, name).map(
    ({ modifier, modifierGroup }) => `${say(modifierGroup.name)}: ${say(describeModifiers([modifier]))}`,
  );

export const acLost = (game) => game.modifiers.reduce((lost, { kind, value }) => lost - (kind === "ac" ? value : 0), 0);

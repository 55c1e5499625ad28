/**
 * Applies stacked advantage and mid-vantage to dnd5e's d20 rolls. The roll dialog's buttons reset the die, so it is
 * changed only in the last hook before it is rolled.
 */

import { addCauses, addCausesTo, isInitiative, type D20Roll } from "../../foundry/host/d20.ts";
import { ID, isCreature, type Actor5e, type Data, type Roll5e, type RollParts } from "../../foundry/host/documents.ts";
import { listen, type RollConfig } from "../../foundry/host/hooks.ts";
import { d20Occasion, initiativeTags, rollerOf } from "../../foundry/read/occasion.ts";
import { has, onD20Test, onInitiative } from "../../foundry/read/roll-modifiers.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { isMid, midVantage } from "../../rules/dice/mid-vantage.ts";
import { stackedAdvantage, stackedBonus } from "../../rules/dice/stacked-advantage.ts";
import { AS_PRESSED, countSources, SIDES, type Side, type Sources } from "../../rules/dice/vantage.ts";
import { clamp, sum } from "../../rules/engine/lists.ts";
import { signed, t, type Text } from "../../rules/engine/text.ts";
import { knownSources, ridersOnSide } from "./sources.ts";

const KINDS = ["Attack", "SavingThrow", "AbilityCheck"] as const;
type Kind = (typeof KINDS)[number];

/** dnd5e fires these hooks for each kind of roll ahead of the `D20Test` ones, in which this module changes a roll. */
type EarlyHooks = Record<`dnd5e.preRoll${Kind}`, [config: RollConfig]> &
  Record<`dnd5e.post${Kind}RollConfiguration`, [rolls: Roll5e[], config: RollConfig]>;

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks extends EarlyHooks {}
}

/** The sides that each roll's caller asked for, before this module added any. */
const askedSides = new WeakMap<RollConfig, Record<Side, boolean>>();

/** The mode that a button or key chose for each roll, before this module changed it. */
const pressedModes = new WeakMap<RollConfig, number>();

/**
 * Initiative rolls as they were before `changeInitiative`. Its hook cannot tell the tracker from the dialog, so a roll
 * that turns out to go through the dialog is restored, and then changed as any other d20 test is.
 */
const originalInitiative = new WeakMap<RollParts, RollParts>();

/** The causes to name on each actor's next initiative message, by the actor's UUID. Foundry posts that message itself. */
const initiativeCauses = new Map<string, Text[]>();

const isEitherOn = () => isOn(stackedAdvantage.id) || isOn(midVantage.id);

/** What the rules that are on make of these sources, and the causes to name on the roll's card. */
function outcomeOf(sources: Sources) {
  const mid = isMid(sources) && isOn(midVantage.id);
  const stacks = SIDES.filter((side) => stackedBonus(sources, side) && isOn(stackedAdvantage.id));
  const causes = stacks.map((side) =>
    t(`vantage.stacked.${side}`, { count: sources[side], value: signed(stackedBonus(sources, side)) }),
  );
  const bonus = sum(stacks, (side) => stackedBonus(sources, side));
  return { mid, bonus, causes: mid ? [t("vantage.mid"), ...causes] : causes };
}

const isInitiativeDialog = ({ hookNames }: RollConfig) => !!hookNames?.includes("initiativeDialog");

/** Counts a configured roll's sources, and says whether something forbids it advantage. */
function sourcesOf(roll: D20Roll, actor: Actor5e, config: RollConfig, dialog: Data) {
  const { attackMode, advantageMode = 0 } = roll.options;
  const found = onD20Test(config, attackMode);
  const { tags, attack } = d20Occasion(config, attackMode);
  const known = knownSources(
    actor,
    { tags: isInitiativeDialog(config) ? [...tags, "init"] : tags, attack, data: roll.data },
    found,
  );

  // dnd5e gives advantage to a check for which the creature is proficient in both the skill and the tool.
  const { skills, tools } = actor.system;
  if (skills[config.skill ?? ""]?.value && tools?.[config.tool ?? ""]?.value) known.advantage++;

  // On a skill or tool check of its own, dnd5e asks for the sheet's sides, which have been counted already.
  const asked = config[ID] || !(config.skill ?? config.tool) ? askedSides.get(config) : undefined;
  const proposes = (side: Side) => Number(!!(config[side] || config.rolls?.[0]?.options?.[side]));
  for (const side of SIDES) known[side] = Math.max(known[side] + Number(!!asked?.[side]), proposes(side));

  const barred = has(found, "noAdvantage") || !!config.openWoundsNoAdvantage;
  const sources = countSources({
    known,
    riders: { advantage: ridersOnSide(found, "advantage"), disadvantage: ridersOnSide(found, "disadvantage") },
    offered: proposes("advantage") - proposes("disadvantage"),
    pressed: pressedModes.get(config) ?? advantageMode,
    keyed: dialog.configure === false,
    opposes: isOn(midVantage.id),
    literal: !!config.openWoundsRiders?.includes(AS_PRESSED),
    barred,
  });
  return { sources, barred };
}

function changeRoll(roll: D20Roll, actor: Actor5e, config: RollConfig, dialog: Data, message: Data): void {
  const { sources, barred } = sourcesOf(roll, actor, config, dialog);
  const mode = Math.sign(sources.advantage) - Math.sign(sources.disadvantage);
  if (!barred && mode !== (roll.options.advantageMode ?? 0)) {
    roll.options.advantageMode = mode;
    roll.configureModifiers?.();
  }
  const { mid, bonus, causes } = outcomeOf(sources);
  if (mid) Object.assign(roll.d20, { number: 3, modifiers: [...roll.d20.modifiers, "dh1", "dl1"] });
  // Parsing `0 + 2` and dropping the 0 gives the operator and number terms to append.
  if (bonus) roll.terms.push(...new Roll(`0 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`).terms.slice(1));
  if (mid || bonus) roll.resetFormula();
  if (isInitiativeDialog(config)) initiativeCauses.set(actor.uuid, causes);
  else addCauses(message, causes);
}

/**
 * Changes an initiative roll from the combat tracker, whose die is always `1d20`. For mid-vantage, two more d20s are
 * rolled here and become that die's bounds, which makes its result the middle one of the three.
 */
function changeInitiative(actor: Actor5e, roll: RollParts): void {
  const { fixed, minimum, maximum } = roll.options as { fixed?: number; minimum?: number; maximum?: number };
  initiativeCauses.delete(actor.uuid);
  if (fixed !== undefined) return;
  const found = onInitiative(actor);
  const sources = knownSources(actor, { tags: [...initiativeTags(actor), "init"], data: roll.data }, found);
  if (has(found, "noAdvantage")) sources.advantage = 0;
  const { mid, bonus, causes } = outcomeOf(sources);
  initiativeCauses.set(actor.uuid, causes);
  originalInitiative.set(roll, { parts: roll.parts ?? [], options: roll.options ?? {} });
  if (bonus) roll.parts = [...(roll.parts ?? []), String(bonus)];
  if (!mid) return;
  const rollD20 = () => clamp(new foundry.dice.terms.Die({ faces: 20 }).randomFace(), minimum ?? 1, maximum ?? 20);
  const faces = [rollD20(), rollD20()];
  const bounds = { minimum: Math.min(...faces), maximum: Math.max(...faces), advantage: false, disadvantage: false };
  roll.options = { ...roll.options, ...bounds };
}

export default function connectVantage(): void {
  for (const kind of KINDS) {
    listen(`dnd5e.preRoll${kind}`, (config) => {
      // This is noted even while both rules are off, because one may be switched on while the roll's dialog is open.
      askedSides.set(config, { advantage: !!config.advantage, disadvantage: !!config.disadvantage });
      for (const roll of config.rolls ?? []) Object.assign(roll, originalInitiative.get(roll));
    });
    listen(`dnd5e.post${kind}RollConfiguration`, ([roll], config) => {
      if (isEitherOn()) pressedModes.set(config, roll?.options.advantageMode ?? 0);
    });
  }
  listen("dnd5e.postD20TestRollConfiguration", ([roll], config, dialog, message) => {
    const actor = isEitherOn() && rollerOf(config);
    if (actor && roll?.d20) changeRoll(roll as D20Roll, actor, config, dialog, message);
  });
  listen("dnd5e.preConfigureInitiative", (actor, roll) => {
    if (isEitherOn() && isCreature(actor)) changeInitiative(actor, roll);
  });
  listen("preCreateChatMessage", (message) => {
    const uuid = isInitiative(message) && isEitherOn() && message.getAssociatedActor()?.uuid;
    if (uuid) addCausesTo(message, initiativeCauses.get(uuid) ?? []);
  });
}

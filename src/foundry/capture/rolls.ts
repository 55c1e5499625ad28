/**
 * Applies modifiers to dnd5e's rolls where no active effect can carry them, and names every cause on the roll's
 * message.
 */

import { profile } from "../../rules/core/profile.ts";
import { modifiersFor } from "../../rules/engine/modifiers.ts";
import { Refusal, type Text } from "../../rules/engine/text.ts";
import { unhinderedHand } from "../../rules/wounds/body/attacks.ts";
import { originOf } from "../compat/dnd5e.ts";
import { effectKeys } from "../host/effect-keys.ts";
import { listen, type RollConfig } from "../host/hooks.ts";
import { ID, isCreature, recordAt, type Data, type Roll5e, type RollParts } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { activityOf, cardOf, d20Occasion, noteAbility, rollerOf } from "../read/occasion.ts";
import {
  causesOf,
  comesLate,
  has,
  heedsRolls,
  isForbidden,
  modifiersOn,
  onD20Test,
  onDamage,
  onInitiative,
  type Applicable,
} from "../read/roll-modifiers.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { attackBefore, strikeOn } from "../read/strikes.ts";
import { scaleCantrip } from "./caster-level.ts";
import { halve } from "./half-damage.ts";
import { modeWith, presumedRiders, ridersNamed, stampStrike } from "./riders.ts";

/**
 * The modifiers that no active effect carries: those with no effect key, and those that hold only for this one roll.
 */
const needingHook = (found: Applicable) =>
  found.filter(({ modifier, modifierGroup }) => !("rule" in modifierGroup) || !effectKeys(modifier).length);

const bonusesIn = (found: Applicable): string[] =>
  found.flatMap(({ modifier }) => (modifier.kind === "bonus" ? String(modifier.value) : []));

function nameCauses(causes: Text[], message: Data): void {
  if (causes.length) foundry.utils.setProperty(message, `data.flags.${ID}.causes`, causes);
}

/**
 * Removes the ability or proficiency bonus where a modifier says so. It is safe to repeat, since initiative may pass
 * through two hooks.
 */
function dropBonuses(roll: RollParts, found: Applicable): void {
  if (has(found, "noAbility") && (roll.data?.mod ?? 0) > 0) roll.data = { ...roll.data, mod: 0 };
  if (has(found, "noProficiency")) roll.parts = roll.parts?.filter((part) => part !== "@prof") ?? [];
}

/** The modifiers on a d20 test. A roll that a rule asked for is made even where a modifier forbids the attempt. */
const modifiersInForce = (config: RollConfig, grip?: string): Applicable =>
  onD20Test(config, grip).filter(({ modifier }) => !config[ID] || modifier.kind !== "failure");

/** The modifiers that the dialog can tell of. */
const knownBeforehand = (config: RollConfig, grip?: string): Applicable =>
  modifiersInForce(config, grip).filter(({ modifierGroup }) => !comesLate(modifierGroup));

/** The line that says which hand attacks, where an arm is hurt and no modifier says so. */
function handUsed(config: RollConfig, grip: string | undefined): Text[] {
  const roller = activityOf(config)?.actor;
  return isConcerned(roller) ? unhinderedHand(subjectOf(roller).view(profile), d20Occasion(config, grip).tags) : [];
}

/** The grip that each roll's disadvantage and causes were last worked out for, and whether that disadvantage is ours. */
const settled = new WeakMap<RollConfig, { grip: string | undefined; hinders: boolean }>();

function settle(config: RollConfig, message: Data, grip: string | undefined, found: Applicable): void {
  const isAskedFor = !!config.disadvantage && !settled.get(config)?.hinders;
  const hinders = !isAskedFor && has(needingHook(found), "disadvantage");
  if (!isAskedFor && (hinders || config.disadvantage)) config.disadvantage = hinders;
  settled.set(config, { grip, hinders });
  nameCauses([...handUsed(config, grip), ...causesOf(found)], message);
}

/**
 * Works a roll's disadvantage and causes out again if its grip has changed, since one hand may be hindered where two
 * are not. Returns the advantage mode that the roll should now have, if that is another.
 */
export function followGrip(config: RollConfig, message: Data, grip: string | undefined): number | undefined {
  if (!grip || !settled.has(config) || settled.get(config)?.grip === grip) return undefined;
  const hadDisadvantage = !!config.disadvantage;
  delete recordAt(message, `data.flags.${ID}`).causes;
  settle(config, message, grip, knownBeforehand(config, grip));
  if (hadDisadvantage === !!config.disadvantage) return undefined;
  const proposes = (side: "advantage" | "disadvantage") =>
    Number(!!(config[side] || config.rolls?.[0]?.options?.[side]));
  return proposes("advantage") - proposes("disadvantage");
}

/** Sets the advantage and disadvantage with which the dialog opens. Returns false to cancel the roll. */
function beforeDialog(config: RollConfig, message: Data): boolean {
  const [roller, grip] = [rollerOf(config), config.attackMode];
  if (roller && config.openWoundsRiders)
    config.openWoundsRiders = ridersNamed(roller, d20Occasion(config), config.openWoundsRiders).map(({ id }) => id);
  // A grip that is forbidden is no reason to refuse yet, since the dialog may offer another.
  const inAnyGrip = knownBeforehand(config);
  if (isForbidden(inAnyGrip)) return false;
  const found = grip ? knownBeforehand(config, grip) : inAnyGrip;
  settle(config, message, grip, found);
  if (has(found, "exposes") || has(found, "advantage")) config.advantage = true;
  if (has(found, "noAdvantage") || config.openWoundsNoAdvantage) {
    for (const each of [config, ...(config.rolls ?? []).flatMap(({ options }) => options ?? [])])
      each.advantage = false;
  }
  return true;
}

/** Applies what the dialog has settled: the grip and the riders. Returns false to cancel the roll. */
function afterDialog(roll: Roll5e, config: RollConfig, message: Data): boolean {
  const { attackMode, advantageMode = 0 } = roll.options;
  const [roller, occasion] = [rollerOf(config), d20Occasion(config, attackMode)];
  if (roller && occasion.attack && heedsRolls()) config.openWoundsRiders ??= presumedRiders(roller, occasion);
  const found = modifiersInForce(config, attackMode);
  if (isForbidden(found)) return false;
  const riders = roller ? ridersNamed(roller, occasion, config.openWoundsRiders) : [];
  // Another module may have changed the grip of a roll that skips the dialog.
  const mode = modeWith(followGrip(config, message, attackMode) ?? advantageMode, riders, found, config);
  if (roller && heedsRolls()) stampStrike(roller, occasion, riders, roll, message);
  if (mode !== advantageMode) {
    roll.options.advantageMode = mode;
    roll.configureModifiers?.();
  }
  nameCauses([...handUsed(config, attackMode), ...causesOf(found, riders)], message);
  return true;
}

/** Turns a Refusal into a notification and a cancelled roll. */
function unlessRefused(proceed: () => boolean): boolean {
  try {
    return proceed();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.text);
    return false;
  }
}

export function modifyRolls(): void {
  listen("dnd5e.preRollD20Test", (config, _, message) => unlessRefused(() => beforeDialog(config, message)));
  listen("dnd5e.postBuildD20TestRollConfig", (config, roll, index) => {
    if (!index) noteAbility(config, roll);
    const found = index ? [] : onD20Test(config, roll.options?.attackMode ?? config.attackMode);
    // An attack with a flat bonus ignores every effect key.
    const bonuses = bonusesIn(activityOf(config)?.attack?.flat ? found : needingHook(found));
    if (bonuses.length) roll.parts = [...(roll.parts ?? []), ...bonuses];
    dropBonuses(roll, found);
  });
  listen("dnd5e.postD20TestRollConfiguration", ([roll], config, _, message) =>
    unlessRefused(() => !roll || afterDialog(roll, config, message)),
  );

  // From the combat tracker, initiative passes through none of the hooks above, and Foundry posts its message.
  listen("dnd5e.preConfigureInitiative", (actor, roll) => dropBonuses(roll, onInitiative(actor)));
  listen("preCreateChatMessage", (message) => {
    const actor = message.flags.core?.initiativeRoll && message.getAssociatedActor();
    const causes = isCreature(actor) ? causesOf(onInitiative(actor)) : [];
    if (causes.length) message.updateSource({ flags: { [ID]: { causes } } });
  });

  const halved = new WeakSet<RollConfig>();
  listen("dnd5e.preRollDamage", (config, dialog, message) => {
    const [activity, rolls = []] = [activityOf(config), config.rolls];
    if (!activity || !rolls[0]) return;
    const attack = heedsRolls() ? attackBefore(activity, cardOf(config) ?? originOf(message)) : undefined;
    const strike = strikeOn(attack);
    const found = [...onDamage(activity, config.attackMode), ...modifiersFor(strike?.carried ?? [], ["damage"])];
    const weakened = scaleCantrip(activity, rolls);
    for (const roll of rolls) dropBonuses(roll, found);
    if (has(found, "modifierOnly"))
      config.rolls = [{ ...rolls[0], parts: [String(Math.max(0, rolls[0].data?.mod ?? 0))] }];
    else rolls[0].parts?.push(...bonusesIn(found));
    if (has(found, "half")) halved.add(config);
    if (has(found, "critical")) {
      config.isCritical = true;
      foundry.utils.setProperty(dialog, "options.defaultButton", "critical");
    }
    if (attack && strike) foundry.utils.setProperty(message, `data.flags.${ID}.attack`, attack.id);
    nameCauses([...causesOf(found), ...weakened], message);
  });
  // Halving comes last, because on a critical hit dnd5e does not double the dice inside a function.
  listen("dnd5e.postDamageRollConfiguration", (rolls, config) => {
    if (halved.has(config)) rolls.splice(0, rolls.length, ...rolls.flatMap(halve));
  });

  listen("dnd5e.preRollHitDie", ({ subject, rolls = [] }, _, message) => {
    const found = modifiersOn(subject, ["hitDie"]);
    if (!has(found, "noAbility") || !isCreature(subject) || subject.system.abilities.con.value < 12) return;
    for (const roll of rolls) roll.parts = roll.parts?.map((part) => part.replace(" + @abilities.con.mod", "")) ?? [];
    nameCauses(causesOf(found), message);
  });
}

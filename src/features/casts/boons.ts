/** Changes a spell's later rolls and effects after a natural 20 on its spell check or on its attack. */

import { t } from "../../rules/engine/text.ts";
import { castsByDc, SPELL_CHECKS } from "../../rules/magic/spell-checks/state.ts";
import { originOf } from "../../foundry/compat/dnd5e.ts";
import { appliedFrom, doubledDuration } from "../../foundry/compat/effects.ts";
import { addCauses } from "../../foundry/host/d20.ts";
import type { RollConfig } from "../../foundry/host/hooks.ts";
import {
  isCreature,
  world,
  type Data,
  type Effect5e,
  type Message5e,
  type Roll5e,
} from "../../foundry/host/documents.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { activityOf, cardOf } from "../../foundry/read/occasion.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";

/** The id and boon of the held spell that made this usage card, if one did. */
export const castOn = (card: Message5e | undefined) =>
  card && (flagsOf(card).cast as { id: string; boon: string } | undefined);

const latestCard = (item: string | undefined) =>
  world().messages.contents.findLast((card) => card.type === "usage" && card.getAssociatedItem()?.uuid === item);

/** Doubles every number of dice in a formula, whether it is digits, a sum in brackets or left out. */
const doubleDice = (part: string) =>
  part.replace(/(?<![\w.@)])(\d*|\([^()]*\))d(?=\d)/g, (_, count: string) =>
    count.startsWith("(") ? `(2 * ${count})d` : `${2 * Number(count || 1)}d`,
  );

/** The boon of the spell behind a damage roll, and whether a critical hit with it deals `maximal` damage. */
function spellOf(config: RollConfig, message: Data) {
  const { item, actor, type } = activityOf(config) ?? {};
  if (item?.type !== "spell" || !isCreature(actor)) return {};
  const boon = castOn(cardOf(config) ?? originOf(message) ?? latestCard(item.uuid))?.boon;
  return { boon, maximal: type === "attack" && castsByDc(subjectOf(actor).view(SPELL_CHECKS)) };
}

/** A roll of the same class and options, with another formula. */
const withFormula = (roll: Roll5e, formula: string) =>
  new (roll.constructor as new (...args: unknown[]) => Roll5e)(formula, {}, roll.options);

function doubleDuration(effect: Effect5e): void {
  const { card, item } = appliedFrom(effect);
  const cast = castOn(card ?? (item ? latestCard(item) : undefined));
  if (cast?.boon === "doubleDuration") effect.updateSource({ duration: doubledDuration(effect) });
}

export function watchBoons(): void {
  const { id } = SPELL_CHECKS;
  listenWhile(id, "dnd5e.preRollDamage", (config, _, message) => {
    const { boon, maximal } = spellOf(config, message);
    const dice = { multiplier: 1, powerfulCritical: false };
    // Maximal damage replaces the extra dice of a critical hit.
    if (maximal) foundry.utils.mergeObject(config, { critical: dice });
    if (boon === "doubleDice") for (const roll of config.rolls ?? []) roll.parts = roll.parts?.map(doubleDice) ?? [];
    if (boon === "doubleDice" || boon === "doubleDamage") addCauses(message, [t(`spellChecks.boon.${boon}`)]);
  });
  // Only now is it known whether the roll is critical.
  listenWhile(id, "dnd5e.postDamageRollConfiguration", (rolls, config, _, message) => {
    const { boon, maximal } = spellOf(config, message);
    rolls.forEach((roll, i) => {
      if (boon === "doubleDamage") rolls[i] = withFormula(roll, `(${roll.formula}) * 2`);
      if (maximal && roll.isCritical)
        rolls[i] = withFormula(roll, String(new Roll(roll.formula).evaluateSync({ maximize: true }).total));
    });
    if (maximal && rolls[0]?.isCritical) addCauses(message, [t("spellChecks.maximal")]);
  });

  const isHindered = (config: RollConfig) =>
    config.hookNames?.includes("SavingThrow") && castOn(cardOf(config))?.boon === "saveDisadvantage";
  listenWhile(id, "dnd5e.preRollD20Test", (config) => void (config.disadvantage ||= !!isHindered(config)));
  listenWhile(id, "dnd5e.postD20TestRollConfiguration", (_, config, __, message) => {
    if (isHindered(config)) addCauses(message, [t("spellChecks.boon.saveDisadvantage")]);
  });

  listenWhile(id, "preCreateActiveEffect", doubleDuration);
}

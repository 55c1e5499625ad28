/** Reads from the chat cards where damage or healing came from. */

import { isHit, type Origin } from "../../rules/core/hit-log.ts";
import type { Healing, Hit } from "../../rules/engine/events.ts";
import { sum } from "../../rules/engine/lists.ts";
import type { Flat } from "../../rules/engine/slices.ts";
import { t } from "../../rules/engine/text.ts";
import { castLevel, targetsOf } from "../compat/dnd5e.ts";
import { listen, type DamageOptions } from "../host/hooks.ts";
import {
  findActor,
  findDocument,
  ID,
  isDocument,
  world,
  type Actor5e,
  type Message5e,
  type Roll5e,
} from "../host/documents.ts";
import { say } from "../host/language.ts";
import { appearanceOf } from "../read/creature.ts";
import { negatesCriticals } from "../read/critical-immunity.ts";
import { castingOf } from "../read/cures.ts";
import { tokenOf } from "../read/figures.ts";
import { flagsOf } from "../read/flags.ts";
import { readGear } from "../read/gear.ts";
import { readHitLog } from "../read/hit-log.ts";
import { identifierOf } from "../read/identity.ts";
import { healsByMagic } from "../read/magical-healing.ts";
import { attackBefore, attackOf, isCarried, mayHaveHit, recentMessages, strikeOn } from "../read/strikes.ts";
import { audienceOf } from "../read/viewer.ts";
import { runningTurn, whoseTurn } from "../read/whose-turn.ts";
import { config, isAnyRuleOn } from "../settings/store.ts";

/**
 * Stores the combat turn on each roll's message, and on a damage roll the attack roll that it follows, because damage
 * may be applied long after it was rolled. This is part of creating the message, so it costs no write.
 */
export function stampRolls(): void {
  listen("preCreateChatMessage", (message) => {
    if (!isAnyRuleOn() || !message.getAssociatedItem()) return;
    const [activity, card, [roll]] = [message.getAssociatedActivity(), message.getOriginatingMessage(), message.rolls];
    const isDamage = activity?.type === "attack" && roll && !roll.d20 && card !== message;
    const attack = isDamage && !flagsOf(message).attack && attackBefore(activity, card)?.id;
    const turn = runningTurn(message.getAssociatedActor());
    if (turn || attack) message.updateSource({ flags: { [ID]: { ...(turn && { turn }), ...(attack && { attack }) } } });
  });
}

/** The chat card from which damage is being applied, if there is one. */
export function messageOf({ originatingMessage, origin, midi }: DamageOptions): Message5e | undefined {
  const candidates = [originatingMessage, origin, findDocument(midi?.itemCardUuid ?? "")];
  return candidates.find((each) => isDocument(each, "ChatMessage"));
}

/** All of a hit but its amounts, and what is needed to find the attack that it belongs to. */
export interface Blow extends Omit<Origin, "when"> {
  facts: Omit<Hit, "id" | "amount" | "soaked" | "parts" | "dropped">;
}

/**
 * Works out who dealt some damage, with what, and in which turn. `id` identifies the attack where there is no chat
 * card.
 */
export function blowFrom(victim: Actor5e, options: DamageOptions, id: string): Blow {
  const message = messageOf(options);
  const [item, activity] = [message?.getAssociatedItem(), message?.getAssociatedActivity()];
  // Damage typed into chat is spoken by whichever token was selected, so only an item makes a source known.
  const source = findActor(options.midi?.sourceActorUuid ?? "") ?? (item && message?.getAssociatedActor());
  const attack = attackOf(message);
  const [rolled, d20, strike] = [attack ?? message, attack?.rolls[0], strikeOn(attack)];
  const shared = !!attack && isPassedOn(attack, victim);
  // Damage that a rule made critical, without a critical roll, does not count as a critical hit.
  const forced = isCarried(strike, "critical") && !d20?.isCritical;
  const doubled = options.midi?.isCritical ?? !!message?.rolls.some((roll) => roll.isCritical);
  const spellDc = item?.type === "spell" ? source?.system.attributes.spell?.dc : undefined;
  const gear = item && readGear(item);
  const facts: Blow["facts"] = {
    attack: rolled?.id ?? id,
    isAttack: !activity || activity.type === "attack",
    dc: activity?.save?.dc?.value ?? spellDc ?? null,
    ...secrecyOf(victim, message),
    critical: doubled && !forced && !shared && activity?.type !== "save" && !negatesCriticals(victim),
    traits: config().active.flatMap(({ id, queries }) => {
      const state = gear?.state[id];
      return (!shared && state && queries.hitTraits?.(state as Flat)) || [];
    }),
    source: source ? nameSeen(source) : "",
    ...whoseTurn(victim, { known: !!(source ?? item), source, activation: activity?.activation?.type, rolled }),
    ...(!shared && d20?.d20?.total && { natural: d20.d20.total }),
    ...(item && { weapon: item.type === "weapon" }),
    ...(!shared &&
      strike?.riders.length && {
        strike: {
          by: strike.by,
          gear: strike.gear,
          riders: strike.riders,
          total: d20?.total ?? 0,
          modifier: strike.modifier,
          range: strike.range,
        },
      }),
  };
  if (!message || !source || !activity || ["attack", "save"].includes(activity.type))
    return { facts, by: source?.uuid };
  // Other damage, such as a smite's, may belong to the attack that came just before it.
  const last = lastAttackRoll(source, victim, message);
  const follows = last && blowFrom(victim, { origin: last }, id).facts;
  return { facts, by: source.uuid, rides: true, follows };
}

/** The name under which players saw an attacker. One that no player owns goes by its token, even if it is a character. */
function nameSeen(source: Actor5e): string {
  const { npc, hidden, name } = appearanceOf(source);
  const seen = npc || source.hasPlayerOwner ? name : (tokenOf(source) ?? source.prototypeToken).name;
  return hidden ? say(t("card.someone")) : seen;
}

/** Whether the attack has hit its own target, and this creature only shares the damage, as under Warding Bond. */
function isPassedOn(attack: Message5e, victim: Actor5e): boolean {
  const targets = targetsOf(attack);
  const tookIt = (actor: Actor5e | undefined) =>
    actor && readHitLog(actor).some((line) => isHit(line) && line.event.attack === attack.id);
  return !targets.includes(victim.uuid) && targets.map(findActor).some(tookIt);
}

/** The source's last attack roll before this damage roll, in the same combat turn, that may have hit the victim. */
function lastAttackRoll(source: Actor5e, victim: Actor5e, damage: Message5e): Message5e | undefined {
  const { turn } = flagsOf(damage);
  const messages = turn ? recentMessages() : [];
  return messages.slice(0, Math.max(0, messages.indexOf(damage))).findLast((message) => {
    if (flagsOf(message).turn !== turn || !message.rolls[0]?.d20 || message.getAssociatedActor() !== source)
      return false;
    const targets = targetsOf(message);
    const aimed = !targets.length || targets.includes(victim.uuid);
    return aimed && message.getAssociatedActivity()?.type === "attack" && mayHaveHit(message);
  });
}

/** Who set the hit's DC, and who may know its amount. A creature's owners see its hit points change. */
function secrecyOf(victim: Actor5e, message: Message5e | undefined): Pick<Hit, "dcFrom" | "amountSeenBy"> {
  const { seenBy } = audienceOf(message);
  const author = message?.getOriginatingMessage()?.author;
  const owners = () => world().users.contents.filter((user) => victim.testUserPermission(user, "OWNER"));
  return {
    ...(author && { dcFrom: author.id }),
    ...(seenBy && { amountSeenBy: [...seenBy, ...owners().map(({ id }) => id)] }),
  };
}

/** The healing that a healing card gives. Without a card it is not magical. */
export function healingFrom(patient: Actor5e, amount: number, message: Message5e | undefined): Healing {
  const item = message?.getAssociatedItem();
  const healer = item && message?.getAssociatedActor();
  const level = (message && castLevel(message.getOriginatingMessage())) ?? item?.system.level ?? 0;
  return {
    amount,
    magical: !!item && healsByMagic(item),
    spell: item?.type === "spell" ? { identifier: identifierOf(item), level } : null,
    ...(message && { least: leastOf(amount, message.rolls) }),
    ...(healer && { healer: healer.uuid }),
    ...castingOf(item, healer, patient, message?.getOriginatingMessage()),
  };
}

/** What the amount would have been if every die had shown 1. */
export function leastOf(amount: number, rolls: Roll5e[]): number {
  const dice = rolls.flatMap((roll) => roll.dice);
  const luck = sum(dice, ({ total = 0, results }) => total - results.filter(({ active }) => active).length);
  const total = sum(rolls, (roll) => roll.total);
  return total > 0 ? Math.max(0, Math.floor((amount * (total - luck)) / total)) : amount;
}

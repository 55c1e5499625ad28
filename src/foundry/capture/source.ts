/** Where damage or healing came from, and which combat turn it belongs to. */

import type { Healing, Hit } from "../../rules/engine/events.ts";
import { sum } from "../../rules/engine/lists.ts";
import type { Flat } from "../../rules/engine/slices.ts";
import { t } from "../../rules/engine/text.ts";
import { castLevel } from "../compat/dnd5e.ts";
import { listen, type DamageOptions } from "../hooks.ts";
import {
  findActor,
  findDocument,
  ID,
  isCreature,
  world,
  type User5e,
  type Actor5e,
  type Message5e,
  type Roll5e,
} from "../host.ts";
import { say } from "../language.ts";
import { currentTurn, findTurn, momentOf, seatOf } from "../read/combat.ts";
import { appearanceOf } from "../read/creature.ts";
import { flagsOf } from "../read/flags.ts";
import { readGear } from "../read/gear.ts";
import { attackOf, isCarried, strikeOn } from "../read/strikes.ts";
import { audienceOf } from "../read/viewer.ts";
import { config } from "../settings.ts";

/** Damage may be applied long after it was rolled, so a roll's message remembers its turn. That costs no write. */
export function stampRolls(): void {
  listen("preCreateChatMessage", (message) => {
    const counting = config().active.some((rule) => rule.on?.total);
    const actor = counting && message.getAssociatedItem() && message.getAssociatedActor();
    const turn = isCreature(actor) && currentTurn(seatOf(actor)?.combat);
    if (turn) message.updateSource({ flags: { [ID]: { turn } } });
  });
}

export function messageOf({ originatingMessage, origin, midi }: DamageOptions): Message5e | undefined {
  const candidates = [originatingMessage, origin, findDocument(midi?.itemCardUuid ?? "")] as (Message5e | undefined)[];
  return candidates.find((each) => each?.documentName === "ChatMessage");
}

export type Blow = Omit<Hit, "id" | "amount" | "soaked" | "parts" | "dropped"> & { card: string };

export function blowFrom(victim: Actor5e, options: DamageOptions, id: string = foundry.utils.randomID()): Blow {
  const message = messageOf(options);
  const [item, activity] = [message?.getAssociatedItem(), message?.getAssociatedActivity()];
  // Damage typed into chat is spoken by whichever token was selected, so only an item makes a source known.
  const source = findActor(options.midi?.sourceActorUuid ?? "") ?? (item && message?.getAssociatedActor());
  const attacks = message?.getOriginatingMessage().getAssociatedRolls("attack") ?? [];
  const attack = attackOf(message) ?? attacks.findLast(({ timestamp }) => timestamp <= message!.timestamp);
  const [rolled, d20, strike] = [attack ?? message, attack?.rolls[0], strikeOn(attack)];
  const feigned = isCarried(strike, "critical") && !d20?.isCritical;
  const turn = turnOf(victim, source, rolled);
  const mover = turn ? findTurn(turn).combatant?.actor : undefined;
  const spellDc = item?.type === "spell" ? source?.system.attributes.spell?.dc : undefined;
  const gear = item && readGear(item);
  const appearance = source && appearanceOf(source);
  return {
    attack: rolled?.id ?? id,
    card: message?.id ?? id,
    isAttack: !activity || activity.type === "attack",
    dc: activity?.save?.dc?.value ?? spellDc ?? null,
    ...secrecyOf(victim, message),
    critical: !feigned && (options.midi?.isCritical ?? !!message?.rolls.some((roll) => roll.isCritical)),
    traits: config().active.flatMap(
      ({ id, hitTraits }) => (gear?.state[id] && hitTraits?.(gear.state[id] as Flat)) ?? [],
    ),
    source: appearance?.hidden ? say(t("card.someone")) : (appearance?.name ?? ""),
    turn,
    onTurn: !!mover && (source ? mover === source || (!source.isToken && mover.id === source.id) : mover !== victim),
    ...(d20?.d20?.total && { natural: d20.d20.total }),
    ...(item && { weapon: item.type === "weapon" }),
    ...(strike?.riders.length && {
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
}

/** Who set the hit's DC, and who may know its amount. A creature's owners see its hit points change. */
function secrecyOf(victim: Actor5e, message: Message5e | undefined): Pick<Hit, "dcFrom" | "amountSeenBy"> {
  const { seenBy } = audienceOf(message);
  const author = (message?.getOriginatingMessage() as { author?: User5e | null } | undefined)?.author;
  const owners = () => world().users.contents.filter((user) => victim.testUserPermission(user, "OWNER"));
  return {
    ...(author && { dcFrom: author.id }),
    ...(seenBy && { amountSeenBy: [...seenBy, ...owners().map(({ id }) => id)] }),
  };
}

/** The turn in which it was rolled, if that was in this round or the last. Otherwise the present one. */
function turnOf(victim: Actor5e, source: Actor5e | undefined, rolled: Message5e | undefined): string | null {
  const combat = (seatOf(victim) ?? (source && seatOf(source)))?.combat;
  const stamp = rolled && flagsOf(rolled).turn;
  if (combat && typeof stamp === "string") {
    const { combat: itsCombat, combatant, round } = findTurn(stamp);
    const begun = itsCombat === combat && combatant && momentOf({ combat, combatant }).phase >= 2 * round;
    if (begun && round >= combat.round - 1) return stamp;
  }
  return currentTurn(combat);
}

/** Healing is magical if it comes from a spell or from an item with the Magical property, such as a potion. */
export function healingFrom(amount: number, options: DamageOptions): Healing & { card?: string } {
  const message = messageOf(options);
  const item = message?.getAssociatedItem();
  const healer = item && message?.getAssociatedActor();
  const level = (message && castLevel(message.getOriginatingMessage())) ?? item?.system.level ?? 0;
  const spell = item?.type === "spell" ? { identifier: item.identifier, level } : null;
  return {
    amount,
    magical: !!spell || !!item?.system.properties?.has("mgc"),
    spell,
    ...(message && { card: message.id, least: leastOf(amount, message.rolls) }),
    ...(healer && { healer: healer.uuid }),
  };
}

/** What the amount would be had every die shown 1. */
export function leastOf(amount: number, rolls: Roll5e[]): number {
  const dice = rolls.flatMap((roll) => roll.dice);
  const luck = sum(dice, ({ total = 0, results }) => total - results.filter(({ active }) => active).length);
  const total = sum(rolls, (roll) => roll.total);
  return total > 0 ? Math.max(0, Math.floor((amount * (total - luck)) / total)) : amount;
}

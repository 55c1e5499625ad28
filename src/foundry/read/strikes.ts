/** Reads the details that an attack roll's message stores, and finds the attack that a damage roll belongs to. */

import * as v from "valibot";
import type { ModifierGroup } from "../../rules/engine/modifiers.ts";
import { TextSchema } from "../../rules/engine/text.ts";
import { world, type Activity5e, type Message5e } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";
import { runningTurn } from "./whose-turn.ts";

const CarriedSchema = v.variant("kind", [
  v.object({ kind: v.literal("bonus"), on: v.literal("damage"), value: v.number() }),
  v.object({ kind: v.picklist(["half", "critical", "pastTempHp", "noAbility"]), on: v.literal("damage") }),
]);

const StrikeSchema = v.object({
  by: v.string(),
  /** The key of the combat turn, if any. */
  turn: v.nullable(v.string()),
  target: v.string(),
  riders: v.array(v.string()),
  gear: v.string(),
  weapon: v.boolean(),
  melee: v.boolean(),
  mode: v.string(),
  range: v.number(),
  modifier: v.number(),
  /** Set for an attack that has no damage roll, and is settled as it is rolled. */
  bloodless: v.optional(v.boolean()),
  /** The attack's modifier groups that also touch its damage. */
  carried: v.array(v.object({ id: v.string(), name: TextSchema, icon: v.string(), modifiers: v.array(CarriedSchema) })),
});
export type StoredStrike = v.InferOutput<typeof StrikeSchema>;

/** The parts of these groups that touch damage, in the form in which they are stored. */
export const carriedOf = (groups: ModifierGroup[]): StoredStrike["carried"] =>
  groups.flatMap(({ id, name, icon, modifiers: all }) => {
    const modifiers = all.flatMap((modifier) => (v.is(CarriedSchema, modifier) ? [modifier] : []));
    return modifiers.length ? { id, name, icon, modifiers } : [];
  });

/** The details of the attack on an attack roll's message. */
export function strikeOn(message: Message5e | undefined): StoredStrike | undefined {
  const stored = message && flagsOf(message).strike;
  return stored && v.is(StrikeSchema, stored) ? stored : undefined;
}

export const isCarried = (strike: StoredStrike | undefined, kind: string): boolean =>
  !!strike?.carried.some(({ modifiers }) => modifiers.some((modifier) => modifier.kind === kind));

/** How far back in the chat log an attack is looked for. */
const RECENT = 60;

export const recentMessages = (): Message5e[] => world().messages.contents.slice(-RECENT);

/** Whether an attack is not known to have missed. One with no target has no armor class to miss. */
export const mayHaveHit = ({ rolls: [roll] }: Message5e): boolean =>
  !!roll?.isCritical || !(roll?.isFumble || roll?.isFailure);

const turnOf = (message: Message5e | undefined) => message && flagsOf(message).turn;

/**
 * The attack that the next damage roll from a card belongs to. Several attacks may come before any of their damage, so
 * it is the first known hit that has none yet, or else the latest that may have hit. Damage that is rolled again
 * belongs to the last attack, but only while its turn lasts.
 */
function attackOnCard(card: Message5e): Message5e | undefined {
  const attacks = card.getAssociatedRolls("attack").filter((attack) => !strikeOn(attack)?.bloodless);
  const spent = card.getAssociatedRolls("damage").map(attackOf);
  const last = attacks.at(-1);
  const owed = attacks.filter((each) => turnOf(each) === turnOf(last) && mayHaveHit(each) && !spent.includes(each));
  const isStale = spent.includes(last) && (turnOf(last) ?? null) !== runningTurn(card.getAssociatedActor());
  const known = owed.find(({ rolls: [roll] }) => roll?.isCritical || roll?.isSuccess);
  return (turnOf(last) ? known : undefined) ?? owed.at(-1) ?? (isStale ? undefined : last);
}

/**
 * The attack that a damage roll follows. With no card, it is the last one made with that item, unless its damage has
 * been rolled.
 */
export function attackBefore({ item, actor }: Activity5e, card: Message5e | undefined): Message5e | undefined {
  if (card) return attackOnCard(card.getOriginatingMessage());
  const last = recentMessages().findLast((message) => {
    const strike = strikeOn(message) ?? strikeOn(attackOf(message));
    return strike?.gear === item.id && strike.by === actor?.uuid && !strike.bloodless;
  });
  return strikeOn(last) && last;
}

/** The attack roll that a damage roll followed when it was made. */
export const attackOf = (damage: Message5e | undefined): Message5e | undefined =>
  damage && world().messages.get(String(flagsOf(damage).attack));

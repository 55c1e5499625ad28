/** Finds the d20 tests in the chat log on which a hero point can still be spent, and reads them for the rule. */

import { dieIn, isD20Test, stampOn } from "../../foundry/capture/d20-tests.ts";
import { isInitiative, type D20 } from "../../foundry/host/d20.ts";
import { ID, type Actor5e, type Message5e, type Roll5e } from "../../foundry/host/documents.ts";
import { readCreature } from "../../foundry/read/creature.ts";
import { tokenOf } from "../../foundry/read/figures.ts";
import { flagsOf, readJournal } from "../../foundry/read/flags.ts";
import { combatantsWith } from "../../foundry/read/initiative.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { recentMessages, strikeOn } from "../../foundry/read/strikes.ts";
import { audienceOf } from "../../foundry/read/viewer.ts";
import { isRevisable, type PostedRoll } from "../../rules/dice/hero-points/posted-roll.ts";
import { isRecord } from "../../rules/engine/lists.ts";

/** How many of a creature's latest rolls can take a point. */
export const OPEN_ROLLS = 3;

/** The disposition of a friendly token. */
const FRIENDLY = 1;

const isAlly = (actor: Actor5e) =>
  actor.type === "character" || actor.hasPlayerOwner || tokenOf(actor)?._source.disposition === FRIENDLY;

/** The messages of up to `count` of an ally's latest d20 tests, oldest first. Any other creature has none. */
export function latestTests(actor: Actor5e, count = OPEN_ROLLS): Message5e[] {
  const found: Message5e[] = [];
  for (const message of isAlly(actor) ? recentMessages().toReversed() : []) {
    if (found.length === count) break;
    if (message.getAssociatedActor() === actor && isD20Test(message)) found.unshift(message);
  }
  return found;
}

/** The formula that rolls a message's d20 again in the same way. */
function rerollFormula(message: Message5e, { number, modifiers }: D20): string {
  const suffix = modifiers.join("");
  // On initiative from the tracker, bounds on the die stand for the other two d20s of mid-vantage.
  if (isInitiative(message) && /min\d+max/.test(suffix)) return "3d20dh1dl1";
  // Rolling with `adv` or `dis` has multiplied the number of dice, and would do so again.
  return `${modifiers.some((each) => /^(adv|dis)/.test(each)) ? 1 : number}d20${suffix}`;
}

/** Looks for a message in an actor's journal as it is stored, which is much quicker than validating the journal. */
function journalMentions(actor: Actor5e, id: string): boolean {
  const { journal } = flagsOf(actor);
  const records: unknown[] = isRecord(journal) && Array.isArray(journal.records) ? journal.records : [];
  return records.some((record) => isRecord(record) && isRecord(record.test) && record.test.message === id);
}

/** The creature for which this module decided something by a message's roll, and whether it can decide that again. */
function decisionBy(id: string) {
  for (const actor of markedActors().filter((each) => journalMentions(each, id))) {
    const journal = readJournal(actor);
    const record = journal.records.find(({ test }) => test?.message === id);
    if (record) return { uuid: actor.uuid, revisable: isRevisable(readCreature(actor), journal, record) };
  }
  return undefined;
}

/** Initiative can change until the first round is over. A combat with this module's flag has a fixed order. */
const canChangeInitiative = (actor: Actor5e, { total }: Roll5e) =>
  combatantsWith(actor, total).some(({ parent }) => parent.round <= 1 && !(ID in parent._source.flags));

/** Reads the d20 test that an actor rolled in this message. */
export function readRoll(actor: Actor5e, message: Message5e): PostedRoll | undefined {
  const [roll] = message.rolls;
  const die = dieIn(message);
  const stamp = stampOn(message);
  if (!roll || !die || !stamp) return undefined;
  const { own, death } = stamp;
  const decision = own || death ? decisionBy(message.id) : undefined;
  // A roll that the module asked for can take a point only once it has decided something that can be decided again.
  const final = isInitiative(message) ? !canChangeInitiative(actor, roll) : own || !!strikeOn(message)?.bloodless;
  return {
    id: message.id,
    total: roll.total,
    natural: die.total ?? 0,
    die: rerollFormula(message, die),
    whispered: message.whisper.length > 0,
    ...audienceOf(message),
    ...(death && { death: { ...death, dc: roll.options.target ?? 10 } }),
    ...(decision && { decided: decision.uuid }),
    final: decision ? !decision.revisable : final,
  };
}

export const postedRolls = (actor: Actor5e): PostedRoll[] =>
  latestTests(actor).flatMap((message) => readRoll(actor, message) ?? []);

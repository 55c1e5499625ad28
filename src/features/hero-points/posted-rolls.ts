/** The d20 tests in the chat log that a hero point can still be spent on. */

import { isRevisable } from "../../rules/dice/hero-points/standing.ts";
import type { PostedRoll } from "../../rules/dice/hero-points/state.ts";
import { ID, type Actor5e, type Message5e, type Roll5e } from "../../foundry/host/documents.ts";
import { readCreature } from "../../foundry/read/creature.ts";
import { tokenOf } from "../../foundry/read/figures.ts";
import { flagsOf, readJournal } from "../../foundry/read/flags.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { recentMessages, strikeOn } from "../../foundry/read/strikes.ts";
import { audienceOf } from "../../foundry/read/viewer.ts";
import { isInitiative } from "../../foundry/host/d20.ts";
import { combatantsWith } from "../../foundry/read/initiative.ts";
import { dieIn, isD20Test, stampOn } from "../../foundry/capture/d20-tests.ts";

/** How many of a creature's rolls stay open. */
const LATEST = 3;

/** Rolling has multiplied the number of dice that have advantage. Bounds from the tracker stand for two more d20s. */
function dieOf(message: Message5e): string {
  const { number, modifiers } = dieIn(message)!;
  if (isInitiative(message) && /min\d+max/.test(modifiers.join(""))) return "3d20dh1dl1";
  return `${modifiers.some((each) => /^(adv|dis)/.test(each)) ? 1 : number}d20${modifiers.join("")}`;
}

/** The creature for which this module decided something by a roll, and whether it can do so again. */
function decisionBy(id: string) {
  for (const actor of markedActors().filter((each) => JSON.stringify(flagsOf(each).journal ?? "").includes(id))) {
    const journal = readJournal(actor);
    const record = journal.records.find(({ test }) => test?.message === id);
    if (record) return { uuid: actor.uuid, open: isRevisable(readCreature(actor), journal, record) };
  }
  return undefined;
}

/** A combat bears our flag once its order has been fixed. */
const isReorderable = (actor: Actor5e, { total }: Roll5e) =>
  combatantsWith(actor, total).some(({ parent }) => parent.round <= 1 && !(ID in parent._source.flags));

function read(actor: Actor5e, message: Message5e): PostedRoll {
  const [{ id, whisper }, roll, { own, death }] = [message, message.rolls[0]!, stampOn(message)!];
  const decision = own || death ? decisionBy(id) : undefined;
  const final = isInitiative(message) ? !isReorderable(actor, roll) : own || !!strikeOn(message)?.bloodless;
  return {
    id,
    total: roll.total,
    natural: dieIn(message)!.total ?? 0,
    die: dieOf(message),
    whispered: whisper.length > 0,
    ...audienceOf(message),
    ...(death && { death: { ...death, dc: roll.options.target ?? 10 } }),
    ...(decision && { decided: decision.uuid }),
    final: decision ? !decision.open : final,
  };
}

const isAlly = (actor: Actor5e) =>
  actor.type === "character" || actor.hasPlayerOwner || tokenOf(actor)?._source.disposition === 1;

export const postedRolls = (actor: Actor5e): PostedRoll[] =>
  (isAlly(actor) ? recentMessages() : [])
    .filter((message) => isD20Test(message) && message.getAssociatedActor() === actor)
    .slice(-LATEST)
    .map((message) => read(actor, message));

/**
 * Previews what an action or some days of rest would do. Each preview is the real decision, run on copies and not
 * stored.
 */

import { Resolver } from "../../rules/engine/resolver.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import type { Note } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import { recall, Unanswered, type AskHost } from "../../rules/engine/questions.ts";
import { Subject } from "../../rules/engine/subject.ts";
import type { TableId } from "../../rules/wounds/injuries/table.ts";
import { forecastDays, notesOf, withDice, type Foreseen, type PassDays, type Standing } from "../../lab/forecast.ts";
import { hopefully, oddsOn, rollAt, type Bonuses } from "../../lab/roll-odds.ts";
import { findActor, type Actor5e } from "../host/documents.ts";
import { readBonuses } from "../read/bonuses.ts";
import { withItems } from "../read/catalog.ts";
import { readActor } from "../read/situation.ts";
import { injuryTable } from "../read/injury-tables.ts";

/**
 * Runs a preview, and runs it again each time that it needs a table or an item that has to be loaded first. No other
 * module's hook is asked, and damage meets no resistance.
 */
async function withTables<T>(preview: (host: AskHost) => T): Promise<T> {
  const tables = new Map<string, unknown>();
  const host = ((question, request) =>
    question === "permit" ? true : question === "resist" ? request : recall(tables)(question, request)) as AskHost;
  for (;;) {
    try {
      return await withItems(() => preview(host));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      tables.set(error.key, await injuryTable(error.request as TableId));
    }
  }
}

/** Answers each roll with a favorable result, in place of real dice. */
const hopefulDice = (actor: Actor5e, { creature, world }: Standing, others: AskHost) =>
  withDice(others, (request) => hopefully(oddsOn(new Subject(creature, world), request, readBonuses(actor))));

/** The creature as it will be once its inbox has been decided, which happens before any new event. */
function standingOf(actor: Actor5e, host: AskHost): Standing {
  const reading = readActor(actor);
  const { world, pending } = reading;
  const dice = hopefulDice(actor, reading, host);
  const { creature, journal } = new Resolver(reading.creature, reading.journal, world, dice).run(pending);
  return { creature, journal, world };
}

/** The lines of an event's card. They include its results for the user's other creatures, which share that card. */
function notesFor(actor: Actor5e, event: Incoming, host: AskHost): Note[] {
  const standing = standingOf(actor, host);
  const { creature, journal, world } = standing;
  const result = new Resolver(creature, journal, world, hopefulDice(actor, standing, host));
  const notes = notesOf(result, journal, event);
  if (event.type === "told") return notes;
  const replies = result.requests.flatMap(({ to, event: sent }) => {
    const other = findActor(to);
    return other?.isOwner && sent.type === "told" ? notesFor(other, sent, host) : [];
  });
  return [...notes, ...replies];
}

/** The lines that a card would show for this event. It rejects with a Refusal if the event would be turned down. */
export const previewEvent = (actor: Actor5e, event: Incoming): Promise<Note[]> =>
  withTables((host) => notesFor(actor, event, host));

/**
 * The creature before and after an event, with the lines of its card and the questions that it would open. Saves
 * succeed. Other dice fall at `share`, from 0 for their lowest total to 1 for their highest. Each new question that
 * offers `choice` is answered with it.
 */
export const previewOutcome = (actor: Actor5e, event: Incoming, share: number, choice?: string) =>
  withTables((host) => {
    const standing = standingOf(actor, host);
    const { creature, journal, world } = standing;
    const dice = withDice(host, (request) => {
      const odds = oddsOn(new Subject(creature, world), request, readBonuses(actor));
      return request.type === "dice" ? rollAt(odds, share) : hopefully(odds);
    });
    const result = new Resolver(creature, journal, world, dice);
    const opened = () => result.journal.prompts.filter(({ id }) => !byId(journal.prompts, id));
    const next = () => opened().find(({ choices }) => choices?.some((each) => each === choice));
    let notes = notesOf(result, journal, event);
    for (let prompt = next(); prompt; prompt = next()) {
      notes = notesOf(result, journal, { type: "answer", prompt: prompt.id, choice });
    }
    const after = new Subject(result.creature, world);
    return { before: new Subject(creature, world), after, notes, prompts: opened() };
  });

/** What each of the next days of rest would bring the actor. */
export function previewDays(actor: Actor5e, event: PassDays): Promise<Foreseen[]> {
  const known: Record<string, Bonuses> = {};
  const bonusesOf = (uuid: string) => (known[uuid] ??= readBonuses(findActor(uuid) ?? actor));
  return withTables((host) => forecastDays(standingOf(actor, host), event, bonusesOf, host));
}

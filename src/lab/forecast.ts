/** Forecasts what passing days will do to a creature. It runs the real decision, with odds for what dice decide. */

import { Resolver, type Situation } from "../rules/engine/resolver.ts";
import type { Creature } from "../rules/engine/creature.ts";
import { Decision } from "../rules/engine/decision.ts";
import type { Incoming } from "../rules/engine/events.ts";
import type { Journal, Note } from "../rules/engine/journal.ts";
import { copy, same } from "../rules/engine/lists.ts";
import type { AskHost, Rolled, RollRequest } from "../rules/engine/questions.ts";
import type { Days, Decide } from "../rules/engine/pass-days.ts";
import { Subject } from "../rules/engine/subject.ts";
import { Refusal } from "../rules/engine/text.ts";
import { hopefully, oddsOn, rollAt, sampleAt, SAMPLES, type Bonuses } from "./roll-odds.ts";

/** Outcomes less likely than this are left out, and so are all but the likeliest few. */
const LEAST_CHANCE = 0.02;
const CHANCE_LIMIT = 8;

/** How a creature stands before the days pass. */
export interface Standing {
  creature: Creature;
  journal: Journal;
  world: Situation;
}

/** A line that the card may show. */
export interface Foreseen {
  note: Note;
  /** From 0 to 1, or `lucky` if it needs good rolls but has no single figure. A certain line has no chance. */
  chance?: number | "lucky";
}

/** A step as it stood before it was taken, and the rolls that it then made. */
interface Step {
  creature: Creature;
  prompts: Journal["prompts"];
  now: number;
  decide: Decide;
  rolls: unknown[];
}

/** Plays an event, and returns the lines that it adds to the journal as that was `before`. Throws if it is refused. */
export function notesOf(result: Resolver, before: Journal, event: Incoming): Note[] {
  result.receive({ id: "preview", card: "preview", moment: null, quiet: false, event });
  if (result.refusals.preview) throw new Refusal(result.refusals.preview);
  const known = new Map(before.records.map(({ id, notes }) => [id, notes.length]));
  return result.journal.records.flatMap(({ id, notes }) => notes.slice(known.get(id) ?? 0));
}

/** Notes that differ only in their numbers tell of the same outcome. */
const outcomeOf = ({ text }: Note) =>
  JSON.stringify(text, (_, value: unknown) => (typeof value === "number" ? 0 : value));

/** A host that makes its own rolls, and passes every other question on. */
export const withDice = (others: AskHost, roll: (request: RollRequest) => Rolled) =>
  ((question, request) => (question === "roll" ? roll(request as RollRequest) : others(question, request))) as AskHost;

/**
 * The days are played once with good rolls and once with the worst, and what both share is certain. Each step that
 * rolled is then tried with an even spread of dice. `others` answers every question but a roll.
 */
export function forecastDays(standing: Standing, days: number, bonuses: Bonuses, others: AskHost): Foreseen[] {
  const steps: Step[] = [];
  const lucky = playDays(hopefully, steps);
  if (!steps.some(({ rolls }) => rolls.length)) return lucky.map((note) => ({ note }));
  const unlucky = playDays((odds) => rollAt(odds, 0));
  const outcomes = chancesIn(steps, standing, bonuses, others);

  const foreseen = lucky.map((note): Foreseen => {
    if (unlucky.some(({ text }) => same(text, note.text))) return { note };
    const [chance = 1, ...again] = outcomes.get(outcomeOf(note))?.chances ?? [];
    return { note, chance: chance < 1 && !again.length ? chance : "lucky" };
  });
  for (const note of lucky) outcomes.delete(outcomeOf(note));
  const risks = [...outcomes.values()]
    .map(({ note, chances }) => ({ note, chance: 1 - chances.reduce((spared, each) => spared * (1 - each), 1) }))
    .filter(({ chance }) => chance >= LEAST_CHANCE)
    .sort((a, b) => b.chance - a.chance);
  return [...foreseen, ...risks.slice(0, CHANCE_LIMIT)];

  function playDays(roll: typeof hopefully, taken?: Step[]): Note[] {
    const beforeStep: Days["beforeStep"] = (decide, now) =>
      taken?.push({ creature: copy(result.creature), prompts: [...result.journal.prompts], now, decide, rolls: [] });
    const host = withDice(others, (request) => {
      const odds = oddsOn(new Subject(result.creature, standing.world), request, bonuses);
      taken?.at(-1)?.rolls.push(odds);
      return roll(odds);
    });
    const world = Object.assign({ beforeStep }, standing.world);
    const result = new Resolver(standing.creature, standing.journal, world, host);
    return notesOf(result, standing.journal, { type: "passDays", days });
  }
}

/** Finds, for each outcome that dice decide, its chance in every step that can bring it. */
function chancesIn(steps: Step[], standing: Standing, bonuses: Bonuses, others: AskHost) {
  const outcomes = new Map<string, { note: Note; chances: number[] }>();
  let last: { rolls: unknown[]; seen: ReturnType<typeof sample> } | undefined;
  for (const step of steps.filter(({ rolls }) => rolls.length)) {
    // One night's saves are much like the next's, and need sampling only once.
    if (!last || !same(last.rolls, step.rolls)) last = { rolls: step.rolls, seen: sample(step) };
    for (const [key, { note, count }] of last.seen) {
      const outcome = outcomes.get(key) ?? { note, chances: [] };
      if (count < SAMPLES) outcomes.set(key, { ...outcome, chances: [...outcome.chances, count / SAMPLES] });
    }
  }
  return outcomes;

  function sample({ creature, prompts, now, decide }: Step) {
    const seen = new Map<string, { note: Note; count: number }>();
    for (let trial = 0; trial < SAMPLES; trial++) {
      let rolled = 0;
      const host = withDice(others, (request) => rollAt(oddsOn(decision, request, bonuses), sampleAt(rolled++, trial)));
      const journal = { ...standing.journal, records: [], prompts: [...prompts] };
      const decision: Decision = new Decision(copy(creature), journal, { ...standing.world, now }, host);
      decide(Object.assign(decision, { batch: true }));
      for (const [key, note] of new Map(decision.notes.map((each) => [outcomeOf(each), each]))) {
        seen.set(key, { note, count: (seen.get(key)?.count ?? 0) + 1 });
      }
    }
    return seen;
  }
}

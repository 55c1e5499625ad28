/** Forecasts what passing days will do to a creature. It runs the real decision, with odds for what dice decide. */

import { Resolver, type Situation } from "../rules/engine/resolver.ts";
import type { Creature } from "../rules/engine/creature.ts";
import { Decision } from "../rules/engine/decision.ts";
import type { Incoming } from "../rules/engine/events.ts";
import type { Journal, Note } from "../rules/engine/journal.ts";
import { clamp, copy, same } from "../rules/engine/lists.ts";
import type { AskHost, Rolled, RollRequest } from "../rules/engine/questions.ts";
import type { Days, Decide } from "../rules/engine/pass-days.ts";
import { Subject } from "../rules/engine/subject.ts";
import { Refusal } from "../rules/engine/text.ts";
import { tryDays } from "../rules/engine/try-days.ts";
import { hopefully, oddsOn, rollAt, sampleAt, SAMPLES, type Bonuses, type Odds } from "./roll-odds.ts";

/** Outcomes less likely than this are left out, and so are all but the likeliest few. */
const LEAST_CHANCE = 0.02;
const CHANCE_LIMIT = 8;

/** Trials of a whole stretch play about this many days in all, but there are never fewer of them than the least. */
const TRIAL_DAYS = 1500;
const LEAST_TRIALS = 20;

export type PassDays = Extract<Incoming, { type: "passDays" }>;

/** What the sheet of the creature with this UUID adds to its rolls. */
type BonusesOf = (uuid: string) => Bonuses;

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
  /** Whether the chance was counted from trials, and so is only near the true one. */
  isEstimate?: boolean;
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

/** The odds on a roll that the rules ask of this creature, or of whoever makes it for the creature. */
function oddsFor(subject: Subject, request: RollRequest, bonusesOf: BonusesOf): Odds {
  const roller = (request.type !== "dice" && request.by && subject.other(request.by)) || subject;
  return oddsOn(roller, request, bonusesOf(roller.creature.uuid));
}

/** The world with each other creature and each sheet read only once, since a forecast changes none of them. */
function unchanging(world: Situation): Situation {
  const known = new Map<string, unknown>();
  // Each key is only ever used with one kind of reading.
  const once = <T>(key: string, read: () => T) => (known.has(key) ? known : known.set(key, read())).get(key) as T;
  return {
    ...world,
    creature: (uuid) => once(uuid, () => world.creature(uuid)),
    read: (uuid, name) => once(`${uuid} ${name}`, () => world.read(uuid, name)),
  };
}

/** Days of care and of infection build on one another, so no one step can tell how they will end. */
const isCumulative = ({ rule }: Note) => rule === "convalescence";

const isAmong = (notes: Note[], note: Note) => notes.some(({ text }) => same(text, note.text));

/**
 * The days are played once with good rolls and once with the worst, and what both share is certain. Each step that
 * rolled is then tried with an even spread of dice, or else the whole stretch is. `others` answers every question but
 * a roll.
 */
export function forecastDays(standing: Standing, event: PassDays, bonusesOf: BonusesOf, others: AskHost): Foreseen[] {
  const steps: Step[] = [];
  const around = unchanging(standing.world);
  const lucky = playDays(hopefully, steps);
  if (!steps.some(({ rolls }) => rolls.length)) return lucky.map((note) => ({ note }));
  const unlucky = playDays((odds) => rollAt(odds, 0));
  if (![...lucky, ...unlucky].some(isCumulative)) {
    const outcomes = chancesIn(steps, standing, bonusesOf, others);
    const foreseen = lucky.map((note): Foreseen => {
      if (isAmong(unlucky, note)) return { note };
      const [chance = 1, ...again] = outcomes.get(outcomeOf(note))?.chances ?? [];
      return { note, chance: chance < 1 && !again.length ? chance : "lucky" };
    });
    return [...foreseen, ...likeliest(risksIn(outcomes, lucky))];
  }
  const length = clamp(Math.round(TRIAL_DAYS / event.days), LEAST_TRIALS, SAMPLES);
  const trials = Array.from({ length }, (_, trial) => {
    const [creature, journal] = [copy(standing.creature), copy({ ...standing.journal, records: [] })];
    const world = { ...around };
    let rolled = 0;
    const host = withDice(others, (request) =>
      rollAt(oddsFor(new Subject(creature, world), request, bonusesOf), sampleAt(rolled++, trial, length)),
    );
    return tryDays(creature, journal, world, event, host);
  });
  // Where nothing builds up while the rolls go well, the chance of a first mishap is still known exactly.
  const exact = lucky.some(isCumulative) ? [] : risksIn(chancesIn(steps, standing, bonusesOf, others), lucky);
  return byTrials(lucky, unlucky, trials, exact);

  function playDays(roll: typeof hopefully, taken?: Step[]): Note[] {
    const beforeStep: Days["beforeStep"] = (decide, now) =>
      taken?.push({ creature: copy(result.creature), prompts: [...result.journal.prompts], now, decide, rolls: [] });
    const host = withDice(others, (request) => {
      const odds = oddsFor(new Subject(result.creature, around), request, bonusesOf);
      taken?.at(-1)?.rolls.push(odds);
      return roll(odds);
    });
    const world = Object.assign({ beforeStep }, around);
    const journal = { ...standing.journal, records: [] };
    const result = new Resolver(standing.creature, journal, world, host);
    return notesOf(result, journal, event);
  }
}

type Risk = Foreseen & { chance: number };

/** The outcomes that the lucky run was spared, each with the chance that some step brings it. */
const risksIn = (outcomes: ReturnType<typeof chancesIn>, lucky: Note[]): Risk[] =>
  [...outcomes]
    .filter(([outcome]) => !lucky.some((note) => outcomeOf(note) === outcome))
    .map(([, { note, chances }]) => ({ note, chance: 1 - chances.reduce((spared, each) => spared * (1 - each), 1) }));

const likeliest = (risks: Risk[]): Risk[] =>
  risks
    .filter(({ chance }) => chance >= LEAST_CHANCE)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, CHANCE_LIMIT);

/** Gives each line the share of the trials that had it. A death that any run faced is always listed. */
function byTrials(lucky: Note[], unlucky: Note[], trials: Note[][], exact: Risk[]): Foreseen[] {
  const seen = trials.map((notes) => new Map(notes.map((note) => [outcomeOf(note), note])));
  function estimate(note: Note) {
    const outcome = outcomeOf(note);
    return { note, chance: seen.filter((each) => each.has(outcome)).length / trials.length, isEstimate: true };
  }
  const foreseen = lucky.map((note): Foreseen => {
    const { chance } = estimate(note);
    if (chance === 1 && [unlucky, ...trials].every((notes) => isAmong(notes, note))) return { note };
    // A line whose numbers vary holds only for the run that it came from.
    const outcome = outcomeOf(note);
    const varies = seen.some((each) => !same((each.get(outcome) ?? note).text, note.text));
    // One good night is enough for the line about escaping infection, so its share would mislead.
    return varies || !chance || note.text.key === "injuries.clean" ? { note, chance: "lucky" } : estimate(note);
  });
  const others = new Map([
    ...unlucky.map((note) => [outcomeOf(note), note] as const),
    ...seen.flatMap((each) => [...each]),
  ]);
  for (const note of [...lucky, ...exact.map((risk) => risk.note)]) others.delete(outcomeOf(note));
  // The exhaustion of a fever comes and goes with the fever, whose own lines say enough.
  const isNews = ({ text }: Note) => !["infection.exhausts", "infection.relents"].includes(text.key);
  const risks = [...exact, ...[...others.values()].filter(isNews).map(estimate)];
  const isFatal = ({ note }: Foreseen) => note.text.key === "infection.overdue";
  return [...foreseen, ...likeliest(risks.filter((risk) => !isFatal(risk))), ...risks.filter(isFatal)];
}

/** Finds, for each outcome that dice decide, its chance in every step that can bring it. */
function chancesIn(steps: Step[], standing: Standing, bonusesOf: BonusesOf, others: AskHost) {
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
      const host = withDice(others, (request) =>
        rollAt(oddsFor(decision, request, bonusesOf), sampleAt(rolled++, trial)),
      );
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

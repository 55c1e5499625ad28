/** Takes one creature through a stretch of days: its open questions first, and then every night on one record. */

import { edit, edited, isDead, type Creature, type Vitals } from "./creature.ts";
import type { Decision } from "./decision.ts";
import type { Events } from "./events.ts";
import { rulesFor, type Journal, type Note, type Prompt } from "./journal.ts";
import { byId } from "./lists.ts";
import type { Rest } from "./rule.ts";
import { Subject, type World } from "./subject.ts";
import { t } from "./text.ts";
import { DAY } from "./units.ts";

/** What the system's long rest offers a creature before any rule limits it. */
export interface LongRest {
  /** How many days one long rest takes. That is 1, except under dnd5e's Gritty Realism. */
  days: number;
  /** All the Hit Dice that it can have, and the share of them that one night returns. */
  hitDice: number;
  share: number;
  /** The levels of exhaustion that one night removes. */
  exhaustion: number;
  /** The temporary change to its maximum hit points that the first night ends. */
  tempMaxHp: number;
  /** The maximum hit points that the system withholds now, and gives back once exhaustion is below this level. */
  withheld?: { hp: number; level: number } | undefined;
}

declare module "./readings.ts" {
  interface Readings {
    /** This is undefined for an NPC outside the party, whose nights are not kept track of. */
    longRest: LongRest | undefined;
  }
}

declare module "./facts.ts" {
  interface Facts {
    /** Whether one more night of downtime would complete a prolonged rest. */
    nearlyProlonged: boolean;
    /** Whether the days that are passing go on something other than work, such as bed rest. */
    offWork: boolean;
  }
}

declare module "./events.ts" {
  interface Derived {
    /** The creature has this many of the days that are passing, from now on, to craft, train and earn in. */
    freeDays: { days: number };
    /** A day begins on which the creature is `offWork`. A veto says that it is free again, from this day on. */
    dayOff: object;
    /** The last night is over. This comes only for a creature that has something on the card. */
    daysEnded: object;
  }
}

export type Decide = (decision: Decision) => unknown;

export interface Days extends World {
  /** A preview is shown each step before it is taken, so that it can try the step with other dice. */
  beforeStep?: (decide: Decide, now: number) => void;
}

/** More answers than any creature can owe. It keeps a prompt that always asks again from holding up the days. */
const ANSWER_LIMIT = 100;

/** What passing days needs of the engine. */
export interface Steps {
  creature: Creature;
  journal: Journal;
  /** Steps happen at `now`, which the caller may move and must put back. */
  world: Days;
  /** Runs one decision, and returns the id of its record if it has one. With `batch`, every roll is made at once. */
  step: (
    card: string,
    decide: (decision: Decision) => unknown,
    options?: { record?: string | undefined; batch?: boolean },
  ) => string | undefined;
  /** Runs all that has fallen due, on this record. */
  runAgenda: (into: { card: string; record: string | undefined }) => string | undefined;
  /** Answers an open prompt on its own record. */
  answer: (event: Events["answer"] & { type: "answer" }) => void;
}

/** Whether passing days answers this prompt. A roll is made, and an owner's choice takes its first option. */
const isSettledByDays = ({ config }: World, prompt: Prompt): boolean =>
  !prompt.gm && rulesFor(prompt).every((rule) => byId(config.active, rule));

/** The card's key names the stretch of days, so one that is resumed after an interruption is lived through once. */
export function passDays(steps: Steps, card: string, event: Events["passDays"]): void {
  const { days } = event;
  const { creature, journal, world } = steps;
  if (journal.days === card) return;
  journal.days = card;
  settleQuestions(steps);

  const [start, before] = [world.now, { ...creature.vitals }];
  const offer = world.read(creature.uuid, "longRest");
  let record: string | undefined;
  function take(decide: Decide): void {
    world.beforeStep?.(decide, world.now);
    record = steps.step(card, decide, { record, batch: true }) ?? record;
  }
  const heading: Note = { rule: "general", text: t("note.daysPass", { count: days }) };
  if (offer) take(({ notes }) => notes.push(heading));
  take((decision) => {
    decision.emit("passDays", event);
    if (!decision.fact("offWork")) decision.emit("freeDays", { days });
    // Days in bed need a record even where nights are not kept track of, so that they end and can be undone.
    else if (!offer) decision.notes.unshift(heading);
  });
  for (let day = 1; day <= days; day++) {
    if (new Subject(creature, world).fact("offWork"))
      take((decision) => decision.emit("dayOff", {}) || decision.emit("freeDays", { days: days - day + 1 }));
    world.now = start + day * DAY;
    record = steps.runAgenda({ card, record }) ?? record;
    take((decision) => sleep(decision, offer && day % offer.days ? undefined : offer));
  }
  if (record) {
    take((decision) => {
      decision.emit("daysEnded", {});
      if (offer) decision.notes.push(...summary(decision, before));
      decision.inverses.push({ op: "clock", from: start, to: world.now });
    });
  }
  world.now = start;
}

function settleQuestions({ journal, world, answer }: Steps): void {
  for (let left = ANSWER_LIMIT; left > 0; left--) {
    const prompt = journal.prompts.find((each) => isSettledByDays(world, each));
    if (!prompt) return;
    world.beforeStep?.((decision) => decision.answer(prompt, {}), world.now);
    answer({ type: "answer", prompt: prompt.id });
  }
}

/** As in play, the rest gives its gains before the rules hear of it. A night without an `offer` gives none. */
function sleep(decision: Decision, offer: LongRest | undefined): void {
  const { creature } = decision;
  const rest: Rest = { kind: "long", downtime: true, ...(decision.fact("nearlyProlonged") && { prolonged: true }) };
  decision.emit("rest", { ...rest, ...(offer && !isDead(creature) && recover(decision, rest, offer)) });
}

function recover(decision: Decision, rest: Rest, offer: LongRest): Pick<Rest, "regained" | "relieved"> {
  const { creature } = decision;
  const { vitals } = creature;
  edit(creature, "tempMaxHp", -offer.tempMaxHp - edited(creature, "tempMaxHp"));
  const gains = decision.restGains(rest, { hitDice: offer.share, exhaustion: offer.exhaustion });
  const regained = Math.max(0, gains.hp);
  if (regained && !vitals.hp) vitals.deathSuccesses = vitals.deathFailures = 0;
  vitals.hp = Math.min(decision.maxHp, vitals.hp + regained);
  vitals.tempHp = 0;
  const { hp = 0, level = 0 } = offer.withheld ?? {};
  if (vitals.exhaustion >= level && vitals.exhaustion - gains.exhaustion < level) {
    creature.maxHp += hp;
    creature.baseMaxHp += hp;
  }
  vitals.exhaustion -= gains.exhaustion;
  const dice = Math.max(1, Math.floor(offer.hitDice * gains.hitDice));
  vitals.hitDice = Math.max(vitals.hitDice, Math.min(offer.hitDice, vitals.hitDice + dice));
  return { regained, relieved: gains.exhaustion };
}

/** One line for each number that the days have moved. */
function summary({ creature: { vitals }, maxHp }: Decision, before: Vitals): Note[] {
  return (["hp", "hitDice", "exhaustion"] as const).flatMap((name) => {
    const [from, to] = [before[name], vitals[name]];
    const better = name === "exhaustion" ? to < from : to > from;
    const text = t(`downtime.change.${name}`, { from, to, ...(name === "hp" && { maxHp }) });
    return from === to ? [] : { rule: "general", text, tone: better ? "good" : "plain" };
  });
}

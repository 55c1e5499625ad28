/** Takes one creature through all that is waiting for it, one step at a time, and keeps its journal. */

import { describeChanges, reverseChanges } from "./changes.ts";
import type { Creature, Moment } from "./creature.ts";
import { Decision, type OutgoingRequest } from "./decision.ts";
import type { SideEffect } from "./side-effects.ts";
import type { Events, Incoming } from "./events.ts";
import type { Entry } from "./inbox.ts";
import { isBroughtByTime, type Journal, type JournalRecord } from "./journal.ts";
import { byId, copy } from "./lists.ts";
import type { AskHost, Rolled } from "./questions.ts";
import { passDays, type Steps } from "./pass-days.ts";
import { cardId, cardKey, recordStep, type Rolling, type StepOptions } from "./record.ts";
import { onlyKeepsTrack, type Due, type Rule } from "./rule.ts";
import { Subject, type World } from "./subject.ts";
import { takeBack, type Rewinding } from "./take-back.ts";
import { Refusal, t, type Text } from "./text.ts";
import { parseTurn } from "./turns.ts";
import { forgetRestored, trimJournal } from "./undo/forget.ts";
import { addToRecord, ALSO_CHANGED } from "./undo/outside.ts";
import { restingOn, timeline } from "./undo/rests-on.ts";
import { obstacleTo, reverseRecords, withDependents } from "./undo/reverse.ts";

/** How many missed turn starts and ends are made up for when nobody was there to handle them. */
const CATCH_UP_LIMIT = 20;

export interface Situation extends World {
  /** How a combat turn stands: still to finish, over, or gone with its combat. */
  turn(key: string): "open" | "ended" | "gone";
  /** A combat that has just ended with this creature in it. */
  endedCombat?: string | undefined;
  /**
   * Goes into the ids of cards, because a player who decides while no GM is online cannot edit a GM's chat messages.
   */
  cardScope: string;
  /** Rules whose stored state could not be read, and will not be written. */
  unreadable: string[];
}

/**
 * Brings one creature up to date with its inbox, its combat and the clock. It changes copies of the creature and its
 * journal.
 */
export class Resolver {
  readonly creature: Creature;
  readonly journal: Journal;
  readonly requests: OutgoingRequest[] = [];
  readonly sideEffects: SideEffect[] = [];
  readonly announcements: Decision["announcements"] = [];
  /** Why an entry was turned down, by entry id. */
  readonly refusals: Record<string, Text> = {};
  /** The ids of the records that were added or changed, and have something to show on a card. */
  readonly records = new Set<string>();
  /** Whether anything happened that must be stored now. */
  mustStore = false;
  /** Whether a rule dealt the creature damage, which calls for a concentration save. Blood loss does not. */
  damaged = false;
  readonly #world: Situation;
  readonly #consult: AskHost;

  constructor(creature: Creature, journal: Journal, world: Situation, consult: AskHost) {
    this.creature = copy(creature);
    this.journal = copy(journal);
    this.#world = { ...world };
    this.#consult = consult;
  }

  /**
   * Handles these entries, and then all that has fallen due. `skipTurns` goes first, or an older entry would replay the
   * skipped turns.
   */
  run(entries: Entry[]): this {
    const isSkip = ({ event }: Entry) => Number(event.type === "skipTurns");
    for (const entry of entries.toSorted((a, b) => isSkip(b) - isSkip(a))) this.receive(entry);
    this.#runAgenda();
    this.#catchUp(this.creature.moment, this.#world.endedCombat);
    this.#step(`settle.${this.journal.serial}.${this.creature.uuid}`, (decision) => decision.emit("upToDate", {}));
    trimJournal(this.#world.config.all, this.journal);
    return this;
  }

  /** What the creature is waiting for: the earliest world time, and whether any combat turn. */
  get waiting(): { at: number; turn: boolean } {
    const agenda = this.#agenda().map(({ due }) => due);
    return {
      at: Math.min(...agenda.map((due) => ("at" in due ? due.at : Infinity))),
      turn: agenda.some((due) => !("at" in due)),
    };
  }

  receive({ id, card, moment, quiet, event: sent }: Pick<Entry, "id" | "card" | "moment" | "quiet" | "event">): void {
    const event = copy(sent) as Incoming;
    if (event.type === "skipTurns") return this.#skipTo(moment);
    if (moment && [this.journal.combat, this.creature.moment?.combat].includes(moment.combat)) this.#catchUp(moment);
    // A combat whose end needed no write is still in the journal, and it ended before this entry was sent.
    else if (!moment && !quiet && !this.creature.moment && !this.#world.endedCombat) this.#catchUp(null);
    if (quiet) return void this.#decision().emit(event.type, event, onlyKeepsTrack);
    try {
      if (event.type === "rest") this.#step(card, (decision) => forgetRestored(decision, event));
      if (event.type === "undo") this.#undo(event);
      else if (event.type === "hitWithdrawn") takeBack(this.#rewinding, card, event);
      else if (event.type === "retract") this.#retract(event.letter);
      else if (event.type === "rollChanged") this.#withdraw(this.#following(event.cause));
      else if (event.type === "errand") this.#step(card, ({ sideEffects }) => sideEffects.push(event.errand));
      else if (event.type === "told") this.#hear(card, id, event);
      else if (event.type === "answer") this.#answer(event);
      else if (event.type === "passDays") passDays(this.#steps, card, event);
      else if (event.type === "action") this.#step(card, (decision) => decision.act(event), { event });
      else if (event.type === "revise") this.#revise(event.rolled);
      else this.#step(card, (decision) => decision.emit(event.type, event));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals[id] = error.text;
    }
  }

  /** A prompt that is no longer open was settled by an earlier answer. */
  #answer(event: Extract<Incoming, { type: "answer" }>): void {
    const prompt = byId(this.journal.prompts, event.prompt);
    if (!prompt) return;
    this.#step(prompt.id, (decision) => decision.answer(prompt, event), { record: prompt.record, event });
  }

  /** Takes back the step that a roll decided, and takes it again. */
  #revise(rolled: Rolled): void {
    const { journal } = this;
    const record = journal.records.find(({ test }) => test?.message === rolled.message);
    if (!record?.test) return;
    const { id, test } = record;
    const decided = record.changes.slice(test.changes);
    const resting = restingOn(
      this.#world.config.all,
      journal,
      timeline(journal).filter(({ change }) => decided.includes(change)),
    );
    this.#withdraw([...resting]);
    if (record.undone) return;
    const decision = this.#decision();
    reverseChanges(decision, record.changes.splice(test.changes));
    record.notes.splice(test.notes);
    journal.prompts = [...journal.prompts.filter((prompt) => prompt.record !== id), ...test.prompts];
    this.mustStore = true;
    this.records.add(id);
    const event = { ...(test.event as Rolling), rolled };
    if (decision.requests.length) {
      // Other creatures must first get back what the step took from them, such as a kit's last use.
      decision.post(this.creature.uuid, { type: "revise", rolled });
      this.requests.push(...decision.requests);
    } else if (event.type === "answer") this.#answer(event);
    else this.#step(id, (again) => again.act(event), { record: id, event });
  }

  #hear(card: string, id: string, event: Events["told"]): void {
    if (event.what === ALSO_CHANGED.id)
      return void this.#step(card, (decision) => addToRecord(decision, this.#cardId(card), event.args));
    this.#step(card, (decision) => decision.hear(event), event.from === this.creature.uuid ? {} : { request: id });
  }

  #following(cause: string): JournalRecord[] {
    return this.journal.records.filter((record) => record.cause?.id === cause && !record.undone);
  }

  /** The roll's message is given no DC, which may be a secret. Our own card tells how it went. */
  #rollUnasked(id: string): void {
    const { roll } = byId(this.journal.prompts, id) ?? {};
    if (!roll || roll.type === "dice") return;
    this.#answer({ type: "answer", prompt: id, rolled: this.#consult("roll", { ...roll, dc: 0, posted: true }) });
  }

  #retract(request: string): void {
    this.#withdraw(this.journal.records.filter((record) => record.letter === request));
  }

  /**
   * Undoes a record. If the event has `with`, the caller has already listed all that rests on it and has seen to the
   * clock.
   */
  #undo({ record: id, with: others }: Events["undo"]): void {
    const { journal } = this;
    const asked = [id, ...(others ?? [])].map((each) => {
      const record = byId(journal.records, each);
      if (!record) throw new Refusal(t("error.tooOld"));
      if (!others && isBroughtByTime(record, this.#world.now)) throw new Refusal(t("error.clockFirst"));
      return record;
    });
    const subject = new Subject(this.creature, this.#world);
    const records = withDependents(subject, journal, asked);
    const obstacle = obstacleTo(subject, journal, records);
    if (obstacle) throw new Refusal(obstacle);
    this.#withdraw([...records]);
  }

  /** Undoes these records and whatever of this creature's rests on them, without asking or refusing. */
  #withdraw(asked: JournalRecord[]): void {
    const records = withDependents(new Subject(this.creature, this.#world), this.journal, asked);
    const [first] = records;
    if (!first) return;
    const shown = [...records].filter(
      ({ id, notes }) => notes.length || this.journal.prompts.some(({ record }) => record === id),
    );
    this.#step(first.id, (decision) => reverseRecords(decision, records), { record: first.id });
    // The step has recorded the reversal as changes of its own, which must not be undone in turn.
    first.changes = [];
    for (const { id } of shown) this.records.add(id);
  }

  get #rewinding(): Rewinding {
    return {
      ...this.#steps,
      world: this.#world,
      consult: this.#consult,
      withdraw: (records) => this.#withdraw(records),
      fork: (consult) => new Resolver(this.creature, this.journal, this.#world, consult).#rewinding,
    };
  }

  #cardId(key: string): string {
    return cardId(key, this.#world.cardScope);
  }

  get #steps(): Steps {
    return {
      creature: this.creature,
      journal: this.journal,
      world: this.#world,
      step: (...args) => this.#step(...args),
      runAgenda: (into) => this.#runAgenda(into),
      answer: (event) => this.#answer(event),
    };
  }

  #agenda(): { rule: Rule; due: Due }[] {
    const subject = new Subject(this.creature, this.#world);
    return this.#world.config.index
      .answering("agenda")
      .flatMap(({ rule, run }) => run(subject.view(rule)).map((due) => ({ rule, due })));
  }

  /**
   * Runs what has fallen due. All that one move of the clock brings shares a record, and all creatures' records share a
   * card.
   */
  #runAgenda(into?: { card: string; record: string | undefined }): string | undefined {
    const world = this.#world;
    let record = into?.record;
    const isDue = ({ due }: { due: Due }) =>
      "ready" in due ? due.ready : "at" in due ? due.at <= world.now : world.turn(due.turn) !== "open";
    for (let left = this.#agenda().length * 2; left > 0; left--) {
      const next = this.#agenda().find(isDue);
      if (!next) break;
      const { rule, due } = next;
      const run = (decision: Decision) => due.run(decision.context(rule));
      // A turn's bookkeeping can be closed again from what is stored, so it needs a write only if something comes of
      // it. The end of a combat is always stored, so that nothing is left to replay.
      this.mustStore ||= !(onlyKeepsTrack(rule) && "turn" in due && world.turn(due.turn) === "ended");
      if ("ready" in due) this.#step(`ready.${this.journal.serial}.${this.creature.uuid}`, run);
      else if ("at" in due) {
        record = this.#step(into?.card ?? `clock.${world.now}`, run, { record, due: due.at, batch: !!into }) ?? record;
      } else this.#step(world.turn(due.turn) === "gone" ? endCard(parseTurn(due.turn).combat) : due.turn, run);
    }
    return record;
  }

  /** Delivers each turn start and end once, in order. Going back in the initiative order delivers nothing. */
  #catchUp(moment: Moment | null, ended?: string): void {
    const { journal } = this;
    const left = journal.combat === moment?.combat ? undefined : (journal.combat ?? ended);
    if (left && left !== moment?.combat) this.#step(endCard(left), (decision) => decision.emit("combatEnd", {}));
    if (moment?.combat !== journal.combat) {
      journal.combat = moment?.combat ?? null;
      journal.phase = moment ? Math.max(1, moment.phase - 1) : 0;
    }
    if (!moment) return;
    const present = this.creature.moment;
    for (let phase = Math.max(journal.phase, moment.phase - CATCH_UP_LIMIT) + 1; phase <= moment.phase; phase++) {
      journal.phase = phase;
      this.creature.moment = { combat: moment.combat, phase };
      const card = `${moment.combat}.${phase}.${this.creature.uuid}`;
      this.#step(card, (decision) => decision.emit(phase % 2 ? "turnEnd" : "turnStart", {}));
    }
    this.creature.moment = present;
  }

  /** Turns that passed while a rule was off, or before the creature joined the combat, are not made up for. */
  #skipTo(moment: Moment | null): void {
    if (!moment || (this.journal.combat === moment.combat && this.journal.phase >= moment.phase)) return;
    Object.assign(this.journal, moment);
    this.mustStore ||= new Subject(this.creature, this.#world).modifierGroups().length > 0;
  }

  #decision(): Decision {
    return new Decision(this.creature, this.journal, this.#world, this.#consult);
  }

  /** Runs one decision and records it in the journal. Returns the id of its record, if it needed one. */
  #step(card: string, decide: (decision: Decision) => unknown, options: StepOptions = {}): string | undefined {
    const { creature, journal } = this;
    const { all } = this.#world.config;
    const before = copy(creature);
    const prompts = [...journal.prompts];
    const decision = Object.assign(this.#decision(), { record: options.record, batch: !!options.batch });
    decide(decision);
    decision.keepInBounds();
    const changes = [...describeChanges(all, before, creature), ...decision.inverses];
    for (const prompt of prompts) {
      if (prompt.record !== options.record && !journal.prompts.includes(prompt))
        changes.push({ op: "withdraw", prompt });
    }
    decision.emit("settle", {});

    for (const rule of this.#world.unreadable) {
      if (!changes.some((change) => "rule" in change && change.rule === rule)) continue;
      const text = t("note.unsaved", { rule: t(`rule.${rule}.name`) });
      decision.notes.push({ rule: "general", text, tone: "warning", gmOnly: true });
    }
    this.damaged ||= decision.damaged;
    this.sideEffects.push(...decision.sideEffects);
    this.requests.push(...decision.requests);
    this.announcements.push(...decision.announcements);
    const told = decision.notes.length > 0 || decision.asked || prompts.length !== journal.prompts.length;
    this.mustStore ||=
      told || decision.touched || decision.sideEffects.length > 0 || changes.length > 0 || !!options.record;
    // What a hit or another creature's request changed is recorded even without a note, or it could not be taken back.
    if (!told && !options.record && !((options.request || decision.cause) && changes.length)) return undefined;

    const onCard = this.#cardId(cardKey(decision, card));
    const { id, shown } = recordStep({ ...options, decision, changes, prompts, card: onCard });
    if (shown) this.records.add(id);
    for (const prompt of decision.deferred) this.#rollUnasked(prompt);
    return id;
  }
}

const endCard = (combat: string) => `${combat}.end`;

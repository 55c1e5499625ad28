/** Runs the rules for one event on one creature, and collects the notes, prompts and requests that come of it. */

import { causeOf, rollCauseOf } from "./causes.ts";
import { fitClassDice } from "./class-dice.ts";
import type { Creature } from "./creature.ts";
import type { SideEffect } from "./side-effects.ts";
import { PARTY, type Events, type EventType, type Healing, type Incoming, type PartyEvent } from "./events.ts";
import { stableId } from "./ids.ts";
import {
  changeFor,
  rulesFor,
  type Change,
  type Journal,
  type JournalRecord,
  type Note,
  type Payment,
  type Prompt,
} from "./journal.ts";
import { clamp, without } from "./lists.ts";
import { told, type Message } from "./messages.ts";
import type { AskHost, PublicHook, Rolled, RollRequest } from "./questions.ts";
import type { Part } from "./rule-index.ts";
import type { Asking, Context, Rule } from "./rule.ts";
import { DC_FROM, dcOrigin, Secrecy } from "./secrets.ts";
import { RuleView, Subject, type World } from "./subject.ts";
import { Refusal, t, type Text } from "./text.ts";

/** How deeply events may cause further events before the chain is cut. */
const CASCADE_LIMIT = 12;

export interface OutgoingRequest {
  id: string;
  to: string;
  event: Incoming | PartyEvent;
  /** The key of the card on which the other creature's result appears. */
  card?: string;
}

/** One step for one creature: an event and all that follows from it. It changes the creature and journal in place. */
export class Decision extends Subject {
  readonly notes: Note[] = [];
  readonly requests: OutgoingRequest[] = [];
  readonly sideEffects: SideEffect[] = [];
  readonly inverses: Change[] = [];
  readonly announcements: { hook: PublicHook; data: object }[] = [];
  /** Prompts that are rolled without asking, but each as a step of its own, so that a rule can change the roll. */
  readonly deferred: string[] = [];
  readonly secrecy = new Secrecy();
  readonly journal: Journal;
  readonly consult: AskHost;
  /** The record that this step's prompts belong to, once there is one. */
  record: string | undefined;
  /** What this step followed from, if that can be taken back. */
  cause: string | undefined;
  logKey: string | undefined;
  /** The earlier record whose card offered this step's action, if the step belongs on that card. */
  followsUp: JournalRecord | undefined;
  touched = false;
  whispered = false;
  asked = false;
  damaged = false;
  /** Whether every roll is made at once, without asking, as it is while days pass. */
  batch = false;
  #depth = 0;

  constructor(creature: Creature, journal: Journal, world: World, consult: AskHost) {
    super(creature, world);
    this.journal = journal;
    this.consult = consult;
  }

  context(rule: Rule): Context {
    return new RuleContext(this, rule);
  }

  /** The context for a function from the index. The lab keeps its contexts, and finds one faster by its position. */
  protected contextFor({ rule }: Part<unknown>): Context {
    return this.context(rule);
  }

  id(): string {
    return stableId(`${this.creature.uuid}#${++this.journal.serial}`);
  }

  /** Runs the handlers of an event. Returns false if one vetoed it. `only` limits it to some of the rules. */
  emit<T extends EventType>(type: T, event: Events[T], only?: (rule: Rule) => boolean): boolean {
    if (this.#depth >= CASCADE_LIMIT) {
      this.notes.push({ rule: "general", text: t("note.cascade"), tone: "warning", gmOnly: true });
      return false;
    }
    this.trace(type, event);
    const { before, on } = this.world.config.index.handling(type);
    this.#depth++;
    try {
      for (const part of before)
        if ((!only || only(part.rule)) && part.run(this.contextFor(part), event) === false) return false;
      for (const part of on) if (!only || only(part.rule)) part.run(this.contextFor(part), event);
      return true;
    } finally {
      this.#depth--;
    }
  }

  /** Remembers what the step follows from, for its card and for taking it back. */
  protected trace<T extends EventType>(type: T, event: Events[T]): void {
    this.damaged ||= type === "hit" && this.#depth > 0;
    this.secrecy.follow(event);
    this.cause ??= causeOf(type, event);
  }

  /** Rolls, unless that has been done, and lets the rules have their say on a save or check. */
  test(request: RollRequest, rolled: Rolled = this.consult("roll", request)): Rolled {
    this.secrecy.follow(rolled);
    if (rolled.shown) this.notes.push(rollNote(rolled.total, rolled.shown));
    if (request.type === "dice") return rolled;
    this.secrecy.thrown = rolled.total;
    this.secrecy.rolledBy = request.by && this.other(request.by)?.creature.npc ? request.by : undefined;
    const tested = { dc: request.dc, total: rolled.total, natural: rolled.natural };
    this.emit("tested", tested);
    return { ...rolled, total: tested.total };
  }

  act(request: Events["action"]): void {
    const { rule, action, use, check } = this.prepare(request);
    const by = action.access === "helper" && check?.type !== "dice" ? { by: use.helper.uuid } : {};
    // In combat, what an owner does about one thing on a card, with no roll, is too slight for a card of its own.
    if (this.creature.moment && action.card && action.targeted && action.access === "owner" && !check) {
      const isAbout = (note: Note) => note.rule === rule.id && note.follow === use.target;
      this.followsUp = this.journal.records.findLast(({ notes, logged }) => !logged && notes.some(isAbout));
    }
    // A DC that was typed in is that of a poison or a disease, which is the GM's to tell.
    this.secrecy.against("dc" in use.inputs ? DC_FROM.gm : DC_FROM.rule, () => {
      const rolled = check ? this.test({ ...check, ...by }, request.rolled) : NO_ROLL;
      action.run?.(this.context(rule), use, rolled);
    });
  }

  hear({ what, from, args }: Events["told"]): void {
    this.secrecy.follow(args);
    this.cause ??= rollCauseOf(args);
    for (const rule of this.rules) {
      for (const hearing of rule.messages) if (hearing.id === what) hearing.run(this.context(rule), args, from);
    }
  }

  answer(prompt: Omit<Prompt, "id" | "record"> & { id?: string }, given: { choice?: string; rolled?: Rolled }): void {
    const rule = this.rules.find(({ id }) => id === prompt.rule);
    const off = rulesFor(prompt).find((id) => !this.isOn(id));
    if (!rule || off) throw new Refusal(t("error.ruleOff", { rule: t(`rule.${off}.name`) }));
    const choice = given.choice ?? prompt.choices?.[0] ?? "";
    if (prompt.choices && !prompt.choices.includes(choice)) {
      throw new Refusal(t("error.unknownChoice", { name: choice, known: prompt.choices.join(", ") }));
    }
    this.secrecy.against(dcOrigin(prompt.text), () => {
      const rolled = prompt.roll ? this.test(prompt.roll, given.rolled) : NO_ROLL;
      const dc = prompt.roll && "dc" in prompt.roll ? prompt.roll.dc : 0;
      if (prompt.id) this.journal.prompts = without(this.journal.prompts, prompt.id);
      const answer = { ref: prompt.ref, choice, dc, passed: rolled.total >= dc, ...rolled };
      const shared = () => this.rules.find((each) => !each.switch && each.prompts[prompt.kind]);
      (rule.prompts[prompt.kind] ?? shared()?.prompts[prompt.kind])?.(this.context(rule), answer);
    });
  }

  /** Queues a request to another creature or to the party, and returns its id. */
  post(to: string, event: Incoming | PartyEvent): string {
    if (to === PARTY && event.type === "inspiration") this.world.inspiration += event.points;
    const id = this.id();
    this.requests.push({ id, to, event });
    return id;
  }

  /** Strikes these changes from every record, so that no Undo gives them back. */
  waive(isWaived: (change: Change) => boolean): void {
    for (const record of this.journal.records.filter(({ changes }) => changes.some(isWaived))) {
      if (record.test) record.test.changes -= record.changes.slice(0, record.test.changes).filter(isWaived).length;
      record.changes = record.changes.filter((change) => !isWaived(change));
      this.touched = true;
    }
  }

  /** Keeps dnd5e's numbers within what it can store. */
  keepInBounds(): void {
    const { vitals } = this.creature;
    vitals.hp = clamp(vitals.hp, 0, this.hpCeiling);
    vitals.deathSuccesses = clamp(vitals.deathSuccesses, 0, 3);
    vitals.deathFailures = clamp(vitals.deathFailures, 0, 3);
    vitals.tempHp = Math.max(0, vitals.tempHp);
    vitals.hitDice = Math.max(0, vitals.hitDice);
    fitClassDice(this.creature);
    vitals.exhaustion = Math.max(0, vitals.exhaustion);
    vitals.copper = Math.max(0, vitals.copper);
    vitals.inspiration = clamp(vitals.inspiration, 0, 1);
  }
}

function rollNote(total: number, { name, formula, causes }: NonNullable<Rolled["shown"]>): Note {
  const detail = causes.length ? { detail: t("roll.causes", { causes }) } : {};
  return { rule: "general", text: t("roll.shown", { name, formula, total }), isRoll: true, ...detail };
}

const NO_ROLL: Rolled = { total: 0, natural: 0 };

export class RuleContext extends RuleView implements Context {
  declare protected readonly subject: Decision;

  get consult() {
    const { subject } = this;
    return ((question, request) =>
      question === "roll" ? subject.test(request as RollRequest) : subject.consult(question, request)) as AskHost;
  }

  id() {
    return this.subject.id();
  }

  roll(formula: string) {
    return formula.includes("d") ? this.consult("roll", { type: "dice", formula }).total : Number(formula);
  }

  emit<T extends EventType>(type: T, event: Events[T]) {
    return this.subject.emit(type, event);
  }

  ask(kind: string, asking: Asking) {
    const { subject } = this;
    const prompt = { rule: this.rule.id, kind, ...asking };
    const unasked = prompt.roll && !prompt.gm && (this.automatic || subject.batch);
    const isTest = prompt.roll?.type !== "dice" && !subject.batch && !this.creature.npc;
    if (unasked && !(isTest && this.system.revisableRolls)) return subject.answer(prompt, {});
    const id = this.id();
    if (unasked) subject.deferred.push(id);
    subject.asked = true;
    subject.journal.prompts.push(subject.secrecy.mark({ id, record: (subject.record ??= this.id()), ...prompt }));
  }

  withdraw(kind: string, ref: string) {
    const { journal } = this.subject;
    journal.prompts = journal.prompts.filter((prompt) => prompt.kind !== kind || prompt.ref !== ref);
  }

  withdrawAll(ref: string) {
    const { journal } = this.subject;
    journal.prompts = journal.prompts.filter((prompt) => prompt.ref !== ref);
  }

  note(text: Text, extras?: Partial<Note>) {
    this.subject.notes.push(this.subject.secrecy.markNote({ rule: this.rule.id, text, ...extras }));
  }

  announce(hook: PublicHook, data: object) {
    const allowed = this.consult("permit", { hook, data });
    if (allowed) this.subject.announcements.push({ hook, data });
    return allowed;
  }

  send(to: string, event: Incoming | PartyEvent, inverse: Incoming | PartyEvent) {
    if (to === this.creature.uuid && event.type !== "revise")
      return void this.subject.emit(event.type as EventType, event);
    this.subject.post(to, event);
    this.subject.inverses.push({ op: "send", to, inverse });
  }

  tell<Args extends object>(to: string, message: Message<Args>, args: Args) {
    const { subject, creature } = this;
    const event = told(message, creature.uuid, subject.secrecy.mark(args));
    if (to === creature.uuid) return subject.hear(event as Events["told"]);
    const request = subject.post(to, event);
    subject.inverses.push({ op: "send", to, inverse: { type: "retract", letter: request } });
  }

  sideEffect(effect: SideEffect, inverse?: SideEffect) {
    const { sideEffects, inverses } = this.subject;
    sideEffects.push(effect);
    if (inverse) inverses.push({ op: "send", to: this.creature.uuid, inverse: { type: "errand", errand: inverse } });
  }

  paid(ref: string, price: Payment[]) {
    this.subject.inverses.push(...price.map((payment) => ({ ...changeFor(payment), priceOf: ref })));
  }

  delivered(ref: string) {
    this.subject.waive(({ priceOf }) => priceOf === ref);
  }

  whisper() {
    this.subject.whispered = true;
  }

  touch() {
    this.subject.touched = true;
  }

  log(key: string) {
    this.subject.logKey = `${this.rule.id}.${key}`;
  }

  heal(offered: number, how?: Partial<Healing>) {
    const { vitals } = this.creature;
    const healing = { amount: offered, magical: false, spell: null, ...how };
    const { amount, rise } = this.subject.allowedHealing(healing);
    const gained = clamp(rise, 0, Math.max(0, this.subject.maxHp - vitals.hp));
    if (gained && !vitals.hp) Object.assign(vitals, { deathSuccesses: 0, deathFailures: 0 });
    vitals.hp += gained;
    this.emit("healed", { ...healing, amount });
    return gained + amount - rise;
  }
}

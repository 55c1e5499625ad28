/** Withdraws what followed from damage or healing that has been taken back, and decides again about what is left of it. */

import { causeOf, FALL } from "./causes.ts";
import type { Creature } from "./creature.ts";
import type { Decision } from "./decision.ts";
import type { Events, Landed } from "./events.ts";
import type { Journal, JournalRecord } from "./journal.ts";
import { byId, same, sum, unique } from "./lists.ts";
import type { AskHost } from "./questions.ts";
import { Subject, type World } from "./subject.ts";
import { t, type Text } from "./text.ts";
import { contradictionWithout } from "./undo/reverse.ts";
import { ROUND } from "./units.ts";

/** What taking back needs of the engine. */
export interface Rewinding {
  creature: Creature;
  journal: Journal;
  world: World;
  consult: AskHost;
  step(card: string, decide: (decision: Decision) => unknown): unknown;
  /** Undoes these records and whatever rests on them, without asking. */
  withdraw(records: JournalRecord[]): void;
  /** Returns the same interface for a copy of the creature, on which things can be tried. */
  fork(consult: AskHost): Rewinding;
}

type Happening = Landed | ({ type: "total" } & Events["total"]);

const causing = (all: Happening[], cause: string) => all.filter((each) => causeOf(each.type, each) === cause);

const recordsOf = ({ journal }: Rewinding, cause: string) => journal.records.filter((each) => each.cause?.id === cause);

const inForce = (engine: Rewinding, cause: string) => recordsOf(engine, cause).filter(({ undone }) => !undone);

const judgedTurns = ({ creature, world }: Rewinding): Happening[] =>
  (new Subject(creature, world).fact("judgedTurns") ?? []).map((total) => ({ type: "total", ...total }));

/**
 * Finds the record of a fall to blood loss or the like that has only just happened, and whose last roll is still open.
 */
export function freshFall({ records, prompts }: Journal, now: number): JournalRecord | undefined {
  const record = records.findLast(({ cause, logged, undone }) => cause?.id === FALL && logged && !undone);
  const roll = record?.cause?.asked.at(-1);
  // The turn that ends a round also moves the clock.
  return record && now - record.at <= ROUND && (!roll || byId(prompts, roll)) ? record : undefined;
}

/** Withdraws a fall that no hit caused. The creature keeps the hit points that it has been given since. */
function withdrawFall(engine: Rewinding, card: string): void {
  const [record, { hp }] = [freshFall(engine.journal, engine.world.now), engine.creature.vitals];
  if (!record) return;
  engine.withdraw([record]);
  engine.creature.vitals.hp = hp;
  engine.step(card, ({ notes }) => notes.push({ rule: "general", text: t("tally.stood"), tone: "good" }));
}

export function takeBack(engine: Rewinding, card: string, change: Events["hitWithdrawn"]): void {
  if (change.fall) return withdrawFall(engine, card);
  const before = [...change.before, ...judgedTurns(engine)];
  engine.step(card, (decision) => {
    decision.touched = true;
    decision.emit("hitWithdrawn", change);
  });
  const after = [...change.after, ...judgedTurns(engine)];

  const causes = unique(before.flatMap((each) => causeOf(each.type, each) ?? []));
  const altered = causes.filter((cause) => {
    const [was, now] = [causing(before, cause), causing(after, cause)];
    if (same(was, now) || stands(engine, cause, was, now, !!change.ifOpen)) return false;
    return was[0]?.type !== "healed" || !keepsCure(engine, card, cause);
  });
  const others = causes.filter((cause) => inForce(engine, cause).length);
  const withdrawn = altered.flatMap((cause) => inForce(engine, cause));
  engine.withdraw(withdrawn);
  if (withdrawn.some(({ notes }) => notes.length))
    engine.step(card, ({ notes }) => notes.push({ rule: "general", text: describe(change), tone: "good" }));

  // Another hit's consequences may have rested on these and gone with them, though that hit still counts.
  const again = [...altered, ...others.filter((cause) => !inForce(engine, cause).length)];
  for (const each of after) {
    if (again.includes(causeOf(each.type, each) ?? "")) engine.step(card, (decision) => decision.emit(each.type, each));
  }
}

/** Whether what has been decided about one attack, healing or turn is to stay, although its numbers have changed. */
function stands(engine: Rewinding, cause: string, was: Happening[], now: Happening[], ifOpen: boolean): boolean {
  const records = inForce(engine, cause);
  // What the GM has undone is not brought back.
  if (!records.length) return recordsOf(engine, cause).length > 0;
  const asked = records.flatMap((record) => record.cause?.asked ?? []);
  const open = asked.filter((id) => byId(engine.journal.prompts, id));
  if (ifOpen && asked.at(-1) !== open.at(-1)) return true;
  if (asked.length && asked.length === open.length) return false;
  // Dice that have been rolled are not rolled again for a smaller hit that would have called for the same ones.
  return same(outcomeOf(engine, cause, was), outcomeOf(engine, cause, now));
}

/** A cure stays if later play has come to rest on it, as when a restored hand has been hurt since. The GM is told. */
function keepsCure(engine: Rewinding, card: string, cause: string): boolean {
  const { creature, journal, world } = engine;
  const detail = contradictionWithout(new Subject(creature, world), journal, inForce(engine, cause));
  if (!detail) return false;
  const note = { rule: "general", text: t("tally.cureStands"), detail, tone: "warning", gmOnly: true } as const;
  engine.step(card, ({ notes }) => notes.push(note));
  return true;
}

/** What these events would change and ask if they came afresh, on dice that always show the same. */
function outcomeOf(engine: Rewinding, cause: string, events: Happening[]) {
  const trial = engine.fork(((question, request) => {
    if (question === "roll") return { total: 10, natural: 10 };
    return question === "permit" || engine.consult(question, request);
  }) as AskHost);
  trial.withdraw(inForce(trial, cause));
  if (events.some((each) => each.type === "hit" && each.dropped)) trial.creature.vitals.hp = 0;
  trial.step(cause, (decision) => events.forEach((each) => decision.emit(each.type, each)));
  const records = inForce(trial, cause);
  const prompts = trial.journal.prompts.filter(({ record }) => byId(records, record));
  return [records.flatMap(({ changes }) => changes), prompts.map(({ kind }) => kind)];
}

function describe({ before, after }: Events["hitWithdrawn"]): Text {
  const [damage, healing] = ["hit", "healed"].map((type) => {
    const total = (all: Landed[]) => sum(all, (each) => (each.type === type ? each.amount : 0));
    return total(before) - total(after);
  });
  return t(damage ? "tally.takenBack" : healing ? "tally.healingTakenBack" : "tally.stood");
}

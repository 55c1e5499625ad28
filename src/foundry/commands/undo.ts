/**
 * Carries out the GM's Undo. It finds all that depends on the records asked for, has the GM agree to that, and takes it
 * back.
 */

import { requestIdsOf, type Change, type JournalRecord } from "../../rules/engine/journal.ts";
import { byId, sum, unique } from "../../rules/engine/lists.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { planUndo, type Span, type UndoPlan } from "../../rules/engine/undo/plan.ts";
import { findActor, type Actor5e } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { drained } from "../authority/queue.ts";
import { readJournal } from "../read/flags.ts";
import { earlierUuids } from "../read/forms.ts";
import { markedActors } from "../read/roster.ts";
import { readActor, situation } from "../read/situation.ts";
import { request } from "../authority/requests.ts";
import { requireGm } from "../settings/store.ts";
import { overdrawnItem } from "../write/stored-numbers.ts";
import { treatmentSpans } from "./clock.ts";

/** The id of a record, and the actor that holds it now. */
export interface RecordRef {
  actor: Actor5e;
  id: string;
}

/** What an Undo takes back besides what was asked for. */
export interface Consequences {
  steps: { id: string; name: string; lines: Text[] }[];
  /** How many seconds the clock goes back. */
  rewind: number;
}

/** Asks the GM, and resolves to whether they agree to the consequences. */
export type Confirm = (consequences: Consequences) => Promise<boolean>;

const spanSources: (() => Span[])[] = [treatmentSpans];

/** Lets a feature name the stretches of world time that its cards stand for, so that Undo can put the clock back. */
export const provideSpans = (source: () => Span[]): void => void spanSources.push(source);

const isOnSheet = (change: Change) =>
  ["vital", "slot", "edit"].includes(change.op) || ("gear" in change && !!change.gear);

/** Refuses what only the actor's documents show to be impossible. */
function checkSheet(actor: Actor5e, records: JournalRecord[]): void {
  const { name } = actor;
  // dnd5e discards a form's sheet, so what was taken from an earlier one cannot be given back through it.
  const earlier = actor.isPolymorphed ? earlierUuids(actor).flatMap((uuid) => findActor(uuid) ?? []) : [];
  const inherited = earlier.flatMap((each) => readJournal(each).records);
  if (records.some(({ id }) => byId(inherited, id)?.changes.some(isOnSheet)))
    throw new Refusal(t("undo.transformed", { name }));

  const made = records.flatMap(({ changes }) => changes.filter((change) => change.op === "edit"));
  const edits = unique(made.map((change) => change.name)).map(
    (edit) => [edit, -sum(made, (change) => (change.name === edit ? change.by : 0))] as const,
  );
  if (edits.some(([edit]) => edit.startsWith("quantity.") && !actor.items.get(edit.replace("quantity.", ""))))
    throw new Refusal(t("undo.gone", { name }));
  const overdrawn = overdrawnItem(actor, edits);
  if (overdrawn) throw new Refusal(t("undo.spent.item", { name, item: overdrawn.name }));
}

/** Plans the Undo across all creatures, and lists what it would take back besides what was asked for. */
async function workOut(refs: RecordRef[]): Promise<{ plan: UndoPlan; consequences: Consequences }> {
  await drained();
  const histories = unique([...refs.map(({ actor }) => actor), ...markedActors()]).map(readActor);
  const journalOf = (uuid: string) => histories.find(({ creature }) => creature.uuid === uuid)?.journal;
  const asked = refs.flatMap(({ actor, id }) => byId(journalOf(actor.uuid)?.records ?? [], id) ?? []);
  if (asked.length < refs.length) throw new Refusal(t("error.tooOld"));
  const plan = planUndo(
    situation(),
    histories,
    asked,
    spanSources.flatMap((source) => source()),
  );
  for (const { creature, records } of plan.undone) {
    const actor = findActor(creature.uuid);
    if (actor) checkSheet(actor, records);
  }

  // What a step did to another creature is part of that step.
  // (`letter` is the stored name for the id of the request that a record answers.)
  const sent = asked.flatMap((record) => requestIdsOf(record).filter((id) => id !== record.letter));
  const isExtra = (record: JournalRecord) => !asked.includes(record) && !sent.includes(record.letter ?? "");
  const steps = plan.undone.flatMap(({ creature: { uuid, name }, records }) =>
    records.filter(isExtra).flatMap(({ id, notes }) => {
      const prompts = journalOf(uuid)?.prompts.filter(({ record }) => record === id) ?? [];
      const lines = [...notes, ...prompts].map(({ text }) => text);
      return lines.length ? { id, name, lines } : [];
    }),
  );
  return { plan, consequences: { steps, rewind: plan.rewind } };
}

/** The clock is put back first, or whatever had fallen due would happen again. */
async function carryOut({ undone, rewind }: UndoPlan): Promise<void> {
  if (rewind) await game.time.advance(-rewind);
  for (const { creature, records } of undone) {
    const [actor, [record, ...others]] = [findActor(creature.uuid), records.map(({ id }) => id)];
    if (actor && record) await request(actor, { type: "undo", record, with: others });
  }
}

/**
 * Resolves to false if the GM declines. Without `confirm`, as from a macro, the steps that rest on these are undone
 * unasked and the GM is told how many there were. Rejects with a Refusal, and changes nothing, if it cannot be done.
 */
export async function undoRecords(refs: RecordRef[], confirm?: Confirm): Promise<boolean> {
  requireGm();
  let agreed: Consequences["steps"] = [];
  // Play goes on while the GM reads the list, so it is worked out again, and shown again if it has grown.
  for (;;) {
    const { plan, consequences } = await workOut(refs);
    const count = consequences.steps.filter(({ id }) => !byId(agreed, id)).length;
    if (!confirm || !count) {
      await carryOut(plan);
      if (count) notify(t("undo.alsoUndone", { count }), "info");
      return true;
    }
    if (!(await confirm(consequences))) return false;
    agreed = consequences.steps;
  }
}

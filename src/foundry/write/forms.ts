/**
 * Carries what happened in a transformed shape back to the original body. dnd5e copies our flags into a new form, but
 * not back.
 */

import { journalSlice, type Change, type Journal } from "../../rules/engine/journal.ts";
import { byId, copy, isRecord, same } from "../../rules/engine/lists.ts";
import { readSlice, writeSlice } from "../../rules/engine/slices.ts";
import { RULES } from "../../rules/registry.ts";
import { exhaustionOf } from "../compat/exhaustion.ts";
import { HP, ID, world, type Actor5e, type Data, type Token5e } from "../host/documents.ts";
import { flagsOf, readInbox, readJournal } from "../read/flags.ts";
import { earlierUuids, formsSlice, readForms, transformationOf } from "../read/forms.ts";
import { pruning } from "./entries.ts";
import { outboxUpdate, readOutbox, type Step } from "./outbox.ts";

export const FLAGS = `flags.${ID}`;
const DEATH = "system.attributes.death";

const keepsHitPoints = (form: Actor5e) => !!transformationOf(form).transformOptions?.keep?.includes("hp");

/**
 * Whether the creature died in this form. dnd5e 6 can mark any creature dead at 0 hit points, but for a form with hit
 * points of its own that only ends the form.
 */
const isSlain = (form: Actor5e) =>
  form.effects.contents.some(
    ({ statuses, flags }) => statuses.has("dead") && (keepsHitPoints(form) || !flags.dnd5e?.autoDowned),
  );

export function deathSavesOf({ system }: Actor5e): Data {
  const { success = 0, failure = 0 } = system.attributes.death ?? {};
  return { [`${DEATH}.success`]: success, [`${DEATH}.failure`]: failure };
}

export const formsUpdate = (actor: Actor5e, changes: Partial<ReturnType<typeof readForms>>): Data => ({
  [`${FLAGS}.forms`]: writeSlice(formsSlice, { ...readForms(actor), ...changes }),
});

/**
 * The form's journal, as the body should have it. If the form had hit points of its own, its changes to them are left
 * out, so that Undo does not give them to the body. Records from before the transformation stay as they are, and so do
 * all if the creature died.
 */
function journalFor(form: Actor5e, homeFlags: unknown): Journal {
  const journal = readJournal(form);
  if (keepsHitPoints(form) || isSlain(form)) return journal;
  const before = readSlice(journalSlice, isRecord(homeFlags) ? homeFlags.journal : undefined).value.records;
  const isOfBody = (change: Change) => change.op !== "vital" || change.name !== "hp";
  const records = journal.records.map((record) =>
    byId(before, record.id) ? record : { ...record, changes: record.changes.filter(isOfBody) },
  );
  return { ...journal, records };
}

/** The form's state, journal, inbox and death saves, as an update of the body that has this UUID. */
function belongings(form: Actor5e, uuid: string, homeFlags: unknown): Data {
  const flags = flagsOf(form);
  const slices = RULES.filter(({ id, state }) => !state?.staysWithForm && flags[id]).map(({ id }) => [
    `${FLAGS}.${id}`,
    flags[id],
  ]);
  const journal = journalFor(form, homeFlags);
  const inbox = readInbox(form).map((entry) => [
    `${FLAGS}.inbox.${entry.id}`,
    { ...entry, on: uuid, to: entry.to === form.uuid ? uuid : entry.to },
  ]);
  return {
    ...Object.fromEntries([...slices, ...inbox]),
    [`${FLAGS}.journal`]: writeSlice(journalSlice, { ...journal, actor: uuid, serial: journal.serial + 1 }),
    ...deathSavesOf(form),
    // dnd5e will write the same, but a lower maximum must meet the right hit points whichever write lands first.
    ...(keepsHitPoints(form) && { [`${HP}.value`]: form.system.attributes.hp.value }),
    ...((isSlain(form) || form.system.attributes.death?.failure === 3) && { [`${HP}.value`]: 0 }),
  };
}

/** The statuses that a body must have or lack to match its form. Being stable goes with the hit points. */
const statusesOf = (form: Actor5e) => [
  { id: "dead", on: isSlain(form) },
  ...(keepsHitPoints(form) ? [{ id: "stable", on: form.statuses.has("stable") }] : []),
];

/**
 * Gives a world actor all that its form had, in one write. What must be done to its items and effects waits in its
 * outbox.
 */
export function carryHome(form: Actor5e, body: Actor5e, more: Data = {}): Promise<unknown> {
  const steps: Step[] = statusesOf(form).flatMap(({ id, on }) =>
    on === body.statuses.has(id) ? [] : { do: "status", id, on },
  );
  if (exhaustionOf(form) !== exhaustionOf(body)) steps.push({ do: "exhaustion", level: exhaustionOf(form) });
  for (const item of form.items) {
    const home = body.items.get(item.id);
    if (!home || same(flagsOf(home), flagsOf(item))) continue;
    const update = JSON.stringify({ [FLAGS]: flagsOf(item), "system.equipped": item.system.equipped });
    steps.push({ do: "updateItem", id: item.id, update });
  }
  const outbox = readOutbox(form);
  const unfinished = outbox.steps.filter((step) => step.do === "status" || step.do === "exhaustion");
  const { seen } = readJournal(form);
  const handled = readInbox(body).filter(({ id }) => seen.includes(id) && !byId(readInbox(form), id));
  const update = {
    ...pruning(handled),
    ...belongings(form, body.uuid, flagsOf(body)),
    ...outboxUpdate(body, [...steps, ...unfinished], outbox.records),
    ...more,
  };
  return body.update(update, { diff: false, dnd5e: { concentrationCheck: false } });
}

/** What an unlinked token stores of its actor. */
type TokenData = Data & { items?: { _id: string }[]; effects?: { statuses?: string[] }[] };

/**
 * The token's own items. Those that its form kept, and that the rules have stored something on, are taken as they are
 * now.
 */
function itemsFor(form: Actor5e, { items = [] }: TokenData): object[] {
  const base = world().actors.get(transformationOf(form).originalActor ?? "");
  const wasOwn = (id: string) => !!base?.items.get(id) || items.some(({ _id }) => _id === id);
  const marked = form.items.contents.filter((item) => wasOwn(item.id) && Object.keys(flagsOf(item)).length);
  return [...items.filter(({ _id }) => !byId(marked, _id)), ...marked.map((item) => item.toObject())];
}

/** Puts all that a form had into the data from which dnd5e is about to make the reverted token. */
export function carryIntoToken(form: Actor5e, token: Token5e): void {
  const { previousActorData: data }: { previousActorData?: TokenData } = token.flags.dnd5e ?? {};
  if (!data) return;
  const statuses = [...statusesOf(form), { id: "exhaustion", on: true }];
  const kept = (data.effects ?? []).filter((effect) => !statuses.some(({ id }) => effect.statuses?.includes(id)));
  const carried = form.effects.contents.filter((effect) =>
    statuses.some(({ id, on }) => on && effect.statuses.has(id)),
  );
  const update = {
    [`${FLAGS}.inbox`]: {},
    ...belongings(form, form.uuid, foundry.utils.getProperty(data, FLAGS)),
    ...formsUpdate(form, { replaces: [...earlierUuids(form), form.uuid] }),
    [`${FLAGS}.clock`]: game.time.worldTime,
    "system.attributes.exhaustion": exhaustionOf(form),
    items: itemsFor(form, data),
    effects: [...kept, ...carried.map((effect) => effect.toObject())],
  };
  for (const [path, value] of Object.entries(copy(update))) foundry.utils.setProperty(data, path, value);
}

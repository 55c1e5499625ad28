/** Reads and validates what the module has stored in a document's flags. */

import * as v from "valibot";
import { journalOfCopy } from "../../rules/engine/copies.ts";
import type { State } from "../../rules/engine/creature.ts";
import { EntrySchema, inOrder, type Entry } from "../../rules/engine/inbox.ts";
import { journalSlice, type Journal } from "../../rules/engine/journal.ts";
import { isRecord, same } from "../../rules/engine/lists.ts";
import { faultOf, readSlice } from "../../rules/engine/slices.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { ID, type Actor5e, type Data, type Document5e } from "../host/documents.ts";
import { currentUuid, earlierUuids, isDiscarded, isSetAside } from "./forms.ts";

/** Stored data that cannot be read. It is reported, and never written over. */
export interface Fault {
  /** The key under `flags.open-wounds`. It is empty if that whole object is at fault. */
  key: string;
  text: Text;
  /** The id of the item that holds the data, if the actor itself does not. */
  gear?: string;
}

/** The message that tells the GM which of an actor's data cannot be read, and why. */
export const describeFault = (actor: Actor5e, { key, text, gear }: Fault): Text =>
  t("error.unreadable", {
    name: (gear && actor.items.get(gear)?.name) || actor.name,
    path: ["flags.open-wounds", key].filter(Boolean).join("."),
    fault: text,
  });

/** The module's flags as they are stored. The prepared ones are not used, because active effects can change them. */
export function flagsOf(document: Document5e): Data {
  const flags = document._source.flags[ID];
  return isRecord(flags) ? flags : {};
}

export const isCard = (message: Document5e): boolean => flagsOf(message).card !== undefined;

const bearsFlags = (document: Document5e) => document._source.flags[ID] !== undefined;

/** Whether the module has ever left anything on this actor. If not, there is nothing to read. */
export const isMarked = (actor: Actor5e): boolean =>
  bearsFlags(actor) || actor.items.contents.some(bearsFlags) || actor.effects.contents.some(bearsFlags);

const isMalformed = (value: unknown) => value !== undefined && value !== null && !isRecord(value);

/** Whether an inbox entry can be added without destroying something. */
export const canHoldEntries = (actor: Actor5e): boolean =>
  !isMalformed(actor._source.flags[ID]) && !isMalformed(flagsOf(actor).inbox);

/** Every rule's state on an actor (`state`) or on an item (`itemState`). */
export function readState(document: Document5e, kind: "state" | "itemState", faults: Fault[]): State {
  const state: State = {};
  const gear = kind === "itemState" ? { gear: document.id } : {};
  if (isMalformed(document._source.flags[ID])) faults.push({ key: "", text: t("fault.shape"), ...gear });
  const flags = flagsOf(document);
  for (const { id, [kind]: slice } of RULES) {
    if (!slice || (kind === "itemState" && flags[id] === undefined)) continue;
    const { value, fault } = readSlice(slice, flags[id]);
    state[id] = value;
    if (fault) faults.push({ key: id, text: fault, ...gear });
  }
  return state;
}

/** Whether this UUID is the actor's own, or was that of the same creature in an earlier form. A copy is another creature. */
export const isSelf = (actor: Actor5e, uuid: string): boolean =>
  uuid === actor.uuid || earlierUuids(actor).includes(uuid);

/**
 * The actor's journal. An actor that is set aside has no prompts, because they have passed to the creature's current
 * form.
 */
export function readJournal(actor: Actor5e, faults: Fault[] = []): Journal {
  const { value, fault } = readSlice(journalSlice, flagsOf(actor).journal);
  if (fault) faults.push({ key: "journal", text: fault });
  const journal = isSelf(actor, value.actor) ? { ...value, actor: actor.uuid } : journalOfCopy(value, actor.uuid);
  return journal.prompts.length && isSetAside(actor) ? { ...journal, prompts: [] } : journal;
}

/** An inbox is read several times for each write, and comparing an entry is much quicker than validating it again. */
const validated = new WeakMap<object, v.SafeParseResult<typeof EntrySchema>>();

function parseEntry(stored: unknown): v.SafeParseResult<typeof EntrySchema> {
  const known = isRecord(stored) && validated.get(stored);
  if (known && known.success && same(known.output, stored)) return known;
  const result = v.safeParse(EntrySchema, stored);
  if (isRecord(stored)) validated.set(stored, result);
  return result;
}

/** The actor's inbox, in order. Each entry is addressed to the current form of the creature that it is about. */
export function readInbox(actor: Actor5e, faults: Fault[] = []): Entry[] {
  const { inbox } = flagsOf(actor);
  if (isMalformed(inbox)) faults.push({ key: "inbox", text: t("fault.shape") });
  const entries = Object.entries(isRecord(inbox) && !isDiscarded(actor) ? inbox : {}).flatMap(([id, stored]) => {
    const { success, output, issues } = parseEntry(stored);
    if (success) return isSelf(actor, output.on) ? { ...output, id, to: currentUuid(output.to) } : [];
    faults.push({ key: `inbox.${id}`, text: faultOf(issues) });
    return [];
  });
  return inOrder(entries);
}

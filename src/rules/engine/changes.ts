/** Finds what a step changed on a creature, and reverses those changes for Undo. */

import * as v from "valibot";
import { edit, edited, equipped, setStatus, spendUses, usesLeft, VITALS } from "./creature.ts";
import type { Creature, Edit, Gear, State } from "./creature.ts";
import type { Decision } from "./decision.ts";
import type { Change, Journal, Prompt } from "./journal.ts";
import { byId, clamp, same, unique, without } from "./lists.ts";
import { onlyKeepsTrack, type Rule } from "./rule.ts";
import type { Flat, Slice } from "./slices.ts";
import { t, type Text } from "./text.ts";

type Entry = { id: string } & Record<string, unknown>;
type SliceChange = Extract<Change, { rule: string }>;

/**
 * Lists the changes that turn one state of a creature into another. Undo works from these, so rules need no undo code.
 */
export function describeChanges(rules: readonly Rule[], before: Creature, after: Creature): Change[] {
  const changes: Change[] = [];
  for (const name of VITALS) {
    const by = after.vitals[name] - before.vitals[name];
    if (by) changes.push({ op: "vital", name, by, ...(name === "hp" && { to: after.vitals.hp }) });
  }
  for (const { id, value } of after.slots) {
    const by = value - (byId(before.slots, id)?.value ?? value);
    if (by) changes.push({ op: "slot", id, by });
  }
  const { classDice = [] } = after;
  for (const { id, value } of classDice.length > 1 ? classDice : []) {
    const by = value - (byId(before.classDice ?? [], id)?.value ?? value);
    if (by) changes.push({ op: "classDice", id, by });
  }
  for (const id of unique([...before.statuses, ...after.statuses])) {
    const on = after.statuses.includes(id);
    if (on !== before.statuses.includes(id)) changes.push({ op: "status", id, on });
  }
  for (const [name, by] of editsBetween(before, after)) changes.push({ op: "edit", name, by });
  const undoable = rules.filter((rule) => !onlyKeepsTrack(rule));
  for (const rule of undoable) changes.push(...sliceChanges(rule.id, rule.state, before.state, after.state));
  for (const gear of after.gear) {
    let old = byId(before.gear, gear.id);
    if (!old && gear.splitFrom) {
      changes.push({ op: "split", gear: gear.id, stack: gear.splitFrom });
      old = { ...gear, state: byId(before.gear, gear.splitFrom)?.state ?? {} };
    } else if (!old) changes.push({ op: "make", gear: gear.id, quantity: gear.quantity });
    const pieces = after.gear.filter(({ id, splitFrom }) => splitFrom === gear.id && !byId(before.gear, id));
    if (old && (pieces.length || !same(old, gear))) changes.push(...gearChanges(undoable, old, gear, pieces.length));
  }
  return changes;
}

export const editsBetween = (before: Creature, after: Creature) =>
  (Object.keys({ ...before.edits, ...after.edits }) as Edit[])
    .map((name) => [name, edited(after, name) - edited(before, name)] as const)
    .filter(([, by]) => by);

function gearChanges(rules: readonly Rule[], old: Gear, gear: Gear, splitOff: number): Change[] {
  const changes: Change[] = [];
  const key = gear.uses === old.uses ? "quantity" : "uses";
  const by = key === "uses" ? usesLeft(gear) - usesLeft(old) : gear.quantity - old.quantity + splitOff;
  if (by) changes.push({ op: "count", gear: gear.id, key, by });
  if (gear.equipped !== old.equipped) changes.push({ op: "equip", gear: gear.id, on: gear.equipped });
  return changes.concat(rules.flatMap((rule) => sliceChanges(rule.id, rule.itemState, old.state, gear.state, gear.id)));
}

function sliceChanges(rule: string, slice: Slice<Flat> | undefined, before: State, after: State, gear?: string) {
  const now = after[rule];
  if (!slice || !now || same(before[rule], now)) return [];
  const old = before[rule] ?? slice.initial();
  return Object.entries(now).flatMap(([key, to]): Change[] => {
    const from = old[key];
    const at = { rule, version: slice.version, key, ...(gear && { gear }) };
    if (same(from, to)) return [];
    if (!Array.isArray(to)) return [{ op: "field", ...at, from, to }];
    return entryChanges(from as Entry[], to as Entry[]).map((change) => ({ op: "entry", ...at, ...change }));
  });
}

type EntryChange = Extract<Change, { op: "entry" }>;

/** Removals are listed last entry first, so that Undo puts each back in its old place. */
function entryChanges(before: Entry[], after: Entry[]) {
  const ids = unique([...before.toReversed(), ...after].map(({ id }) => id));
  return ids.flatMap((id): Pick<EntryChange, "id" | "from" | "to" | "at">[] => {
    const [from, to] = [byId(before, id), byId(after, id)];
    if (!from || !to) return [from ? { id, from, at: before.indexOf(from) } : { id, to: {} }];
    const keys = Object.keys({ ...from, ...to }).filter((key) => !same(from[key], to[key]));
    const pick = (entry: Entry) => Object.fromEntries(keys.map((key) => [key, entry[key]]));
    return keys.length ? [{ id, from: pick(from), to: pick(to) }] : [];
  });
}

/**
 * Takes changes back, newest first. Whatever has changed again since is left as it is now. Returns the reasons why
 * items could not be put back as they were, if there are any.
 */
export function reverseChanges(decision: Decision, changes: Change[]): Text[] {
  const { creature } = decision;
  const faults: Text[] = [];
  const movesMoney = changes.some((change) => change.op === "vital" && change.name === "copper");
  for (const change of changes.toReversed()) {
    if (!("gear" in change) || !change.gear) {
      reverseOnCreature(decision, change);
      continue;
    }
    const gear = byId(creature.gear, change.gear);
    // Wear and uses on an item that has gone need no reversing, but its cost and its parts cannot come back without it.
    if (!gear && (change.op === "make" || (change.op === "count" ? change.key === "quantity" : movesMoney)))
      faults.push(t("undo.gone", { name: creature.name }));
    if (gear && change.op === "make" && (gear.quantity < (change.quantity ?? 1) || gear.uses < gear.maxUses))
      faults.push(t("undo.spent.item", { name: creature.name, item: gear.name }));
    if (gear) reverseOnGear(decision, gear, change);
  }
  for (const slot of creature.slots) {
    if (changes.some((change) => change.op === "slot" && change.id === slot.id))
      slot.value = clamp(slot.value, 0, slot.max);
  }
  return faults;
}

function reverseOnCreature(decision: Decision, change: Change): void {
  const { creature } = decision;
  if (change.op === "vital") creature.vitals[change.name] -= change.by;
  else if (change.op === "status") setStatus(creature, change.id, !change.on);
  else if (change.op === "send") decision.post(change.to, change.inverse);
  else if (change.op === "edit") edit(creature, change.name as Edit, -change.by);
  else if (change.op === "withdraw") reopen(decision.journal, change.prompt);
  else if ("rule" in change) reverseInSlice(decision.world.config.all, change, creature.state);
  else if (change.op === "slot") {
    const slot = byId(creature.slots, change.id);
    if (slot) slot.value -= change.by;
  } else if (change.op === "classDice") {
    const dice = byId(creature.classDice ?? [], change.id);
    if (dice) dice.value = clamp(dice.value - change.by, 0, dice.max);
  }
}

function reverseOnGear(decision: Decision, gear: Gear, change: Change): void {
  const { creature } = decision;
  if (change.op === "equip") gear.equipped = !change.on && !isReplaced(creature, gear);
  else if (change.op === "split") rejoin(decision, gear, change.stack);
  else if ("rule" in change) reverseInSlice(decision.world.config.all, change, gear.state);
  else if (change.op === "count" && change.key === "uses") spendUses(gear, change.by);
  else if (change.op === "count") gear.quantity = Math.max(0, gear.quantity - change.by);
  else if (change.op === "make") {
    gear.quantity -= change.quantity ?? gear.quantity;
    if (gear.quantity <= 0) creature.gear = without(creature.gear, gear.id);
  }
}

/** Whether other armor, or another shield, has been put on in its place. */
function isReplaced(creature: Creature, { id, kind, identifier }: Gear): boolean {
  const worn = kind === "armor" || kind === "shield" ? equipped(creature, kind) : undefined;
  // A stack and a piece that was split off it change places in one step.
  return !!worn && worn.id !== id && worn.identifier !== identifier;
}

function reopen(journal: Journal, prompt: Prompt): void {
  if (!byId(journal.records, prompt.record)?.undone) journal.prompts.push(prompt);
}

function rejoin({ creature, world }: Decision, piece: Gear, stackId: string): void {
  const stack = byId(creature.gear, stackId);
  const stateOf = (gear: Gear) => world.config.all.map((rule) => gear.state[rule.id] ?? rule.itemState?.initial());
  if (!stack || !same(stateOf(stack), stateOf(piece))) return;
  stack.quantity += piece.quantity;
  creature.gear = without(creature.gear, piece.id);
}

/** The slice that a change was made in, as its rule declares it now. */
export const sliceOf = (rules: readonly Rule[], { rule, gear }: SliceChange): Slice<Flat> | undefined =>
  byId(rules, rule)?.[gear ? "itemState" : "state"];

function reverseInSlice(rules: readonly Rule[], change: SliceChange, state: State): void {
  const slice = sliceOf(rules, change);
  if (slice?.version !== change.version) return;
  const now = state[change.rule] ?? slice.initial();
  const value = now[change.key];
  const restored = change.op === "entry" ? reverseEntry(value as Entry[], change) : restore(value, change);
  const result = v.safeParse(slice.schema, { ...now, [change.key]: restored });
  if (result.success) state[change.rule] = result.output;
}

const restore = (value: unknown, { from, to }: { from?: unknown; to?: unknown }) => (same(value, to) ? from : value);

function reverseEntry(list: Entry[], { id, from, to, at = list.length }: EntryChange): unknown[] {
  if (!from) return without(list, id);
  if (!to) return byId(list, id) ? list : list.toSpliced(at, 0, from as Entry);
  const restored = (entry: Entry) =>
    Object.keys({ ...from, ...to }).map((key) => [key, restore(entry[key], { from: from[key], to: to[key] })]);
  return list.map((entry) => (entry.id === id ? { ...entry, ...Object.fromEntries(restored(entry)) } : entry));
}

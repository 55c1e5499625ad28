import * as v from "valibot";
import { setStatus, VITALS, type Creature, type Gear, type State } from "./creature.ts";
import type { Decision } from "./decision.ts";
import type { Change } from "./journal.ts";
import { byId, clamp, same, unique, without } from "./lists.ts";
import type { Rule } from "./rule.ts";
import type { Flat, Slice } from "./slices.ts";

type Entry = { id: string } & Record<string, unknown>;
type SliceChange = Extract<Change, { rule: string }>;

/** What turned one creature into the other. Rules write no undo code: it all comes from here. */
export function describeChanges(rules: readonly Rule[], before: Creature, after: Creature): Change[] {
  const changes: Change[] = [];
  for (const name of VITALS) {
    const by = after.vitals[name] - before.vitals[name];
    if (by) changes.push({ op: "vital", name, by });
  }
  for (const id of unique([...before.statuses, ...after.statuses])) {
    const on = after.statuses.includes(id);
    if (on !== before.statuses.includes(id)) changes.push({ op: "status", id, on });
  }
  const eager = rules.filter((rule) => !rule.lazy);
  for (const rule of eager) changes.push(...sliceChanges(rule.id, rule.slice, before.state, after.state));
  for (const gear of after.gear) {
    let old = byId(before.gear, gear.id);
    if (!old && gear.splitFrom) {
      changes.push({ op: "split", gear: gear.id, stack: gear.splitFrom });
      old = { ...gear, state: byId(before.gear, gear.splitFrom)?.state ?? {} };
    }
    if (old) changes.push(...gearChanges(eager, old, gear, after.gear));
  }
  return changes;
}

function gearChanges(rules: readonly Rule[], old: Gear, gear: Gear, all: Gear[]): Change[] {
  const changes: Change[] = [];
  const splitOff = old.quantity > gear.quantity ? all.filter(({ splitFrom }) => splitFrom === gear.id).length : 0;
  for (const key of ["uses", "quantity"] as const) {
    const by = gear[key] - old[key] + (key === "quantity" ? splitOff : 0);
    if (by) changes.push({ op: "count", gear: gear.id, key, by });
  }
  if (gear.equipped !== old.equipped) changes.push({ op: "equip", gear: gear.id, on: gear.equipped });
  return changes.concat(rules.flatMap((rule) => sliceChanges(rule.id, rule.gearSlice, old.state, gear.state, gear.id)));
}

function sliceChanges(rule: string, slice: Slice<Flat> | undefined, before: State, after: State, gear?: string) {
  const now = after[rule];
  if (!slice || !now) return [];
  const old = before[rule] ?? slice.initial();
  return Object.entries(now).flatMap(([key, to]): Change[] => {
    const from = old[key];
    const at = { rule, version: slice.version, key, ...(gear && { gear }) };
    if (same(from, to)) return [];
    if (!Array.isArray(to)) return [{ op: "field", ...at, from, to }];
    return entryChanges(from as Entry[], to as Entry[]).map((change) => ({ op: "entry", ...at, ...change }));
  });
}

type Props = Record<string, unknown>;

function entryChanges(before: Entry[], after: Entry[]) {
  return unique([...before, ...after].map(({ id }) => id)).flatMap((id): { id: string; from?: Props; to?: Props }[] => {
    const [from, to] = [byId(before, id), byId(after, id)];
    if (!from || !to) return [from ? { id, from } : { id, to: {} }];
    const keys = Object.keys(to).filter((key) => !same(from[key], to[key]));
    const pick = (entry: Entry) => Object.fromEntries(keys.map((key) => [key, entry[key]]));
    return keys.length ? [{ id, from: pick(from), to: pick(to) }] : [];
  });
}

/** Takes changes back, newest first. Whatever has changed again since is left as it is now. */
export function reverseChanges(decision: Decision, changes: Change[]): void {
  const { creature } = decision;
  for (const change of changes.toReversed()) {
    const gear = "gear" in change ? byId(creature.gear, change.gear) : undefined;
    if ("gear" in change && change.gear && !gear) continue;
    if (change.op === "vital") creature.vitals[change.name] -= change.by;
    else if (change.op === "status") setStatus(creature, change.id, !change.on);
    else if (change.op === "send") decision.post(change.to, change.inverse);
    else if (change.op === "equip") gear!.equipped = !change.on;
    else if (change.op === "split") rejoin(decision, gear!, change.stack);
    else if (change.op === "count") {
      gear![change.key] = clamp(gear![change.key] - change.by, 0, change.key === "uses" ? gear!.maxUses : Infinity);
    } else reverseInSlice(decision.world.config.all, change, gear?.state ?? creature.state);
  }
}

function rejoin({ creature, world }: Decision, piece: Gear, stackId: string): void {
  const stack = byId(creature.gear, stackId);
  const stateOf = (gear: Gear) => world.config.all.map((rule) => gear.state[rule.id] ?? rule.gearSlice?.initial());
  if (!stack || !same(stateOf(stack), stateOf(piece))) return;
  stack.quantity += piece.quantity;
  creature.gear = without(creature.gear, piece.id);
}

function reverseInSlice(rules: readonly Rule[], change: SliceChange, state: State): void {
  const slice = byId(rules, change.rule)?.[change.gear ? "gearSlice" : "slice"];
  if (slice?.version !== change.version) return;
  const now = state[change.rule] ?? slice.initial();
  const value = now[change.key];
  const restored = change.op === "entry" ? reverseEntry(value as Entry[], change) : restore(value, change);
  const result = v.safeParse(slice.schema, { ...now, [change.key]: restored });
  if (result.success) state[change.rule] = result.output;
}

const restore = (value: unknown, { from, to }: { from?: unknown; to?: unknown }) => (same(value, to) ? from : value);

function reverseEntry(list: Entry[], { id, from, to }: Extract<Change, { op: "entry" }>): unknown[] {
  if (!from) return without(list, id);
  if (!to) return byId(list, id) ? list : [...list, from];
  const restored = (entry: Entry) =>
    Object.keys(to).map((key) => [key, restore(entry[key], { from: from[key], to: to[key] })]);
  return list.map((entry) => (entry.id === id ? { ...entry, ...Object.fromEntries(restored(entry)) } : entry));
}

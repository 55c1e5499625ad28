/** The world as plain data. The server and every client keep a copy and apply the same writes to it. */
import { applyChanges, deepClone } from "./objects.js";

export const FIELDS = {
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  ChatMessage: "messages",
  Scene: "scenes",
  Token: "tokens",
  Combat: "combats",
  Combatant: "combatants",
  RollTable: "tables",
  TableResult: "results",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  User: "users",
};

export const byId = (list, id) => list?.findLast((entry) => entry._id === id);

function overlay(base, delta) {
  const added = delta.filter((entry) => !byId(base, entry._id));
  return [...base.map((entry) => byId(delta, entry._id) ?? entry), ...added].filter((entry) => !entry._tombstone);
}

/** The source of an unlinked token's actor: its delta over the base actor. */
export function syntheticSource(base, { items, effects, ...delta }) {
  const source = applyChanges(deepClone({ ...base, items: [], effects: [] }), delta);
  return { ...source, items: overlay(base.items, items), effects: overlay(base.effects, effects) };
}

/** The `{documentName, source}` of each document along a UUID, or undefined if one is gone. */
export function resolve(world, uuid) {
  const parts = uuid?.split(".") ?? [];
  const chain = [];
  for (let index = 0, holder = world; index < parts.length; index += 2) {
    const [documentName, id] = [parts[index], parts[index + 1]];
    const token = index && documentName === "Actor" ? holder : undefined;
    holder = byId((token ? world : holder)[FIELDS[documentName]], id);
    if (!holder) return undefined;
    if (token) holder = syntheticSource(holder, token.delta);
    chain.push({ documentName, source: holder, token });
  }
  return chain;
}

export function turnOrder(combatants) {
  const initiative = (combatant) => combatant.initiative ?? -1e9;
  return combatants.toSorted(
    (a, b) => initiative(b) - initiative(a) || a.name.localeCompare(b.name) || a._id.localeCompare(b._id),
  );
}

/** A token takes its own copy of a base actor's item or effect before changing it. */
function adopt({ token, source }, field, id) {
  const own = token.delta[field];
  return byId(own, id) ?? own[own.push(deepClone(byId(source[field], id))) - 1];
}

function writeList(list, { action, entries, options }) {
  for (const entry of entries) {
    const index = list.findLastIndex((other) => other._id === entry._id);
    if (action === "create") list[index < 0 ? list.length : index] = deepClone(entry);
    else if (action === "update" && options.recursive === false) Object.assign(list[index], deepClone(entry));
    else if (action === "update") applyChanges(list[index], entry);
    else list.splice(index, 1);
  }
}

function writeDelta(world, actor, write) {
  const field = FIELDS[write.documentName];
  if (write.action !== "create") for (const { _id } of write.entries) adopt(actor, field, _id);
  writeList(actor.token.delta[field], write);
  if (write.action !== "delete") return;
  const inherited = write.entries.filter(({ _id }) => byId(byId(world.actors, actor.source._id)[field], _id));
  actor.token.delta[field].push(...inherited.map(({ _id }) => ({ _id, _tombstone: true })));
}

/** Writes combatants, and leaves the turn with whoever had it even if the order changes. */
function writeCombatants(combat, write) {
  const current = turnOrder(combat.combatants)[combat.turn]?._id;
  writeList(combat.combatants, write);
  if (!current) return;
  const turn = turnOrder(combat.combatants).findIndex(({ _id }) => _id === current);
  combat.turn = turn < 0 ? Math.max(0, Math.min(combat.turn, combat.combatants.length - 1)) : turn;
}

export function applyWrite(world, write) {
  const { documentName, parentUuid, entries } = write;
  if (documentName === "Setting") return void (world.settings[entries[0]._id] = deepClone(entries[0].value));
  const [parent, grandparent] = resolve(world, parentUuid).reverse();
  const field = FIELDS[documentName];
  if (parent && documentName === "Actor")
    for (const { _id, ...changes } of entries) applyChanges(parent.source.delta, changes);
  else if (parent?.token) writeDelta(world, parent, write);
  else if (grandparent?.token) writeList(adopt(grandparent, "items", parent.source._id)[field], write);
  else if (documentName === "Combatant") writeCombatants(parent.source, write);
  else writeList((parent?.source ?? world)[field], write);
}

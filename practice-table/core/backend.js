/** The client's side of a write: hooks before, the request, and hooks on every client after. */
import { diffObject, expandObject, isEmpty, randomID } from "../world/objects.js";
import { FIELDS, applyWrite, byId } from "../world/store.js";
import { Hooks } from "./hooks.js";
import { toOperators, toPrefixes } from "./operators.js";
import { seat } from "./seat.js";

/** This client's copy of the world, and the ids of the users who are connected. */
export const local = { world: null, active: new Set() };
/** Fires "change" after each write, for the table's own panels. */
export const changes = new EventTarget();
const pending = new Map();

export function fromUuidSync(uuid, { relative = null } = {}) {
  const parts = uuid?.split(".") ?? [];
  let found = relative;
  for (let index = 0; index < parts.length; index += 2) {
    found = collectionOf(parts[index], found)?.get(parts[index + 1]);
    if (!found) return null;
  }
  return found;
}

function collectionOf(documentName, parent) {
  if (!(documentName in FIELDS)) return undefined;
  if (parent && documentName === "Actor") return new Map([[parent.actorId, parent.actor]]);
  return (parent ?? game)[FIELDS[documentName]];
}

let onSettingChanged;

/**
 * Joins the world. `onSetting` hears of each setting that is written. `initialize` runs when settings can be read but
 * before any document exists.
 */
export function connect(onSetting, initialize) {
  onSettingChanged = onSetting;
  const { world, active } = JSON.parse(seat.server.connect(seat.user, receive));
  Object.assign(local, { world, active: new Set(active) });
  initialize();
  for (const name of ["User", "Item", "Actor", "Scene", "Combat", "RollTable", "JournalEntry", "ChatMessage"]) {
    for (const source of world[FIELDS[name]]) addToWorld(name, source);
  }
}

function addToWorld(documentName, source) {
  game[FIELDS[documentName]].set(source._id, new CONFIG[documentName].documentClass(source, { stored: true }));
}

export function request(write) {
  return new Promise((resolve, reject) => {
    const requestId = randomID();
    const json = JSON.stringify({ ...write, requestId });
    pending.set(requestId, { resolve, reject });
    seat.server.request(seat.user, json);
  });
}

const socketListeners = [];

export const socket = {
  on: (channel, listener) => void socketListeners.push({ channel, listener }),
  emit: (channel, data) => seat.server.emit(seat.user, JSON.stringify({ emitted: { channel, data } })),
};

function receive(json) {
  const { write, error, presence, active, emitted, requestId = write?.requestId } = JSON.parse(json);
  if (emitted) {
    for (const { channel, listener } of socketListeners) if (channel === emitted.channel) listener(emitted.data);
    return;
  }
  const requester = pending.get(requestId);
  pending.delete(requestId);
  try {
    if (error) {
      ui.notifications.error(error);
      throw new Error(error);
    }
    if (presence) {
      local.active[active ? "add" : "delete"](presence);
      Hooks.callAll("userConnected", game.users.get(presence), active);
    } else {
      const documents = commit(write);
      requester?.resolve(documents);
    }
    changes.dispatchEvent(new Event("change"));
  } catch (failure) {
    if (!error) console.error(failure);
    requester?.reject(failure);
  }
}

/** Applies a write that the server accepted to this client's documents, and fires its hooks. */
function commit(write) {
  const { action, documentName, parentUuid, entries, userId } = write;
  const previous = local.world.settings[entries[0]._id];
  const parent = fromUuidSync(parentUuid);
  const find = () => entries.map(({ _id }) => collectionOf(documentName, parent).get(_id));
  let documents = action === "delete" ? find() : undefined;
  applyWrite(local.world, write);
  if (documentName === "Setting") return onSettingChanged(write, previous);

  for (const { _id } of parent ? [] : entries) {
    if (action === "create") addToWorld(documentName, byId(local.world[FIELDS[documentName]], _id));
    if (action === "delete") game[FIELDS[documentName]].delete(_id);
  }
  documents ??= action === "create" && parent ? undefined : find();
  for (const document of parent ? [parent] : documents) document._refresh(write);
  documents ??= find();

  const options = { ...write.options, parent };
  documents.forEach((document, index) => {
    const changed = action === "update" ? [toOperators(entries[index])] : [];
    document._onWrite(action, changed[0], options, userId);
    Hooks.callAll(action + documentName, document, ...changed, options, userId);
  });
  parent?._afterWrite(options);
  for (const document of documents) document._afterWrite(options);
  return documents;
}

/** For each kind of write, fires its pre-hook and returns the entry to send, or false if there is nothing to send. */
const PREPARE = {
  create(type, data, options) {
    const document = new type(
      { ...(data.toObject?.() ?? data), _id: (options.keepId && data._id) || randomID() },
      options,
    );
    if (!/^[a-zA-Z0-9]{16}$/.test(document.id)) throw new Error(`"${document.id}" is not a valid 16-character id`);
    return Hooks.call(`preCreate${type.documentName}`, document, data, options, game.userId) && document._source;
  },
  update(type, data, options) {
    const document = existing(type, data._id, options);
    const changed = expandObject(data);
    document._preUpdate(changed, options);
    if (!Hooks.call(`preUpdate${type.documentName}`, document, changed, options, game.userId)) return false;
    const prefixed = toPrefixes(expandObject(changed));
    document._clean(prefixed);
    const entry = options.diff ? diffObject(document._source, prefixed) : prefixed;
    return !isEmpty(entry) && { ...entry, _id: data._id };
  },
  delete(type, _id, options) {
    return Hooks.call(`preDelete${type.documentName}`, existing(type, _id, options), options, game.userId) && { _id };
  },
};

function existing({ documentName }, id, { parent }) {
  const document = collectionOf(documentName, parent).get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

/** Creates, updates or deletes documents of one class, and resolves to those that were written. */
export async function modify(action, type, list, given = {}) {
  const options = {
    action,
    render: true,
    parent: null,
    ...(action === "update" && { diff: true, recursive: true }),
    ...given,
  };
  // Foundry awaits before its pre-hooks too, so they never run inside the caller's own stack.
  await Promise.resolve();
  const entries = list.map((data) => PREPARE[action](type, data, options)).filter(Boolean);
  if (!entries.length) return [];
  const { parent, ...sent } = options;
  return request({ action, documentName: type.documentName, parentUuid: parent?.uuid, entries, options: sent });
}

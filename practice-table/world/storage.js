/** Keeps the table in the browser's local storage. One tab at a time may use it. */
import { FIELDS } from "./store.js";

const KEY = "open-wounds.practice-table";
const FORMAT = 1;
/** Writes come in bursts, so a save waits this many milliseconds for the rest. */
const DELAY = 100;

/** The text that is stored under a name. It is null if there is none, or if the browser allows no storage. */
export function recall(name) {
  try {
    return localStorage.getItem(`${KEY}.${name}`);
  } catch {
    return null;
  }
}

/** Stores a text, and returns whether the browser took it. If not, what was stored before is still there. */
export function remember(name, text) {
  try {
    localStorage.setItem(`${KEY}.${name}`, text);
    return true;
  } catch {
    return false;
  }
}

export const writeSaved = (snapshot) => JSON.stringify({ format: FORMAT, ...snapshot });

/** Reads a stored table, and throws an error that names the cause if that cannot be done. */
export function readSaved(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error("It is damaged or cut short.");
  }
  if (saved?.format > FORMAT) throw new Error("A newer version of Open Wounds saved it.");
  const lists = ["User", "Scene", "Actor", "Item", "Combat", "ChatMessage"].map((name) => saved?.world?.[FIELDS[name]]);
  if (saved?.format !== FORMAT || !lists.every(Array.isArray) || !saved.world.scenes.length || !saved.world.settings)
    throw new Error("Parts of it are missing.");
  return saved;
}

/** Saves a table after each change and as the page goes, until `signal` aborts. `onSave` hears whether each worked. */
export function keepSaved(table, signal, onSave) {
  let timer;
  function save() {
    clearTimeout(timer);
    timer = undefined;
    if (!signal.aborted) onSave(remember("world", writeSaved(table.snapshot())));
  }
  for (const type of ["write", "change"])
    table.addEventListener(type, () => (timer ??= setTimeout(save, DELAY)), { signal });
  for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, save, { signal });
  save();
}

let waiting;

/**
 * Resolves once this tab alone may use the stored table. It waits for the tab that has it to close, or with `steal`
 * takes it away. `onLost` is called if another tab later does that to this one.
 */
export function claimSaved({ steal, onLost }) {
  waiting?.abort();
  waiting = new AbortController();
  const options = steal ? { steal } : { signal: waiting.signal };
  return new Promise((resolve) => {
    // Only a page that is served without HTTPS from another machine has no locks.
    if (!navigator.locks) return resolve();
    let isHeld = false;
    const hold = () => {
      isHeld = true;
      resolve();
      return new Promise(() => {});
    };
    return navigator.locks.request(KEY, options, hold).catch(() => isHeld && onLost());
  });
}

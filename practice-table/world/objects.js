/** Plain-data helpers with the behaviour of `foundry.utils`. */

/** The name tells a plain object of another frame, and reading it is slow enough to be worth sparing. */
export const isPlain = (value) =>
  typeof value === "object" && value !== null && (value.constructor === Object || value.constructor?.name === "Object");
export const isEmpty = (value) =>
  value === undefined || value === null || (value.size ?? Object.keys(value).length) === 0;

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy;
}

export const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);
export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((target, key) => (target[key] ??= {}), object)[last] = value;
  return true;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const key in value) setProperty(expanded, key, expandObject(value[key]));
  return expanded;
}

/** Merges in place: objects recursively, arrays whole. `-=key` deletes and `==key` replaces. */
export function applyChanges(target, changes, operators = true) {
  for (const [key, value] of Object.entries(changes)) {
    if (operators && key.startsWith("-=")) delete target[key.slice(2)];
    else if (operators && key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value, operators);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

export function mergeObject(original, other = {}, { inplace = true, performDeletions = false } = {}) {
  return applyChanges(inplace ? original : deepClone(original), expandObject(other), performDeletions);
}

/** The part of `changes` that would alter `source`. */
export function diffObject(source, changes) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) diff[key] = null;
    } else if (isPlain(value) && isPlain(source[key])) {
      const inner = diffObject(source[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(source[key])) diff[key] = value;
  }
  return diff;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const randomID = (length = 16) =>
  Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * 62)]).join("");

/** A repeatable stand-in for `Math.random` (mulberry32). */
export function seededRandom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Foundry 14 deletes a key with an operator value, and Foundry 13 with a `-=` prefix. The table's server knows only the
 * prefix, so a client on 14 converts its changes in both directions.
 */
import { isPlain } from "../world/objects.js";
import { isV14 } from "./seat.js";

export class ForcedDeletion {}

function rewrite(value, entry) {
  if (!isV14 || !isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => entry(key, rewrite(inner, entry))));
}

export const toPrefixes = (changes) =>
  rewrite(changes, (key, value) => {
    if (/^[-=]=/.test(key)) console.error(`The key "${key}" is deprecated in Foundry 14: use foundry.data.operators.`);
    return value instanceof ForcedDeletion ? [`-=${key}`, null] : [key, value];
  });

export const toOperators = (changes) =>
  rewrite(changes, (key, value) => (key.startsWith("-=") ? [key.slice(2), new ForcedDeletion()] : [key, value]));

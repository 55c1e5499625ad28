/** Small helpers for lists, numbers and the plain JSON data that the rules hold. */

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

export const byId = <T extends { id: string }>(items: readonly T[], id: string | undefined): T | undefined =>
  items.find((item) => item.id === id);

export const without = <T extends { id: string }>(items: readonly T[], id: string): T[] =>
  items.filter((item) => item.id !== id);

export const unique = <T>(items: readonly T[]): T[] => (items.length < 2 ? [...items] : [...new Set(items)]);

export const clamp = (n: number, min: number, max: number): number => Math.min(Math.max(n, min), max);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Copies plain data, leaving out the keys that are undefined, as storing it would. Every step of a decision copies its
 * creature, and this is several times faster than `structuredClone` or a round trip through JSON.
 */
export function copy<T>(value: T): T;
export function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => copy(item));
  if (!isRecord(value)) return value;
  const result: Record<string, unknown> = {};
  for (const key of Object.keys(value)) if (value[key] !== undefined) result[key] = copy(value[key]);
  return result;
}

/** Whether two pieces of plain data are equal. The order of keys does not count, and an undefined key is a missing one. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return Object.is(a, b);
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

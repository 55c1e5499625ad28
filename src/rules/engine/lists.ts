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

/** Everything that the rules hold is plain JSON, so JSON can copy and compare it. */
export const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * A slice is the versioned piece of stored data that belongs to one rule. This file declares, reads and writes slices.
 */

import * as v from "valibot";
import { isRecord } from "./lists.ts";
import { t, type Text } from "./text.ts";

/**
 * Foundry merges objects but replaces arrays, and an unlinked token's flags lie over its base actor's. So a slice
 * holds only scalars and lists, and is always written whole. Undo finds a list's entries by their ids.
 */
export type Flat = Record<string, string | number | boolean | null | { id: string }[]>;

/** How a slice differs from the usual. */
interface SliceTraits {
  /**
   * The keys that only keep track, such as when the creature last rested. No later step rests on a change to one. With
   * `true` the whole slice only keeps track: a change to it can wait for the next write, and Undo leaves it alone.
   */
  bookkeeping?: true | readonly string[];
  /** Whether it belongs to one body, and so does not come back from a transformation. */
  staysWithForm?: boolean;
  /** `migrations[n]` turns stored version n into version n + 1. */
  migrations?: Record<number, (old: Record<string, unknown>) => Record<string, unknown>>;
}

/** The shape of some stored data, with its version. */
export interface Slice<S> extends SliceTraits {
  version: number;
  schema: v.GenericSchema<unknown, S>;
  initial(): S;
}

/**
 * Declares some stored data. Its version is one more than its number of migrations.
 *
 * @example
 * const state = slice({ open: listOf({ cost: v.number() }) }, () => ({ open: [] }));
 */
export function slice<E extends v.ObjectEntries>(
  entries: E,
  initial: () => NoInfer<v.InferOutput<v.ObjectSchema<E, undefined>>>,
  traits: SliceTraits = {},
): Slice<v.InferOutput<v.ObjectSchema<E, undefined>>> {
  return { version: Object.keys(traits.migrations ?? {}).length + 1, schema: v.object(entries), initial, ...traits };
}

export const listOf = <E extends v.ObjectEntries>(entries: E) => v.array(v.object({ id: v.string(), ...entries }));

export const faultOf = (issues: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): Text =>
  t("fault.invalid", { path: v.getDotPath(issues[0]) ?? "", value: issues[0].received.slice(0, 40) });

/**
 * Validates and migrates stored data. If the result has a `fault`, its value is blank and what is stored must be left
 * alone.
 */
export function readSlice<S>(declared: Slice<S>, stored: unknown): { value: S; fault?: Text } {
  if (stored === undefined || stored === null) return { value: declared.initial() };
  const unreadable = (fault: Text) => ({ value: declared.initial(), fault });
  if (!isRecord(stored) || typeof stored.v !== "number") return unreadable(t("fault.shape"));
  if (stored.v > declared.version) return unreadable(t("fault.newer", { version: stored.v }));
  let data = stored;
  for (let version = stored.v; version !== declared.version; version++) {
    const migrate = declared.migrations?.[version];
    if (!migrate) return unreadable(t("fault.shape"));
    try {
      data = migrate(data);
    } catch {
      // The data is not what that version held.
      return unreadable(t("fault.shape"));
    }
  }
  const result = v.safeParse(declared.schema, data);
  return result.success ? { value: result.output } : unreadable(faultOf(result.issues));
}

export const writeSlice = <S extends object>(declared: Slice<S>, value: S) => ({ v: declared.version, ...value });

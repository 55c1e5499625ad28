/** Joins the shares of one rule's definition, where more than one of them answers the same query or event. */

import { isRecord } from "../../engine/lists.ts";

type Run = (...args: unknown[]) => unknown;

/** Lists are put end to end. Of other results, such as a veto, the first that is given counts. */
function joinResults(first: unknown, second: unknown): unknown {
  if (Array.isArray(first) && Array.isArray(second)) return [...first, ...second];
  return first ?? second;
}

function joinTwo(first: unknown, second: unknown): unknown {
  if (typeof first === "function" && typeof second === "function") {
    const [one, other] = [first as Run, second as Run];
    return (...args: unknown[]) => joinResults(one(...args), other(...args));
  }
  if (!isRecord(first) || !isRecord(second)) return joinResults(first, second);
  const keys = Object.keys({ ...first, ...second });
  return Object.fromEntries(keys.map((key) => [key, joinTwo(first[key], second[key])]));
}

/** Two functions with the same name both run, in the order of their shares. */
export const join = <A, B, C>(a: A, b: B, c: C) => joinTwo(joinTwo(a, b), c) as A & B & C;

/** Keeps the lists of world times from which a splint's days and the months of adapting are counted. */

import { byId } from "../../../engine/lists.ts";
import type { View } from "../../../engine/rule.ts";

interface Count {
  id: string;
  since: number;
}

/** How many counts are kept for things that have gone. */
const SPARE_LIMIT = 10;

/**
 * The counts with one for each of `things`, which starts at `start`. The latest counts of things that have gone are kept
 * too, unless they have only just begun, so that an injury which Undo brings back has lost none of its time.
 */
export function keptCounts(view: View, counts: Count[], things: { id: string }[], start: (id: string) => number) {
  const spare = counts.filter(({ id, since }) => !byId(things, id) && since !== view.now).slice(-SPARE_LIMIT);
  const kept = counts.filter((count) => byId(things, count.id) ?? spare.includes(count));
  return [...kept, ...things.flatMap(({ id }) => (byId(counts, id) ? [] : { id, since: start(id) }))];
}

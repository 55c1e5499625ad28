/** Reads what dnd5e took for one use of an activity: its slot, its uses and any other resource. */

import type { Payment } from "../../rules/engine/journal.ts";
import type { Data } from "../host/documents.ts";

type Deltas = { keyPath: string; delta: number }[];

/** `message` is the configuration of the card that dnd5e is about to post, which lists what was taken. */
export function priceIn(message: Data): Payment[] {
  const deltas = foundry.utils.getProperty(message, "data.system.deltas") as
    { actor?: Deltas; item?: Record<string, Deltas> } | null | undefined;
  return [
    ...(deltas?.actor ?? []).map(({ keyPath, delta }) => ({ path: keyPath, by: delta })),
    ...Object.entries(deltas?.item ?? {}).flatMap(([item, each]) =>
      each.map(({ keyPath, delta }) => ({ item, path: keyPath, by: delta })),
    ),
  ];
}

/** Takes rations from a group's inventory, and puts them back. */

import { findDocument, ownWrite, type Item5e } from "../host/documents.ts";

/** A `count` below 0 puts rations back. A stack that has been deleted is left at that. */
export async function moveRations({ item, count }: { item: string; count: number }): Promise<void> {
  const stack = findDocument(item) as Item5e | null;
  await stack?.update({ "system.quantity": Math.max(0, (stack.system.quantity ?? 0) - count) }, ownWrite());
}

/** Takes rations from a group's inventory, and puts them back. */

import { findDocument, isDocument, ownWrite } from "../host/documents.ts";

/** A `count` below 0 puts rations back. A stack that has been deleted is left at that. */
export async function moveRations({ item, count }: { item: string; count: number }): Promise<void> {
  const stack = findDocument(item);
  if (!isDocument(stack, "Item")) return;
  await stack.update({ "system.quantity": Math.max(0, (stack.system.quantity ?? 0) - count) }, ownWrite());
}

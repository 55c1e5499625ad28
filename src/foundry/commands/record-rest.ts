/** Puts what one of dnd5e's own rests restores on a card's record, so that Undo takes it back with the rest of the card. */

import { told } from "../../rules/engine/messages.ts";
import { ALSO_CHANGED } from "../../rules/engine/undo/outside.ts";
import type { Actor5e, Data, Document5e } from "../host.ts";
import { request } from "../requests.ts";

const RESTORED = /^system\.((activities\.\w+\.)?uses\.spent|spells\.\w+\.value|resources\.\w+\.(value|spent))$/;

function restorable(document: Document5e, item?: string) {
  const stored = foundry.utils.flattenObject({ system: document.toObject().system }) as Data;
  return Object.entries(stored).flatMap(([path, value]) =>
    RESTORED.test(path) ? { item, path, value: Number(value ?? 0) } : [],
  );
}

const measure = (actor: Actor5e) => [
  ...restorable(actor),
  ...actor.items.contents.flatMap((item) => restorable(item, item.id)),
];

/** `card` is the key of the card, and `rest` runs the rest. It covers spell slots, uses and resources. */
export async function recordRest(actor: Actor5e, card: string, rest: () => Promise<unknown>): Promise<void> {
  const before = measure(actor);
  await rest();
  const moved = measure(actor).flatMap(({ item, path, value }) => {
    const by = value - (before.find((each) => each.item === item && each.path === path)?.value ?? value);
    return by ? { item, path, by } : [];
  });
  if (moved.length) await request(actor, told(ALSO_CHANGED, actor.uuid, { moved }), { card });
}

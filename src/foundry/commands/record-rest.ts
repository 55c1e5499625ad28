/** Puts what one of dnd5e's own rests restores on a card's record, so that Undo takes it back with the rest of the card. */

import { told } from "../../rules/engine/messages.ts";
import { ALSO_CHANGED } from "../../rules/engine/undo/outside.ts";
import type { Actor5e, Document5e } from "../host/documents.ts";
import { request } from "../authority/requests.ts";

/** The stored numbers that a rest can change, where `*` stands for every key. */
const RESTORED = ["uses.spent", "activities.*.uses.spent", "spells.*.value", "resources.*.value", "resources.*.spent"];

function restorable({ _source }: Document5e, item?: string) {
  const read = (path: string): unknown => foundry.utils.getProperty(_source, path);
  const paths = RESTORED.flatMap((pattern) => {
    const [head = "", tail] = `system.${pattern}`.split(".*.");
    return tail ? Object.keys(read(head) ?? {}).map((key) => `${head}.${key}.${tail}`) : head;
  });
  return paths.map((path) => ({ item, path, value: Number(read(path) ?? 0) }));
}

const measure = (actor: Actor5e) => [
  ...restorable(actor),
  ...actor.items.contents.flatMap((item) => restorable(item, item.id)),
];

/** Runs `rest`, and records the spell slots, uses and resources that it restored on the card with the key `card`. */
export async function recordRest(actor: Actor5e, card: string, rest: () => Promise<unknown>): Promise<void> {
  const before = measure(actor);
  await rest();
  const moved = measure(actor).flatMap(({ item, path, value }) => {
    const by = value - (before.find((each) => each.item === item && each.path === path)?.value ?? value);
    return by ? { item, path, by } : [];
  });
  if (moved.length) await request(actor, told(ALSO_CHANGED, actor.uuid, { moved }), { card });
}

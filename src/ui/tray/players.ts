/** Says which players a creature's turn or prompt is waiting for. */

import { owns } from "../../foundry/authority/permissions.ts";
import { world, type Actor5e } from "../../foundry/host/documents.ts";

/**
 * The players who answer for a creature. Connected owners go before absent ones, and among either, the player whose
 * own character it is goes before the rest. A creature that only the GM plays has none.
 */
export function playersOf(actor: Actor5e) {
  const owners = world().users.contents.filter((user) => !user.isGM && owns(user, actor));
  const present = owners.filter(({ active }) => active);
  const candidates = present.length ? present : owners;
  const assigned = candidates.filter(({ character }) => character === actor);
  return assigned.length ? assigned : candidates;
}

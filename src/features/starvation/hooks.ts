/** Tells the starvation rule what a character's groups have to eat. */

import { sum } from "../../rules/engine/lists.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { kindOf } from "../../foundry/read/gear.ts";
import { provide } from "../../foundry/read/readings.ts";
import { requestsToParty } from "../../foundry/read/roster.ts";
import { party } from "../../foundry/settings/store.ts";
import { groupsOf } from "../../foundry/read/groups.ts";

/** Rations that have been eaten, and that a GM's client has yet to take off the stack. */
const owed = (item: string) =>
  sum(requestsToParty(), ({ id, event }) =>
    event.type === "rations" && event.item === item && !party().seen.includes(id) ? Number(event.count) : 0,
  );

const storesFor = (actor: Actor5e) =>
  groupsOf(actor)
    .flatMap(({ items }) => items.contents.filter((item) => kindOf(item) === "food"))
    .map(({ uuid, system }) => ({ item: uuid, quantity: (system.quantity ?? 0) - owed(uuid) }))
    .filter(({ quantity }) => quantity > 0);

export default function (): void {
  provide("groupRations", storesFor);
}

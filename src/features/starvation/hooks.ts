/** Tells the starvation rule what a character's groups have to eat. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { kindOf } from "../../foundry/read/gear.ts";
import { groupsOf } from "../../foundry/read/groups.ts";
import { provide } from "../../foundry/read/readings.ts";
import { requestsToParty } from "../../foundry/read/roster.ts";
import { party } from "../../foundry/settings/store.ts";
import { sum } from "../../rules/engine/lists.ts";

/** The rations from this stack that have been eaten, but that a GM's client has not yet taken off it. */
const alreadyEaten = (item: string) =>
  sum(requestsToParty(), ({ id, event }) =>
    event.type === "rations" && event.item === item && !party().seen.includes(id) ? Number(event.count) : 0,
  );

const groupRations = (actor: Actor5e) =>
  groupsOf(actor)
    .flatMap(({ items }) => items.contents.filter((item) => kindOf(item) === "food"))
    .map(({ uuid, system }) => ({ item: uuid, quantity: (system.quantity ?? 0) - alreadyEaten(uuid) }))
    .filter(({ quantity }) => quantity > 0);

export default function connectStarvation(): void {
  provide("groupRations", groupRations);
}

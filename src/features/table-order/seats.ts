/** Works out who sits at the table, by the lower-case names that the seating order uses. */

import { unique } from "../../rules/engine/lists.ts";
import { tableOrder } from "../../rules/tactics/table-order.ts";
import { world, type Actor5e, type User5e } from "../../foundry/host/documents.ts";
import { owns } from "../../foundry/authority/permissions.ts";
import { optionsOf } from "../../foundry/settings/store.ts";

export const GM_SEAT = "gm";

type Person = User5e & { name: string; character: Actor5e | null };

const people = () => world().users.contents as Person[];

/** The name that a user or actor is listed under. A name with a separator in it cannot be listed, so the id is used. */
const keyOf = ({ id, name }: { id: string; name: string }): string =>
  (/[,;]/.test(name) ? id : name).trim().toLowerCase();

const gmNames = () => [...people().flatMap((user) => (user.isGM ? keyOf(user) : [])), GM_SEAT];

/** The names that an actor may be seated under: its own, and then that of whoever plays it. */
export function namesFor(actor: Actor5e | null): string[] {
  const owners = people().filter((user) => !user.isGM && owns(user, actor ?? undefined));
  const player =
    owners.find(({ character }) => character === actor) ?? owners.find(({ active }) => active) ?? owners[0];
  return [...(actor ? [keyOf(actor)] : []), ...(player ? [keyOf(player)] : gmNames())];
}

/** All the seats: those that the GM has listed, then any other players, and then the GM if not yet listed. */
export function seatingOrder(): string[] {
  const listed = optionsOf(tableOrder).seatingOrder;
  const players = people().flatMap((user) => (user.isGM ? [] : keyOf(user)));
  const gm = gmNames().some((name) => listed.includes(name)) ? [] : [GM_SEAT];
  return unique([...listed, ...players.sort((a, b) => a.localeCompare(b)), ...gm]);
}

/** The user or actor that a seat names, if any. */
export const occupantOf = (seat: string): { name: string } | undefined =>
  [...people(), ...world().actors.contents].find((each) => keyOf(each) === seat);

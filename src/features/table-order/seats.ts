/** Who sits at the table, by the lower-case names that the seating order uses. */

import { unique } from "../../rules/engine/lists.ts";
import { world, type Actor5e, type User5e } from "../../foundry/host/documents.ts";
import { owns } from "../../foundry/authority/permissions.ts";
import { config } from "../../foundry/settings/store.ts";

export const GM_SEAT = "gm";

type Person = User5e & { name: string; character: Actor5e | null };

export const people = () => world().users.contents as Person[];

/** A name with a separator in it cannot be listed, so its id is. */
export const keyOf = ({ id, name }: { id: string; name: string }): string =>
  (/[,;]/.test(name) ? id : name).trim().toLowerCase();

const gmNames = () => [...people().flatMap((user) => (user.isGM ? keyOf(user) : [])), GM_SEAT];

/** Its own name, and then that of whoever plays it. */
export function namesFor(actor: Actor5e | null): string[] {
  const owners = people().filter((user) => !user.isGM && owns(user, actor ?? undefined));
  const player =
    owners.find(({ character }) => character === actor) ?? owners.find(({ active }) => active) ?? owners[0];
  return [...(actor ? [keyOf(actor)] : []), ...(player ? [keyOf(player)] : gmNames())];
}

/** The GM's order, then the players that it leaves out, and then the GM if it leaves them out. */
export function seatingOrder(): string[] {
  const listed = config().options.seatingOrder as string[];
  const players = people().flatMap((user) => (user.isGM ? [] : keyOf(user)));
  const gm = gmNames().some((name) => listed.includes(name)) ? [] : [GM_SEAT];
  return unique([...listed, ...players.sort((a, b) => a.localeCompare(b)), ...gm]);
}

/** The user or actor that a seat names, if any. */
export const occupantOf = (seat: string): { name: string } | undefined =>
  [...people(), ...world().actors.contents].find((each) => keyOf(each) === seat);

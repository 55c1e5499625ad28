/** Says which client is the authority for an actor, which is the only one that decides and writes for it. */

import type { Entry } from "../../rules/engine/inbox.ts";
import { isLeadingTab } from "./tabs.ts";
import { world, type Actor5e, type User5e } from "../host/documents.ts";

export const owns = (user: User5e | undefined, actor: Actor5e | undefined) =>
  !!user && !!actor?.testUserPermission(user, "OWNER");

/** The user who decides for an actor: the active GM or, with no GM connected, one of the actor's owners. */
export function authorityFor(actor: Actor5e): User5e | null {
  const { users } = world();
  return users.activeGM ?? users.getDesignatedUser((user) => user.active && owns(user, actor));
}

/** Whether this browser tab is the one that decides for the actor. */
export const isAuthority = (actor: Actor5e): boolean => authorityFor(actor)?.id === world().user.id && isLeadingTab();

/** Whether this is the one client that acts for the world as a whole. */
export const isDecidingGm = (): boolean => world().user.isActiveGM && isLeadingTab();

/** The users who really wrote the entries that name somebody else as their sender, by entry id. */
const senders = new Map<string, string>();

/** Notes who wrote an entry, as the server reports it, so that a player cannot act in a GM's name. */
export function noteSender(entry: Entry, userId: string): void {
  if (entry.by && entry.by !== userId) senders.set(entry.id, userId);
}

export const senderOf = (entry: Entry): string => senders.get(entry.id) ?? entry.by;

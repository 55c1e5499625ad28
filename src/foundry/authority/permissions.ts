import type { Entry } from "../../rules/engine/inbox.ts";
import { isLeadingTab } from "./tabs.ts";
import { world, type Actor5e, type User5e } from "../host/documents.ts";

export const owns = (user: User5e | undefined, actor: Actor5e | undefined) =>
  !!user && !!actor?.testUserPermission(user, "OWNER");

/** The one client that decides for an actor: the active GM or, with none, one of its owners. */
export function authorityFor(actor: Actor5e): User5e | null {
  const { users } = world();
  return users.activeGM ?? users.getDesignatedUser((user) => user.active && owns(user, actor));
}

export const isAuthority = (actor: Actor5e): boolean => authorityFor(actor)?.id === world().user.id && isLeadingTab();

/** Whether this is the one client that acts for the world as a whole. */
export const isDecidingGm = (): boolean => world().user.isActiveGM && isLeadingTab();

/** Entries that arrived in a write by somebody other than the user they name. */
const senders = new Map<string, string>();

export function noteSender(entry: Entry, userId: string): void {
  if (entry.by && entry.by !== userId) senders.set(entry.id, userId);
}

export const senderOf = (entry: Entry): string => senders.get(entry.id) ?? entry.by;

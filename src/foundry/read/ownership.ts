/** Reads how far each player may control an actor. */

import type { Actor5e } from "../host/documents.ts";

/** Foundry's highest level of ownership. */
export const OWNER = 3;

/** A user with no level of their own has the actor's default. */
export function levelOf({ ownership }: Actor5e, user: string): number {
  const own = ownership[user] ?? -1;
  return own < 0 ? Math.max(0, ownership.default ?? 0) : own;
}

/** Finds a creature's tokens on the canvas, and says how much this user may be shown on them. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { mayInspect } from "../../foundry/read/viewer.ts";

/** A token as the canvas draws it. */
export interface DrawnToken {
  center: { x: number; y: number };
  /** False if the token is hidden from this user, or out of their sight. */
  visible: boolean;
  document: { isSecret: boolean };
  renderFlags: { set(flags: { redrawEffects: boolean }): void };
}

/** The creature's tokens in the scene that this client is viewing. */
export const drawnTokens = (actor: Actor5e): DrawnToken[] =>
  actor.getDependentTokens({ linked: true }).flatMap(({ object }) => (object as unknown as DrawnToken | null) ?? []);

/** Whether this user may know the creature's numbers. As on the cards, only an NPC's are secret. */
export const knowsNumbers = (actor: Actor5e): boolean => actor.type !== "npc" || mayInspect(actor);

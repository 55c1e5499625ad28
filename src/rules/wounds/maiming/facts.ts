/** The facts and events through which other rules read lost parts, take one, and bring one back. */

import type { Text, Words } from "../../engine/text.ts";
import type { PartId, Side, Site } from "../body/parts.ts";

/** A part that a creature has lost, as other rules see it. */
export interface Loss {
  id: string;
  part: PartId;
  name: Words;
  /** The world time at which it was lost. */
  at: number;
  adapted: boolean;
  /** The id of the injury that the loss has left, for as long as that is healing. */
  stump: string | null;
}

declare module "../../engine/facts.ts" {
  interface Facts {
    /** The parts that the creature's present body has lost. A lost arm stands for its hand too. */
    losses: Loss[];
    /** The surgery that an amputation takes. */
    amputation: { dc: number; successes: number };
  }
}

declare module "../../engine/events.ts" {
  interface Derived {
    /** An injury has healed, or been cured or removed. */
    injuryEnded: { id: string };
    /** The GM has added `Lose` keywords to an injury that the creature already has. */
    partsNamed: { id: string; name: Words; side: Side; loses: Site[] };
    /** The last check of an amputation has succeeded. `injury` is the one that it was for. */
    amputated: { part: PartId; injury: { id: string; name: Words; by?: string | undefined } };
    /**
     * A part is gone, and the injuries on it go with it. The injury with the id `stump.id` stays, or is made if there
     * is none. A part that the GM has taken by hand leaves no stump.
     */
    partLost: { part: PartId; stump?: { id: string; days: number; exposed: number } | undefined };
    /** Restores the losses with these ids, or all of them. */
    restoreParts: { ids?: string[] | undefined; detail?: Text | undefined };
    /** A part is back, so the injury that its loss left is over. */
    partRestored: { part: PartId };
    adaptToLoss: { id: string; detail?: Text | undefined };
  }
}

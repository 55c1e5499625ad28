/** A character's deeds, and the scores that they add up to. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { matchName } from "../../engine/fields.ts";
import { sum } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import type { options } from "./renown.ts";

/** Stands among the factions' names for the character's own mentor. */
export const MENTOR = "mentor";

/** What dnd5e 6 keeps of renown itself. Both lists are empty on dnd5e 5. */
export interface SystemRenown {
  /** The world's faction actors. */
  factions: { identifier: string; name: string }[];
  /** What the character's renown items give or take, but for the items that mirror our deeds. */
  awards: { id: string; faction: string; by: number; reason: string }[];
}

declare module "../../engine/readings.ts" {
  interface Readings {
    renown: SystemRenown;
  }
}

/**
 * A score is the sum of its deeds, so any of them can be undone or struck out alone. A deed for one of dnd5e's faction
 * actors also keeps that actor's `identifier`, and so follows it when it is renamed.
 */
export const state = slice(
  {
    deeds: listOf({
      faction: v.string(),
      identifier: v.optional(v.string()),
      by: v.number(),
      reason: v.string(),
      at: WorldTime,
    }),
  },
  () => ({ deeds: [] }),
);
export type Renown = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export type Deed = SystemRenown["awards"][0] & { identifier?: string | undefined };

/** The faction actor that a deed or a name stands for, if the world has one. */
export function factionActor(view: View<Renown>, { faction, identifier }: Pick<Deed, "faction" | "identifier">) {
  const { factions } = view.read("renown");
  if (faction === MENTOR) return undefined;
  return (
    factions.find((each) => each.identifier === identifier) ?? factions.find(({ name }) => matchName([name], faction))
  );
}

/** dnd5e's awards and then our deeds, oldest first, each under its faction's present name. */
export const deedsOf = (view: View<Renown>): Deed[] => [
  ...view.read("renown").awards,
  ...view.state.deeds.map((deed) => ({ ...deed, faction: factionActor(view, deed)?.name ?? deed.faction })),
];

export const deedsWith = (view: View<Renown>, name: string): Deed[] =>
  (name === MENTOR ? view.state.deeds : deedsOf(view)).filter(({ faction }) => matchName([faction], name));

export const scoreWith = (view: View<Renown>, name: string): number => sum(deedsWith(view, name), ({ by }) => by);

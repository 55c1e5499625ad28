/** What the bleeding rule stores, and whether a creature is bleeding. */

import * as v from "valibot";
import { actorFlag } from "../../core/profile.ts";
import { isStanding } from "../../engine/creature.ts";
import type { Fields } from "../../engine/fields.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

// prettier-ignore
const CREATURE_TYPES = [
  "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
  "monstrosity", "ooze", "plant", "undead",
];

export const options = {
  /** The creature types that never bleed. */
  bloodless: { type: "list", default: ["construct", "undead", "elemental", "ooze"], entries: CREATURE_TYPES },
} satisfies Fields;

export const state = slice(
  {
    /**
     * A flow is one cause of bleeding. Under `levels` each flow is one level. Under `wounds` each adds its dice to the
     * loss, and a wound's flow has no dice because the open wounds are counted instead.
     */
    flows: listOf({ source: v.string(), dice: v.string(), fromWound: v.boolean() }),
    /** Under `levels`, the minutes that the creature has bled since it last lost a Hit Die. */
    minutes: v.number(),
  },
  () => ({ flows: [], minutes: 0 }),
);

export type Bleeding = ShapeOf<{ state: typeof state; options: typeof options }>;
export type Flow = Bleeding["state"]["flows"][number];

export const inLevels = (view: View<Bleeding>): boolean => view.value === "levels";

export const openWounds = (view: View): number => view.fact("openWounds") ?? 0;

export function isBloodless(view: View<Bleeding>): boolean {
  const type = view.creature.creatureType.trim().toLowerCase();
  const listed = view.options.bloodless.some((entry) => entry === type || entry === `${type}s`);
  return actorFlag(view, "bloodless", listed);
}

/** A wound's flow counts only while there are open wounds, so turning the wounds rule off stops it too. */
export const activeFlows = (view: View<Bleeding>): Flow[] =>
  isBloodless(view) ? [] : view.state.flows.filter((flow) => !flow.fromWound || openWounds(view) > 0);

export const isBleeding = (view: View<Bleeding>): boolean =>
  view.state.flows.length > 0 && activeFlows(view).length > 0;

/** Bleeding costs nothing while the creature is at 0 hit points. */
export const losesBlood = (view: View<Bleeding>): boolean => isBleeding(view) && isStanding(view.creature);

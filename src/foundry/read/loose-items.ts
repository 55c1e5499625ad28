/** Lets the rules work on items that no creature holds: those in the sidebar, or on a group or vehicle. */

import type { Situation } from "../../rules/engine/resolver.ts";
import { ABILITIES, noTraits, VITALS, type Creature } from "../../rules/engine/creature.ts";
import type { Readings } from "../../rules/engine/readings.ts";
import { Subject } from "../../rules/engine/subject.ts";
import { isCreature, type Item5e } from "../host/documents.ts";
import type { Fault } from "./flags.ts";
import { readGear } from "./gear.ts";
import { situation, subjectOf } from "./situation.ts";

const filled = <K extends string>(keys: readonly K[], value: number) =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<K, number>;

/** A blank creature that holds only this item. A stack is treated as one piece. */
export function standIn(item: Item5e, faults: Fault[] = []): Creature {
  const gear = readGear(item, faults);
  // prettier-ignore
  return {
    uuid: foundry.utils.randomID(), name: item.name, npc: false, important: false, hidden: false, transformed: false,
    creatureType: "", level: 0, proficiency: 2, hitDie: 8, maxHp: 0, baseMaxHp: 0, moment: null,
    scores: filled(ABILITIES, 10), vitals: filled(VITALS, 0), ...noTraits(),
    state: {}, gear: gear ? [{ ...gear, quantity: 1 }] : [],
  };
}

/** The world as the blank creature sees it. It has no sheet, and its inventory is empty. */
export function standInSituation(): Situation {
  const world = situation();
  const read = (uuid: string, name: keyof Readings) => (name === "inventory" ? [] : world.read(uuid, name));
  return { ...world, read: read as Situation["read"] };
}

/** The creature that holds an item, or a blank one if none does. */
export const holderSubject = (item: Item5e): Subject =>
  isCreature(item.actor) ? subjectOf(item.actor) : new Subject(standIn(item), standInSituation());

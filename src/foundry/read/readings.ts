/** Answers the rules' `view.read()`, which looks up what no rule stores, such as armor class and token positions. */

import type { Readings } from "../../rules/engine/readings.ts";
import { findActor, type Actor5e } from "../host/documents.ts";
import { readCatalog, readInventory } from "./catalog.ts";
import { readFigures } from "./figures.ts";
import { readLongRest } from "./long-rest.ts";
import { readExperience, readHitDice } from "./progress.ts";
import { readStats } from "./stats.ts";
import { readTraits } from "./traits.ts";
import { readWielded } from "./wielded.ts";

type Reader<N extends keyof Readings> = (actor: Actor5e) => Readings[N];

const readers: { [N in keyof Readings]?: Reader<N> } = {
  stats: readStats,
  figures: readFigures,
  longRest: readLongRest,
  traits: readTraits,
  inventory: readInventory,
  catalog: readCatalog,
  hitDice: readHitDice,
  experience: readExperience,
  wielded: readWielded,
};

/**
 * Adds a reading that only one feature needs. The reading's name and type are declared in `Readings`.
 *
 * @example
 * provide("secrets", (actor) => readSecrets(actor));
 */
export function provide<N extends keyof Readings>(name: N, reader: Reader<N>): void {
  Object.assign(readers, { [name]: reader });
}

export function read<N extends keyof Readings>(uuid: string, name: N): Readings[N] {
  const [actor, reader] = [findActor(uuid), readers[name]];
  if (!actor || !reader) throw new Error(`Cannot read "${name}" of ${uuid}.`);
  return reader(actor);
}

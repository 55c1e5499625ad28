import type { Readings } from "../../rules/engine/readings.ts";
import { findActor, type Actor5e } from "../host/documents.ts";
import { readFigures } from "./figures.ts";
import { readLongRest } from "./long-rest.ts";
import { readStats } from "./stats.ts";
import { readTraits } from "./traits.ts";

type Readers = { [N in keyof Readings]: (actor: Actor5e) => Readings[N] };

const readers: Partial<Readers> = {
  stats: readStats,
  figures: readFigures,
  longRest: readLongRest,
  traits: readTraits,
};

export function provide<N extends keyof Readings>(name: N, reader: Readers[N]): void {
  readers[name] = reader;
}

export function read<N extends keyof Readings>(uuid: string, name: N): Readings[N] {
  const [actor, reader] = [findActor(uuid), (readers as Readers)[name]];
  if (!actor || !reader) throw new Error(`Cannot read "${name}" of ${uuid}.`);
  return reader(actor);
}

/** The built-in tables. Import this lazily: it holds the text of every row. */

import type { Place } from "../engine/panels.ts";
import { t } from "../engine/text.ts";
import { parseKeywords } from "./keywords.ts";
import type { InjuryTable, TableId } from "./table.ts";

import acid from "./tables/acid.json";
import bludgeoning from "./tables/bludgeoning.json";
import cold from "./tables/cold.json";
import complication from "./tables/complication.json";
import fire from "./tables/fire.json";
import force from "./tables/force.json";
import generic from "./tables/generic.json";
import lightning from "./tables/lightning.json";
import location from "./tables/location.json";
import necrotic from "./tables/necrotic.json";
import organ from "./tables/organ.json";
import piercing from "./tables/piercing.json";
import poison from "./tables/poison.json";
import psychic from "./tables/psychic.json";
import radiant from "./tables/radiant.json";
import slashing from "./tables/slashing.json";
import thunder from "./tables/thunder.json";

interface Source {
  id: string;
  name: string;
  icon: string;
  rows: { id: string; range: number[]; name: string; description: string; place?: string; keywords: string }[];
}

// prettier-ignore
export const SOURCES: Record<TableId, Source> = {
  generic, acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing,
  thunder, location, organ, complication,
};

const parsed = new Map<TableId, InjuryTable>();

/** Names and descriptions are keys: the build writes the sources' text to `lang/` under them. */
export function builtInTable(id: TableId): InjuryTable {
  const { icon, rows } = SOURCES[id];
  const table = parsed.get(id) ?? {
    name: t(`table.${id}`),
    icon,
    rows: rows.map((row) => ({
      id: row.id,
      min: row.range[0]!,
      max: row.range[1]!,
      name: t(`row.${row.id}.name`),
      description: t(`row.${row.id}.description`),
      place: row.place as Place | undefined,
      effects: parseKeywords(row.keywords).effects,
    })),
  };
  parsed.set(id, table);
  return table;
}

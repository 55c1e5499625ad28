/** The built-in tables. Import this lazily: it holds the text of every row. */

import { stableId } from "../../engine/ids.ts";
import { byId, same } from "../../engine/lists.ts";
import type { Place } from "../../engine/panels.ts";
import { t } from "../../engine/text.ts";
import { parseKeywords } from "./keywords.ts";
import { TABLE_IDS, type InjuryRow, type InjuryTable, type TableId } from "./table.ts";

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

/** Every built-in row, under the id that the compendium gives it and under its English name and description. */
let originals: Map<string, { table: TableId; source: Source["rows"][number] }> | undefined;

/**
 * What a row of the GM's own keeps of the built-in row that it is a copy of: a roll table cannot hold a place on the
 * body or an icon. A copy whose name and keywords have both been rewritten is another injury.
 */
export function builtInOriginal({ id, name, description, effects }: Omit<InjuryRow, "min" | "max">) {
  originals ??= new Map(
    TABLE_IDS.flatMap((table) =>
      SOURCES[table].rows.flatMap((source) =>
        [stableId(`row.${source.id}`), JSON.stringify([source.name, source.description])].map(
          (key) => [key, { table, source }] as const,
        ),
      ),
    ),
  );
  const found = originals.get(id) ?? originals.get(JSON.stringify([name, description]));
  if (!found) return undefined;
  const { icon, rows } = builtInTable(found.table);
  const row = byId(rows, found.source.id);
  const [isNamed, isDescribed] = [name === found.source.name, description === found.source.description];
  if (!row || !(isNamed || isDescribed || same(effects, row.effects))) return undefined;
  const words = { ...(isNamed && { name: row.name }), ...(isDescribed && { description: row.description }) };
  return { icon, kept: { id: row.id, place: row.place, ...words } };
}

/** The built-in injury tables. This file holds the text of every row, so it is loaded only when a table is needed. */

import { stableId } from "../../engine/ids.ts";
import { byId, same } from "../../engine/lists.ts";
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
import shapeless from "./tables/shapeless.json";
import slashing from "./tables/slashing.json";
import thunder from "./tables/thunder.json";
import wing from "./tables/wing.json";

interface Source {
  id: string;
  name: string;
  icon: string;
  rows: { id: string; range: number[]; name: string; description: string; keywords: string }[];
}

// prettier-ignore
export const SOURCES: Record<TableId, Source> = {
  generic, acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing,
  thunder, wing, shapeless, location, organ, complication,
};

const parsed = new Map<TableId, InjuryTable>();

/**
 * Names and descriptions are returned as keys. The build writes the English text of the JSON files to `lang/` under
 * those.
 */
export function builtInTable(id: TableId): InjuryTable {
  const { icon, rows } = SOURCES[id];
  const table = parsed.get(id) ?? {
    name: t(`table.${id}`),
    icon,
    // The build checks that each range has both its ends.
    rows: rows.map(({ id, range: [min = 0, max = 0], keywords }) => ({
      id,
      min,
      max,
      name: t(`row.${id}.name`),
      description: t(`row.${id}.description`),
      effects: parseKeywords(keywords).effects,
    })),
  };
  parsed.set(id, table);
  return table;
}

/** Every built-in row, under the id that the compendium gives it and under its English name and description. */
let originals: Map<string, { table: TableId; source: Source["rows"][number] }> | undefined;

/**
 * If a row of the GM's own table is a copy of a built-in row, returns what a roll table could not hold of the original:
 * its icon, its translations, and its place on the body if the copy names none. A copy that has been wholly rewritten
 * counts as another injury.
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
  const site = effects.site ?? row.effects.site;
  return { icon, kept: { id: row.id, effects: { ...effects, ...(site && { site }) }, ...words } };
}

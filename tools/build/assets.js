/** Builds everything in the module but its scripts and styles. */

import fs from "node:fs";
import path from "node:path";
import { writeContents } from "../install/contents.js";
import { aidDocuments, aidPictures } from "./aids.js";
import { checkTables } from "./check-tables.js";
import { exhaustionPictures, iconPicture, iconsUsed } from "./icons.js";
import { manualDocument, manualPictures, manualSources } from "./manual.js";
import {
  actionDocuments,
  ailmentDocument,
  featDocuments,
  kitDocuments,
  macroDocuments,
  tableDocuments,
  writePack,
} from "./packs.js";
import { importSource, readJson, readLanguage, ROOT } from "./source.js";
import { statusPictures } from "./status-pictures.js";

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
}

/** The injury tables' names and descriptions, under the language keys that the engine asks for. */
export function tableStrings(sources) {
  const tables = Object.values(sources);
  const rows = tables.flatMap((table) => table.rows).map(({ id, name, description }) => [id, { name, description }]);
  return {
    OPENWOUNDS: { table: Object.fromEntries(tables.map(({ id, name }) => [id, name])), row: Object.fromEntries(rows) },
  };
}

export async function buildAssets(out) {
  const { SOURCES } = await importSource("rules/wounds/injuries/built-in.ts");
  const faults = checkTables(SOURCES);
  if (faults.length) throw new Error(`The injury tables are faulty:\n${faults.join("\n")}`);

  for (const source of ["templates", ...manualPictures(manualSources())])
    fs.cpSync(ROOT + source, `${out}/${source}`, { recursive: true });
  for (const file of ["LICENSE", "docs/credits.md", "src/open-wounds.d.ts"])
    fs.copyFileSync(ROOT + file, `${out}/${path.basename(file)}`);
  write(`${out}/module.json`, { ...readJson("module.json"), version: readJson("package.json").version });
  for (const code of fs.readdirSync(`${ROOT}lang`)) write(`${out}/lang/${code}.json`, readLanguage(code));
  write(`${out}/lang/en-tables.json`, tableStrings(SOURCES));
  for (const name of iconsUsed(`${ROOT}src`, `${ROOT}packs`)) write(`${out}/icons/${name}.svg`, iconPicture(name));
  for (const [name, picture] of [...exhaustionPictures(), ...statusPictures(), ...aidPictures()])
    write(`${out}/icons/${name}.svg`, picture);
  writeContents(out);
}

export async function buildPacks(out) {
  const { SOURCES } = await importSource("rules/wounds/injuries/built-in.ts");
  await writePack(`${out}/packs/injury-tables`, tableDocuments(SOURCES));
  await writePack(`${out}/packs/kits`, kitDocuments());
  await writePack(`${out}/packs/aids`, aidDocuments());
  await writePack(`${out}/packs/feats`, featDocuments());
  await writePack(`${out}/packs/actions`, actionDocuments());
  await writePack(`${out}/packs/macros`, macroDocuments());
  await writePack(`${out}/packs/manual`, [manualDocument(manualSources()), ailmentDocument()]);
}

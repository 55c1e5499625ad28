/** Everything in the module but its scripts and styles. */

import fs from "node:fs";
import path from "node:path";
import { checkTables } from "./check-tables.js";
import { iconPicture, iconsUsed } from "./icons.js";
import { kitDocuments, tableDocuments, writePack } from "./packs.js";
import { importSource, ROOT } from "./source.js";

const readJson = (file) => JSON.parse(fs.readFileSync(ROOT + file, "utf8"));

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
}

/** The tables' names and text, under the keys that the engine asks for. */
export function tableStrings(sources) {
  const tables = Object.values(sources);
  const rows = tables.flatMap((table) => table.rows).map(({ id, name, description }) => [id, { name, description }]);
  return {
    OPENWOUNDS: { table: Object.fromEntries(tables.map(({ id, name }) => [id, name])), row: Object.fromEntries(rows) },
  };
}

export function copyInterface(out) {
  for (const folder of ["templates", "lang"]) fs.cpSync(ROOT + folder, `${out}/${folder}`, { recursive: true });
}

export async function buildAssets(out) {
  const { SOURCES } = await importSource("rules/injuries/built-in.ts");
  const faults = checkTables(SOURCES);
  if (faults.length) throw new Error(`The injury tables are faulty:\n${faults.join("\n")}`);

  copyInterface(out);
  for (const file of ["LICENSE", "docs/credits.md", "src/open-wounds.d.ts"])
    fs.copyFileSync(ROOT + file, `${out}/${path.basename(file)}`);
  write(`${out}/module.json`, { ...readJson("module.json"), version: readJson("package.json").version });
  write(`${out}/lang/en-tables.json`, tableStrings(SOURCES));
  for (const name of iconsUsed(`${ROOT}src`, `${ROOT}packs`)) write(`${out}/icons/${name}.svg`, iconPicture(name));
  await writePack(`${out}/packs/injury-tables`, tableDocuments(SOURCES));
  await writePack(`${out}/packs/kits`, kitDocuments());
}

/** Reads the project's source files, data and languages for the build and the tests. */
import fs from "node:fs";
import { runnerImport } from "vite";
import { ROOT } from "../paths.js";

export { ROOT };

export const readJson = (file) => JSON.parse(fs.readFileSync(ROOT + file, "utf8"));

const imported = new Map();

/** Imports one of the module's TypeScript files, so that the build checks content with the code that will read it. */
export async function importSource(path) {
  if (!imported.has(path)) imported.set(path, runnerImport(`${ROOT}src/${path}`, { configFile: false }));
  return (await imported.get(path)).module;
}

const merged = (a, b) =>
  typeof b === "string"
    ? b
    : Object.fromEntries(
        Object.keys({ ...a, ...b }).map((key) => [key, b?.[key] === undefined ? a[key] : merged(a?.[key], b[key])]),
      );

/** A language is a folder of `lang/`, with a file for each topic. */
export const readLanguage = (code) =>
  fs
    .readdirSync(`${ROOT}lang/${code}`)
    .map((file) => readJson(`lang/${code}/${file}`))
    .reduce(merged);

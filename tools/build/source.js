import fs from "node:fs";
import { runnerImport } from "vite";
import { ROOT } from "../paths.js";

export { ROOT };

export const readJson = (file) => JSON.parse(fs.readFileSync(ROOT + file, "utf8"));

/** Imports one of the module's TypeScript files, so that the build checks content with the code that will read it. */
export const importSource = async (path) => (await runnerImport(`${ROOT}src/${path}`, { configFile: false })).module;

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Imports one of the module's TypeScript files, so that the build checks content with the code that will read it. */
export const importSource = async (path) => (await runnerImport(`${ROOT}src/${path}`, { configFile: false })).module;

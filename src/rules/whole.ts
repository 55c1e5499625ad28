/** The rules with all their parts loaded, for the build. */

import { loadRules } from "./registry.ts";

await loadRules();

export { RULES } from "./registry.ts";

/** What `bundle.js` bundles. */

export { batchPlayer, Simulation } from "../../src/lab/simulate.ts";
export { readSettings, resolveConfig } from "../../src/rules/engine/config.ts";
export { Subject } from "../../src/rules/engine/subject.ts";
export { RULES } from "../../src/rules/registry.ts";
export { builtInTable } from "../../src/rules/wounds/injuries/built-in.ts";
export { TABLE_IDS } from "../../src/rules/wounds/injuries/table.ts";
export { PLAN, SKIRMISH } from "./cast.js";

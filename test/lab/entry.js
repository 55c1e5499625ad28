/** What `bundle.js` bundles. */

export { batchPlayer, Simulation } from "../../src/lab/simulate.ts";
export { resolveConfig } from "../../src/rules/engine/config.ts";
export { Subject } from "../../src/rules/engine/subject.ts";
export { RULES } from "../../src/rules/registry.ts";

/** Dying needs hit points that do run out. */
import { RULES } from "./vitality-model.js";

export { VitalityModel as Model } from "./vitality-model.js";
export * from "./vitality-scene.js";
export * from "./vitality-steps.js";

export const PLAYS = ["economy", ...Object.keys(RULES)];
export const LENGTH = 800;

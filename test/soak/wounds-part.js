/** Counting wounds needs hit points that never run out. */
import { INFECTION } from "./steps.js";

export { Model } from "./model.js";
export * from "./scene.js";
export { STEPS } from "./steps.js";

export const PLAYS = ["general", "tally", "body", "kits", "wounds", "bleeding", "injuries", "medicine", "durability"];
export const LENGTH = 1200;
export const FINALE = [INFECTION];

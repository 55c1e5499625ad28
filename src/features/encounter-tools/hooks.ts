/** Registers the encounter window, and has a clean-up of the world give monsters their original numbers back. */

import { onCleanUp } from "../../foundry/commands/clean-up.ts";
import { registerWindow } from "../../ui/apps/registry.ts";
import { writeUntuned } from "./tuning.ts";

export default function connectEncounterTools(): void {
  registerWindow("encounter", () => import("./window.ts"));
  onCleanUp(writeUntuned);
}

/** Registers the injury editor, a GM's window that loads when it is first opened. */

import { worldStatuses } from "../../foundry/read/keyword-links.ts";
import { provide } from "../../foundry/read/readings.ts";
import { registerWindow } from "../../ui/apps/registry.ts";

export default function connect(): void {
  provide("knownStatuses", worldStatuses);
  registerWindow("injuryEditor", () => import("./window.ts"));
}

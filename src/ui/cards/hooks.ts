/** The old entry points of the interface, kept until their callers have switched. */

import { reportFailure } from "../../foundry/host/notices.ts";
import { registerWindow } from "../apps/registry.ts";
import { watchRollDialogs } from "../apps/roll-dialog.ts";
import { TreatWindow } from "../apps/treat.ts";
import { watchChanges } from "../parts/changes.ts";
import { preloadTemplates } from "../parts/templates.ts";
import { watchRecords } from "./record-changes.ts";

export { openWindow } from "../apps/registry.ts";
export { useAction, watchActionItems } from "../apps/use-action.ts";
export { watchRestDialogs } from "../apps/rest-dialog.ts";
export { watchChat } from "./chat.ts";

export function registerMenus(): void {
  preloadTemplates().catch((error) => reportFailure(error, "templates"));
  watchChanges();
  watchRecords();
  watchRollDialogs();
  registerWindow("settings", () => import("../apps/settings.ts"), { menuIcon: "heart-crack" });
  registerWindow("triage", () => import("../apps/triage.ts"), { menuIcon: "truck-medical" });
  registerWindow("passDays", () => import("../apps/pass-days.ts"), { menuIcon: "calendar-days" });
  registerWindow("injuries", () => import("../apps/injury-browser.ts"));
  registerWindow("treat", async () => ({ default: TreatWindow }), { shared: true });
}

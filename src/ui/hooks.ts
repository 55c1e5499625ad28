/** Connects the cards, the tabs and the windows that belong to no single rule to the host. */

import { reportFailure } from "../foundry/host/notices.ts";
import { addLaunchers } from "./apps/launchers.ts";
import { registerWindow } from "./apps/registry.ts";
import { watchRestDialogs } from "./apps/rest-dialog.ts";
import { watchRollDialogs } from "./apps/roll-dialog.ts";
import { TreatWindow } from "./apps/treat.ts";
import { watchActionItems } from "./apps/use-action.ts";
import { watchChat } from "./cards/chat.ts";
import { watchRecords } from "./cards/record-changes.ts";
import { welcome } from "./cards/welcome.ts";
import { watchChanges } from "./parts/changes.ts";
import { preloadTemplates } from "./parts/templates.ts";
import { addTabs } from "./sheets/tabs.ts";
import { addTidyTabs } from "./sheets/tidy.ts";
import { addTray } from "./tray/tray.ts";

/** Call it during `init`. */
export function connectInterface(): void {
  preloadTemplates().catch((error) => reportFailure(error, "templates"));
  watchChanges();

  registerWindow("settings", () => import("./apps/settings.ts"), { menuIcon: "heart-crack" });
  registerWindow("triage", () => import("./apps/triage.ts"), { menuIcon: "truck-medical" });
  registerWindow("passDays", () => import("./apps/pass-days.ts"), { menuIcon: "calendar-days" });
  registerWindow("injuries", () => import("./apps/injury-browser.ts"));
  registerWindow("treat", async () => ({ default: TreatWindow }), { shared: true });
  addLaunchers();

  addTabs();
  addTidyTabs();
  watchChat();
  watchRecords();
  addTray();
  watchRollDialogs();
  watchRestDialogs();
  watchActionItems();
  welcome();
}

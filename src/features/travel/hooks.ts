/** Moves journeys on whenever a group, a traveller or a user's orders change. */

import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { provideSpans } from "../../foundry/commands/undo.ts";
import { world, type Document5e } from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { isOn, listenWhile } from "../../foundry/settings/switches.ts";
import { registerWindow } from "../../ui/apps/registry.ts";
import { conduct } from "./conduct.ts";
import { allUsers } from "./orders.ts";
import { journeySpans } from "./stages.ts";

const hasTravelFlag = (document: Document5e) => flagsOf(document).travel !== undefined;

function moveJourneysOn(): void {
  if (!game.ready || !isOn("travel") || !isDecidingGm()) return;
  if (allUsers().some(hasTravelFlag) || world().actors.contents.some(hasTravelFlag))
    conduct().catch((error) => reportFailure(error, "travel"));
}

export default function watchJourneys(): void {
  registerWindow("travel", () => import("./window.ts"));
  provideSpans(journeySpans);
  listenWhile("travel", ["updateUser", "updateActor", "deleteActor"], (...[document]) => {
    if (hasTravelFlag(document)) moveJourneysOn();
  });
  listenWhile("travel", ["ready", "userConnected"], moveJourneysOn);
  onSettingChange("config", moveJourneysOn);
}

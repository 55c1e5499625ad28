/** Has the deciding GM carry out a Pass Days batch that another GM asked for, or that was left unfinished. */

import { ID } from "../host/documents.ts";
import { resumeDays } from "../commands/pass-days.ts";
import { reportFailure } from "../host/notices.ts";
import { isDecidingGm } from "../authority/permissions.ts";
import { onSettingChange } from "../settings/store.ts";
import { onTakeOver } from "../authority/watch.ts";

function look(interrupted: boolean): void {
  if (!game.ready || !isDecidingGm() || !game.settings.get(ID, "days").open) return;
  resumeDays(interrupted).catch((error) => reportFailure(error, "passDays"));
}

export function watchDays(): void {
  onSettingChange("days", () => look(false));
  onTakeOver(() => look(true));
}

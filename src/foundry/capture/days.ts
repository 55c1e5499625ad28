/** Has the deciding GM carry out days that another GM asked for, or that were left unfinished. */

import { ID } from "../host.ts";
import { deciding } from "../lazy.ts";
import { reportFailure } from "../notices.ts";
import { isDecidingGm } from "../permissions.ts";
import { onSettingChange } from "../settings.ts";
import { onTakeOver } from "../watch.ts";

function look(interrupted: boolean): void {
  if (!game.ready || !isDecidingGm() || !game.settings.get(ID, "days").open) return;
  deciding()
    .then(({ resumeDays }) => resumeDays(interrupted))
    .catch((error) => reportFailure(error, "passDays"));
}

export function watchDays(): void {
  onSettingChange("days", () => look(false));
  onTakeOver(() => look(true));
}

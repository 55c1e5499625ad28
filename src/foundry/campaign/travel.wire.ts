import { world, type Document5e } from "../host.ts";
import { lazy } from "../lazy.ts";
import { reportFailure } from "../notices.ts";
import { isDecidingGm } from "../permissions.ts";
import { flagsOf } from "../read/flags.ts";
import { onSettingChange } from "../settings.ts";
import { isOn, listenWhile } from "../wiring.ts";

const conductor = lazy(() => import("./conduct.ts"));

const travels = (document: unknown) => flagsOf(document as Document5e).travel !== undefined;

function look(): void {
  if (!game.ready || !isOn("travel") || !isDecidingGm()) return;
  if (world().users.contents.some(travels) || world().actors.contents.some(travels))
    conductor()
      .then(({ conduct }) => conduct())
      .catch((error) => reportFailure(error, "travel"));
}

export default function watchJourneys(): void {
  listenWhile("travel", ["updateUser", "updateActor", "deleteActor"], (...[document]) =>
    travels(document) ? look() : undefined,
  );
  listenWhile("travel", ["ready", "userConnected"], look);
  onSettingChange("config", look);
  look();
}

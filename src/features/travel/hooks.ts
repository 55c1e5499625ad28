import { world, type Document5e } from "../../foundry/host/documents.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { isOn, listenWhile } from "../../foundry/host/wiring.ts";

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

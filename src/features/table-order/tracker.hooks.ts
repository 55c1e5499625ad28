import { listen } from "../../foundry/host/hooks.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { config, onSettingChange } from "../../foundry/settings/store.ts";
import { isOn } from "../../foundry/host/wiring.ts";

const timer = lazy(() => import("./turn-timer.ts"));

let used = false;

async function look(): Promise<void> {
  const seconds = isOn("table-order") ? (config().options.turnSeconds as number) : 0;
  if ((used ||= seconds > 0)) (await timer()).showTimer(seconds);
}

export default function (): void {
  const lookNow = () => void look().catch((error) => reportFailure(error, "turnSeconds"));
  listen(["ready", "updateCombat", "combatTurnChange", "deleteCombat"], look);
  onSettingChange("config", lookNow);
  if (game.ready) lookNow();
}

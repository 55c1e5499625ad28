import { listen } from "../../foundry/hooks.ts";
import { lazy } from "../../foundry/lazy.ts";
import { reportFailure } from "../../foundry/notices.ts";
import { config, onSettingChange } from "../../foundry/settings.ts";
import { isOn } from "../../foundry/wiring.ts";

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

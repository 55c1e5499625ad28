/** Connects table order to Foundry's combats: it seats the combatants, and runs the turn timer. */

import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { ID, world } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { onSettingChange, optionsOf } from "../../foundry/settings/store.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { tableOrder } from "../../rules/tactics/table-order.ts";
import { registerWindow } from "../../ui/apps/registry.ts";
import { seatCombats } from "./seat-combats.ts";
import { showTimer } from "./turn-timer.ts";

/** The ids of the combats in which somebody has ended a turn while this client was watching. */
const underWay = new Set<string>();

async function updateSeats(): Promise<void> {
  const { combats } = world();
  if (isOn(tableOrder.id) && isDecidingGm() && combats.contents.some(({ started }) => started))
    await seatCombats(underWay);
}

const updateTimer = () => showTimer(isOn(tableOrder.id) ? optionsOf(tableOrder).turnSeconds : 0);

export default function connectTableOrder(): void {
  registerWindow("seating", () => import("./window.ts"));
  listen("updateCombat", (combat, _, options) => {
    if (options.direction) underWay.add(combat.id);
    // Clean-up is removing the module's flags, and seating would write them again.
    return options[ID]?.cleanUp ? undefined : updateSeats();
  });
  listen(["ready", "userConnected", "createCombatant", "updateCombatant", "deleteCombatant"], updateSeats);
  listen(["ready", "updateCombat", "combatTurnChange", "deleteCombat"], updateTimer);
  onSettingChange("config", updateTimer);
}

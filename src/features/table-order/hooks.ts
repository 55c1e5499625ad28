import { ID, world } from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { isOn } from "../../foundry/host/wiring.ts";

const seating = lazy(() => import("./seat-combats.ts"));

/** The combats in which somebody has ended a turn while this client was watching. */
const underWay = new Set<string>();

async function look(): Promise<void> {
  const { combats } = world();
  if (isOn("table-order") && isDecidingGm() && combats.contents.some(({ started }) => started))
    await (await seating()).seatCombats(underWay);
}

export default function (): void {
  listen("updateCombat", (combat, _, options) => {
    if (options.direction) underWay.add(combat.id);
    return options[ID]?.cleanUp ? undefined : look();
  });
  listen(["ready", "userConnected", "createCombatant", "updateCombatant", "deleteCombatant"], look);
}

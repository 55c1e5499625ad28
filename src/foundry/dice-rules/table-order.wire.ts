import { ID, world, type Data } from "../host.ts";
import { lazy } from "../lazy.ts";
import { listen, type WriteOptions } from "../hooks.ts";
import { isOn } from "../wiring.ts";

const seating = lazy(() => import("./seat-combats.ts"));

declare module "../hooks.ts" {
  interface HostHooks {
    updateCombatant: [];
  }
}

/** The combats in which somebody has ended a turn while this client was watching. */
const underWay = new Set<string>();

async function look(): Promise<void> {
  const { user, combats } = world();
  if (isOn("table-order") && user.isActiveGM && combats.contents.some(({ started }) => started))
    await (await seating()).seatCombats(underWay);
}

export default function (): void {
  listen("updateCombat", (...args) => {
    const [combat, , options] = args as unknown as [{ id: string }, Data, WriteOptions];
    if (options.direction) underWay.add(combat.id);
    return options[ID]?.cleanUp ? undefined : look();
  });
  listen(["ready", "userConnected", "createCombatant", "updateCombatant", "deleteCombatant"], look);
}

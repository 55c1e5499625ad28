/** Moves the world clock once for a party's rest, whether its members rest together or one by one. */

import { MINUTE } from "../../rules/engine/units.ts";
import { listen, type RestConfig } from "../host/hooks.ts";
import { ID, isCreature, world, type Actor5e } from "../host/documents.ts";
import { tellParty } from "../authority/requests.ts";
import { config as rules } from "../settings/store.ts";

/** Rests move the clock only if the GM wants that, and some rule depends on the clock. */
function movesClock(): boolean {
  const { options, system } = rules();
  return !!options.restsMoveClock && !!(system.prolongedRests || system.restsTakeTime);
}

/** Whether a character took this rest by itself, and not as part of a group's rest or of Pass Days. */
export const restsAlone = (actor: Actor5e, config: RestConfig): boolean =>
  actor.type === "character" && !config.autoRest && !config[ID];

export async function moveClock(actor: Actor5e, { type, duration = 0, advanceTime }: RestConfig): Promise<void> {
  const clockMoved = !!advanceTime && world().user.isGM;
  const event = { type: "partyRest", kind: type, seconds: duration * MINUTE, actor: actor.uuid, clockMoved } as const;
  if (movesClock()) await tellParty(event, isCreature(actor) ? actor : undefined);
}

export function watchRestClock(): void {
  const groupRests = new WeakMap<Actor5e, RestConfig>();
  listen(["dnd5e.shortRest", "dnd5e.longRest", "dnd5e.prolongedRest"], (actor, config) => {
    groupRests.set(actor, config);
    // dnd5e would add the hours again for each member of a party that rests one by one.
    if (restsAlone(actor, config) && movesClock()) config.advanceTime = false;
  });
  listen("dnd5e.groupRestCompleted", (group) => {
    const config = groupRests.get(group);
    return config && moveClock(group, config);
  });
}

/** Tells the companions rule which players control an actor. */

import { world } from "../host.ts";
import { provide } from "../read/readings.ts";
import { levelOf, OWNER } from "./ownership.ts";

export default function (): void {
  provide("players", (actor) =>
    world().users.contents.flatMap(({ id, isGM }) => (isGM ? [] : { id, lacks: OWNER - levelOf(actor, id) })),
  );
}

/** Tells the companions rule which players control an actor. */

import { world } from "../../foundry/host/documents.ts";
import { levelOf, OWNER } from "../../foundry/read/ownership.ts";
import { provide } from "../../foundry/read/readings.ts";

export default function provideOwnership(): void {
  provide("players", (actor) =>
    world().users.contents.flatMap(({ id, isGM }) => (isGM ? [] : { id, lacks: OWNER - levelOf(actor, id) })),
  );
}

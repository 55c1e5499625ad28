/** Tells the companions rule which players control an actor. */

import { world } from "../../foundry/host/documents.ts";
import { provide } from "../../foundry/read/readings.ts";
import { levelOf, OWNER } from "./ownership.ts";

export default function (): void {
  provide("players", (actor) =>
    world().users.contents.flatMap(({ id, isGM }) => (isGM ? [] : { id, lacks: OWNER - levelOf(actor, id) })),
  );
}

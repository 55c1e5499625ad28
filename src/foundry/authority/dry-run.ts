import { Resolver } from "../../rules/engine/resolver.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { same } from "../../rules/engine/lists.ts";
import { told, type Message } from "../../rules/engine/messages.ts";
import { recall, Unanswered } from "../../rules/engine/questions.ts";
import type { Actor5e } from "../host/documents.ts";
import { isHalted, readActor, subjectOf } from "../read/situation.ts";
import { request, type Route } from "./requests.ts";
import { newEntry } from "../write/entries.ts";

/**
 * Tries an entry out on this client: `loud` if it sets something off, `quiet` if it only adds to the bookkeeping, and
 * `nothing` if it need not be recorded. `asWillBe` shows the creature as the write that carries it will leave it.
 */
export function dryRun(
  actor: Actor5e,
  entry: Entry,
  asWillBe?: (creature: Creature) => void,
): "mustStore" | "quiet" | "nothing" {
  const reading = readActor(actor);
  const { creature, journal, world, pending } = reading;
  if (isHalted(reading) || pending.some(({ quiet }) => !quiet)) return "mustStore";
  asWillBe?.(creature);
  try {
    const result = new Resolver(creature, journal, world, recall(new Map())).run([...pending, entry]);
    if (result.mustStore) return "mustStore";
    return same(result.creature.state, subjectOf(actor, reading).creature.state) ? "nothing" : "quiet";
  } catch (error) {
    if (error instanceof Unanswered) return "mustStore";
    throw error;
  }
}

/** Reports something that happened in play, if any rule would care. */
export async function report(actor: Actor5e, event: Incoming, route: Route = {}): Promise<void> {
  if (!actor.isOwner && !route.via) return;
  if (dryRun(actor, newEntry(actor, event)) === "mustStore") await request(actor, event, route);
}

/** Passes one of the rules' own messages to an actor of this user's. It costs no write if nothing comes of it. */
export async function tell<Args extends object>(
  actor: Actor5e,
  message: Message<Args>,
  args: NoInfer<Args>,
  route: Route = {},
): Promise<void> {
  await report(actor, told(message, actor.uuid, args), route);
}

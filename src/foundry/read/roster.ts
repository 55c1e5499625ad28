/** Who is worth looking at, so that nothing after start-up has to search the world. */

import { PARTY } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { findActor, ID, isCreature, world, type Actor5e } from "../host.ts";
import { isMarked, isSelf, readInbox } from "./flags.ts";

const marked = new Set<string>();
/** Actors whose inboxes hold entries for somebody else. */
const carriers = new Set<string>();

export const lettersOn = (actor: Actor5e): Entry[] => readInbox(actor).filter(({ to }) => !isSelf(actor, to));

/** Notes how an actor stands after a write. Returns whether the module has any business with it. */
export function enrol(actor: Actor5e): boolean {
  const wanted = isMarked(actor);
  marked[wanted ? "add" : "delete"](actor.uuid);
  carriers[wanted && lettersOn(actor).length ? "add" : "delete"](actor.uuid);
  return wanted;
}

function living(uuids: Set<string>): Actor5e[] {
  return [...uuids].flatMap((uuid) => findActor(uuid) ?? (uuids.delete(uuid), []));
}

export const markedActors = (): Actor5e[] => living(marked);

/** The players' characters. This searches the world, so it is for windows and commands. */
export const partyActors = (): Actor5e[] =>
  world().actors.contents.filter((actor) => isCreature(actor) && actor.type === "character" && actor.hasPlayerOwner);

export const carrierActors = (): Actor5e[] => living(carriers);

export const lettersTo = (address: string): Entry[] =>
  carrierActors().flatMap((carrier) => lettersOn(carrier).filter(({ to }) => to === address));

export const lettersToParty = (): Entry[] => lettersTo(PARTY);

/** Every world actor, and that of each unlinked token whose own data has one of these keys. Other tokens' actors stay unbuilt. */
function actorsWith(...keys: string[]): Actor5e[] {
  const tokens = world().scenes.contents.flatMap((scene) => scene.tokens.contents);
  const pattern = new RegExp(`"(${keys.join("|")})"`);
  const own = tokens.filter((token) => !token.actorLink && pattern.test(JSON.stringify(token._source.delta ?? {})));
  return [...world().actors, ...own.flatMap((token) => token.actor ?? [])];
}

/** All that could hold data of ours. */
export const everyActor = (): Actor5e[] => actorsWith(ID);

/** Those, and all whose hit points or statuses could call for a penalty. */
export const everyAilingActor = (): Actor5e[] => actorsWith(ID, "hp", "statuses");

export const enrolWorld = (): void => everyActor().filter(isCreature).forEach(enrol);

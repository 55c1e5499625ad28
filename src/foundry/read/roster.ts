/**
 * Keeps track of the actors on which the module has stored something, so that nothing after start-up has to search the
 * world.
 */

import { PARTY } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { byId, unique } from "../../rules/engine/lists.ts";
import { findActor, ID, isCreature, world, type Actor5e } from "../host/documents.ts";
import { isMarked, isSelf, readInbox } from "./flags.ts";
import { currentForm, isSetAside, noteForm } from "./forms.ts";

const marked = new Set<string>();
/** The UUIDs of the actors whose inboxes hold entries for somebody else. */
const carriers = new Set<string>();

/** The entries in this actor's inbox that are for another creature, or for the party. */
export const requestsOn = (actor: Actor5e): Entry[] => readInbox(actor).filter(({ to }) => !isSelf(actor, to));

/** Updates the lists after a write to an actor. Returns whether the module has stored anything on it. */
export function enrol(actor: Actor5e): boolean {
  noteForm(actor);
  const wanted = isMarked(actor);
  marked[wanted ? "add" : "delete"](actor.uuid);
  carriers[wanted && requestsOn(actor).length ? "add" : "delete"](actor.uuid);
  return wanted;
}

/** The actors with these UUIDs. Those that have been deleted are dropped from the set. */
function living(uuids: Set<string>): Actor5e[] {
  return [...uuids].flatMap((uuid) => findActor(uuid) ?? (uuids.delete(uuid), []));
}

export const markedActors = (): Actor5e[] => living(marked).filter((actor) => !isSetAside(actor));

/** Whether the actor has a friendly, visible token on the active scene. */
const standsWithParty = (actor: Actor5e) =>
  actor
    .getDependentTokens({ linked: true })
    .some(({ parent, hidden, _source }) => parent?.active && !hidden && _source.disposition > 0);

/**
 * The players' characters, the members of dnd5e's primary party, and the GM's own characters who stand with them, each
 * in its current form. This searches the world, so it is for windows and commands.
 */
export function partyActors(): Actor5e[] {
  const members = world().actors.party?.system.members?.map(({ actor }) => actor) ?? [];
  const characters = world().actors.contents.filter(
    (actor) => actor.type === "character" && (actor.hasPlayerOwner || standsWithParty(actor)),
  );
  const forms = [...characters, ...members].filter(isCreature).map(currentForm);
  return unique(forms).filter((actor) => !isSetAside(actor));
}

export const carrierActors = (): Actor5e[] => living(carriers);

/**
 * The entries that other actors hold for this address. A new form starts with a copy of its original's inbox, so an
 * entry can lie in two places, but it is listed once.
 */
export function requestsTo(address: string): Entry[] {
  const requests = carrierActors().flatMap((carrier) => requestsOn(carrier).filter(({ to }) => to === address));
  const addressee = requests.length ? findActor(address) : undefined;
  const all = [...(addressee ? readInbox(addressee) : []), ...requests];
  return requests.filter((request) => byId(all, request.id) === request);
}

export const requestsToParty = (): Entry[] => requestsTo(PARTY);

/** Every world actor, and that of each unlinked token whose own data has one of these keys. Other tokens' actors stay unbuilt. */
function actorsWith(...keys: string[]): Actor5e[] {
  const tokens = world().scenes.contents.flatMap((scene) => scene.tokens.contents);
  const pattern = new RegExp(`"(${keys.join("|")})"`);
  const own = tokens.filter((token) => !token.actorLink && pattern.test(JSON.stringify(token._source.delta ?? {})));
  return [...world().actors, ...own.flatMap((token) => token.actor ?? [])];
}

/** Every actor that could hold data of ours. */
export const everyActor = (): Actor5e[] => actorsWith(ID);

/** Every actor that could hold data of ours, or whose hit points or statuses could call for a penalty. */
export const everyAilingActor = (): Actor5e[] => actorsWith(ID, "hp", "statuses");

export const enrolWorld = (): void => everyActor().filter(isCreature).forEach(enrol);

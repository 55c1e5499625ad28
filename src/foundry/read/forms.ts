/**
 * Says which actor a creature lives in now. dnd5e transforms a linked actor by making a new one, and reverts an
 * unlinked token by replacing it, so one creature can have had several UUIDs. The rules decide only for its current
 * form.
 */

import * as v from "valibot";
import { isRecord } from "../../rules/engine/lists.ts";
import { readSlice, slice } from "../../rules/engine/slices.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { findActor, ID, world, type Actor5e, type Combatant5e } from "../host/documents.ts";

export const formsSlice = slice(
  {
    /** On an original, the ids of the forms that it has come back from. dnd5e retires them only afterwards. */
    ended: v.array(v.string()),
    /** On a token, the UUIDs that its actor had before it reverted. */
    replaces: v.array(v.string()),
    /** On a duplicate of a form, how many of dnd5e's earlier actors belong to the creature that it was copied from. */
    copiedAfter: v.nullable(v.number()),
  },
  () => ({ ended: [], replaces: [], copiedAfter: null }),
);

export function readForms({ _source }: Actor5e) {
  const flags = _source.flags[ID];
  return readSlice(formsSlice, isRecord(flags) ? flags.forms : undefined).value;
}

interface Transformation {
  isPolymorphed?: boolean;
  originalActor?: string;
  previousActorIds?: string[];
  transformOptions?: { keep?: string[] };
}

/** dnd5e's flags as they are stored. It changes the prepared ones while it transforms an actor again. */
export const transformationOf = ({ _source }: Actor5e): Transformation => _source.flags.dnd5e ?? {};

/** The ids of the world actors that this form has been, from its original onwards. */
export function earlierIds(actor: Actor5e): string[] {
  const { isPolymorphed, previousActorIds = [] } = transformationOf(actor);
  return isPolymorphed && !actor.isToken ? previousActorIds.slice(readForms(actor).copiedAfter ?? 0) : [];
}

/** The UUIDs that this creature has had before. */
export const earlierUuids = (actor: Actor5e): string[] =>
  actor.isToken ? readForms(actor).replaces : earlierIds(actor).map((id) => `Actor.${id}`);

/** Whether the actor is a form that its creature has come back from. dnd5e keeps those when a player reverts. */
export function isDiscarded(actor: Actor5e): boolean {
  const { isPolymorphed, originalActor } = transformationOf(actor);
  const original = originalActor && !actor.isToken ? world().actors.get(originalActor) : undefined;
  if (!original || original.id === actor.id) return false;
  return isPolymorphed ? readForms(original).ended.includes(actor.id) : readForms(actor).copiedAfter === null;
}

/** The UUID that each earlier form has given way to. It is worked out again after any write to a form. */
let successors: Map<string, string> | undefined;

/** The UUID that each unlinked token's earlier actor has given way to, as far as those actors have been read. */
const replacements = new Map<string, string>();

/** Keeps the two maps above up to date after a write to an actor. */
export function noteForm(actor: Actor5e): void {
  if (actor.isToken) for (const uuid of earlierUuids(actor)) replacements.set(uuid, actor.uuid);
  else if (transformationOf(actor).originalActor || readForms(actor).ended.length) successors = undefined;
}

function findSuccessors(): Map<string, string> {
  const forms = world().actors.contents.filter((actor) => earlierIds(actor).length && !isDiscarded(actor));
  forms.sort((a, b) => earlierIds(a).length - earlierIds(b).length);
  const latest = new Map(forms.map((form) => [earlierIds(form)[0], form.uuid]));
  return new Map(
    forms.flatMap((form) => {
      const current = latest.get(earlierIds(form)[0]) ?? form.uuid;
      return [...earlierUuids(form), form.uuid].map((uuid) => [uuid, current] as const);
    }),
  );
}

const successorOf = (uuid: string) => (successors ??= findSuccessors()).get(uuid) ?? uuid;

const WORLD_ACTOR = "Actor.";

/** The present UUID of the creature that once had this one. It resolves no UUID, which is slow. */
export function currentUuid(uuid: string): string {
  if (!uuid.startsWith(WORLD_ACTOR)) return replacements.get(uuid) ?? uuid;
  const actor = world().actors.get(uuid.slice(WORLD_ACTOR.length));
  return successorOf(actor && isDiscarded(actor) ? WORLD_ACTOR + transformationOf(actor).originalActor : uuid);
}

/** The actor that this creature lives in now, which is the same one unless it has changed form. */
export function currentForm(actor: Actor5e): Actor5e {
  const uuid = currentUuid(actor.uuid);
  return (uuid !== actor.uuid && findActor(uuid)) || actor;
}

/**
 * Whether the actor is a discarded form, or its creature is living in a later one. Nothing is decided for such an
 * actor.
 */
export const isSetAside = (actor: Actor5e): boolean => isDiscarded(actor) || successorOf(actor.uuid) !== actor.uuid;

/** The actor to which a request about this one must go. It throws a Refusal for a discarded form. */
export function requireForm(actor: Actor5e): Actor5e {
  if (isDiscarded(actor)) throw new Refusal(t("forms.discarded", { name: actor.name }));
  return currentForm(actor);
}

/**
 * Returns the test of whether a combatant is this creature. dnd5e moves tokens some writes after it changes the form,
 * and only on one scene. Until then the combatant is still the creature's other form, which must not end its combat.
 */
export function combatantTest(actor: Actor5e): (combatant: Combatant5e) => boolean {
  const earlier = earlierUuids(actor);
  if (!earlier.length && !readForms(actor).ended.length) return (combatant) => combatant.actor === actor;
  return (combatant) => {
    const wasItsToken = earlier.some((uuid) => uuid.includes(`.Token.${combatant.tokenId}.`));
    return wasItsToken || (!!combatant.actor && currentForm(combatant.actor) === actor);
  };
}

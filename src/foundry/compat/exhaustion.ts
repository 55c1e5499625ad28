/**
 * Reads and sets a creature's level of exhaustion. Both versions of dnd5e store it on the actor and then copy it to an
 * effect, in a second write that they do not wait for. dnd5e 5 keeps the actor's number true. dnd5e 6 trusts only the
 * effect, and moves it by the difference between the new number and the effect's level.
 */

import { listen } from "../host/hooks.ts";
import type { Actor5e, Data, Effect5e } from "../host/documents.ts";
import { isV6 } from "./versions.ts";

const PATH = "system.attributes.exhaustion";
const EFFECT = "dnd5eexhaustion0";

/** Milliseconds to wait for the effect. It never comes if the client that owes it drops out. */
const PATIENCE = 5000;

/** By actor, the levels that dnd5e 6 has been given and has not yet copied to the effect. */
const underWay = new Map<string, { level: number; copied: Promise<void>; finish(): void }>();

const levelOnEffect = (actor: Actor5e): number => actor.system.attributes.exhaustion ?? 0;

function highestLevel(): number {
  const levels = foundry.utils.getProperty(CONFIG, "DND5E.conditionTypes.exhaustion.levels");
  return typeof levels === "number" ? levels : Infinity;
}

export const exhaustionOf = (actor: Actor5e): number =>
  isV6()
    ? (underWay.get(actor.uuid)?.level ?? levelOnEffect(actor))
    : (actor._source.system.attributes.exhaustion ?? 0);

/**
 * Sets the level, and waits for dnd5e's effect. Setting the same level again restores an effect that a client left
 * unwritten.
 */
export async function setExhaustion(actor: Actor5e, level: number): Promise<void> {
  await underWay.get(actor.uuid)?.copied;
  if (exhaustionOf(actor) === level && levelOnEffect(actor) === level) return;
  await actor.update({ [PATH]: level }, { diff: false });
  await underWay.get(actor.uuid)?.copied;
}

function expectEffect(actor: Actor5e, changed: Data): void {
  const stored = foundry.utils.getProperty(changed, PATH);
  if (typeof stored !== "number" || actor.system.traits.ci.value.has("exhaustion")) return;
  const level = Math.min(stored, highestLevel());
  underWay.get(actor.uuid)?.finish();
  if (level === levelOnEffect(actor)) return;
  let resolve = () => {};
  const copied = new Promise<void>((done) => (resolve = done));
  const timer = setTimeout(finish, PATIENCE);
  function finish(): void {
    clearTimeout(timer);
    underWay.delete(actor.uuid);
    resolve();
  }
  underWay.set(actor.uuid, { level, copied, finish });
}

function noteEffect({ id, parent }: Effect5e): void {
  if (id === EFFECT && parent) underWay.get(parent.uuid)?.finish();
}

/** Keeps track, on every client, of the levels that dnd5e 6 has yet to copy. */
export function watchExhaustion(): void {
  if (!isV6()) return;
  listen("updateActor", expectEffect);
  listen(["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"], (...[effect]) => noteEffect(effect));
}

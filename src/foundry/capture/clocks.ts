/**
 * Keeps the time left on a creature's injuries and other timers when it is moved to another world. Foundry has no hook
 * for an export, and records no world time in one. So each client notes the world time in its local copy of our flags,
 * which costs no write. Export Data, compendiums and Adventures all copy from there. When an actor arrives with another
 * time, its timers are shifted to this world's clock.
 */

import { journeySlice } from "../../rules/campaign/travel/journey.ts";
import { onClock, type Nested } from "../../rules/engine/clock.ts";
import { journalOnClock } from "../../rules/engine/copies.ts";
import { journalSlice } from "../../rules/engine/journal.ts";
import { isRecord, same } from "../../rules/engine/lists.ts";
import { readSlice, writeSlice, type Slice } from "../../rules/engine/slices.ts";
import { RULES } from "../../rules/registry.ts";
import { listen, type Changed, type WriteOptions } from "../host/hooks.ts";
import { findActor, ID, world, type Actor5e, type Collection, type Data, type Token5e } from "../host/documents.ts";
import { isAuthority } from "../authority/permissions.ts";
import { enqueue } from "../authority/queue.ts";

interface Scene {
  tokens: Collection<Token5e>;
}

declare module "../host/hooks.ts" {
  interface HostHooks {
    preCreateActor: Changed<Actor5e>;
    preCreateToken: Changed<Token5e>;
    preCreateScene: [scene: Scene];
    createScene: [scene: Scene];
    updateScene: Changed<Scene>;
  }
}

/** The stored data of a world actor, or of the part of an unlinked token's actor that is the token's own. */
type Source = { flags?: unknown } | null | undefined;

function flagsIn(source: Source): Data | undefined {
  const flags = isRecord(source?.flags) && source.flags[ID];
  return isRecord(flags) ? flags : undefined;
}

function noteTime(source: Source): void {
  const flags = flagsIn(source);
  if (flags) flags.clock = game.time.worldTime;
}

function noteOnToken(token: Token5e): void {
  if (token.actorLink || !flagsIn(token._source.delta)) return;
  noteTime(token._source.delta);
  noteTime(token.actor?._source);
}

const noteOnActor = (actor: Actor5e) => (actor.token ? noteOnToken(actor.token) : noteTime(actor._source));

function noteEverywhere(): void {
  for (const actor of world().actors) noteOnActor(actor);
  for (const scene of world().scenes) scene.tokens.contents.forEach(noteOnToken);
}

/**
 * The world time at which the data left its world. An export from the first release has no `clock`, so its latest
 * record stands in, but only if the actor that it came from is not in this world.
 */
function timeOfLeaving(flags: Data, uuid: string): number | undefined {
  if (typeof flags.clock === "number") return flags.clock;
  const { actor, records } = readSlice(journalSlice, flags.journal).value;
  const hasMoved = records.length > 0 && actor !== uuid && !findActor(actor);
  return hasMoved ? Math.max(...records.map(({ at }) => at)) : undefined;
}

/** The flags of an arriving actor that must change to fit this world's clock. Unreadable ones are left alone. */
function movedFlags(source: Source, { uuid, type }: { uuid: string; type: string }): Data | undefined {
  const flags = flagsIn(source);
  const [from, to] = [flags && timeOfLeaving(flags, uuid), game.time.worldTime];
  if (!flags || from === undefined || from === to) return undefined;
  const moved: Data = { clock: to };
  const slices: readonly { id: string; state?: Slice<object> }[] =
    type === "group" ? [{ id: "travel", state: journeySlice }] : RULES;
  for (const { id, state: slice } of slices) {
    if (!slice) continue;
    const { value, fault } = readSlice(slice, flags[id]);
    const shifted = onClock(slice.schema as Nested, value, { from, to });
    if (flags[id] && !fault && !same(value, shifted)) moved[id] = writeSlice(slice, shifted);
  }
  const { value, fault } = readSlice(journalSlice, flags.journal);
  // The actor's cards are not in this world's chat log, so it counts as a copy even if it keeps its id.
  const journal = { ...journalOnClock(RULES, value, { from, to }), actor: "" };
  if (flags.journal && !fault) moved.journal = writeSlice(journalSlice, journal);
  return moved;
}

function moveToken(token: Token5e): void {
  const moved = !token.actorLink && movedFlags(token._source.delta, token);
  if (moved) token.updateSource({ delta: { flags: { [ID]: moved } } });
}

/** Import Data, and an Adventure that is imported again, replace a document with an update that is not recursive. */
function moveReplaced(
  actor: Actor5e | null,
  source: Source,
  { recursive }: WriteOptions,
): Promise<unknown> | undefined {
  const moved = actor && recursive === false && isAuthority(actor) && movedFlags(source, actor);
  return moved ? enqueue(() => actor.update({ flags: { [ID]: moved } }, { diff: false })) : undefined;
}

/** These listeners must come before those that decide, or an arrival's deadlines would be judged before they are moved. */
export function watchClocks(): void {
  listen(["ready", "updateWorldTime"], noteEverywhere);
  listen("preCreateActor", (actor, _, options) => {
    const moved = !options.openWoundsForm && movedFlags(actor._source, actor);
    if (moved) actor.updateSource({ flags: { [ID]: moved } });
  });
  listen("preCreateToken", moveToken);
  listen("preCreateScene", ({ tokens }) => tokens.contents.forEach(moveToken));
  listen("createActor", noteOnActor);
  listen("createToken", noteOnToken);
  listen("createScene", ({ tokens }) => tokens.contents.forEach(noteOnToken));
  listen("updateActor", (actor, changed, options) => {
    const moving = moveReplaced(actor, changed, options);
    noteOnActor(actor);
    return moving;
  });
  listen("updateScene", ({ tokens }, changed, options) => {
    if (!changed.tokens) return undefined;
    const unlinked = tokens.contents.filter((token) => !token.actorLink && flagsIn(token._source.delta));
    const moving = unlinked.map((token) => moveReplaced(token.actor, token._source.delta, options));
    unlinked.forEach(noteOnToken);
    return Promise.all(moving.flatMap((each) => each ?? []));
  });
}

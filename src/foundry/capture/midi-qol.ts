/** Tells apart the ways in which midi-qol applies damage: by itself, by the buttons on its card, and with a multiplier. */

import { same } from "../../rules/engine/lists.ts";
import { listen, type DamageOptions, type HostHooks } from "../host/hooks.ts";
import { HP, type Actor5e, type Data } from "../host/documents.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { recentMessages } from "../read/strikes.ts";
import { noteOn, wasStored, type DamageNote } from "./damage-note.ts";

declare module "../host/hooks.ts" {
  interface HostHooks {
    "dnd5e.preCalculateDamage": HostHooks["dnd5e.calculateDamage"];
  }
}

type Damages = HostHooks["dnd5e.calculateDamage"][1];

/** What midi-qol's damage card stores under its own flag. */
interface Card {
  actorUuid?: string;
  undoDamage?: { actorUuid: string; damageDetail?: Damages; calcDamageOptions?: DamageOptions }[];
}

/** Maps the options of a multiplier on midi-qol's card to the options with which that damage was first worked out. */
const originals = new WeakMap<DamageOptions, DamageOptions>();

/**
 * Finds where damage came from when a multiplier on midi-qol's card applies it. That passes the raw damage to dnd5e
 * with no source, so this looks for the latest card that holds the same damage for the same actor.
 */
export function traceMultipliers(): void {
  listen("dnd5e.preCalculateDamage", (actor, damages, options) => {
    if (options.midi || !options.midiVitalityHandled) return;
    const rows = recentMessages().flatMap(({ flags }) => {
      const { actorUuid: sourceActorUuid, undoDamage = [] }: Card = flags["midi-qol"] ?? {};
      return undoDamage.flatMap((row) => (row.actorUuid === actor.uuid ? { ...row, sourceActorUuid } : []));
    });
    const listed = (key: "type" | "value", list: Damages = []) =>
      list.flatMap((each) => (each.type === "vitality" || each.type === "maximum" ? [] : [each[key]]));
    const matching = (key: "type" | "value", some: typeof rows) =>
      some.filter(({ damageDetail }) => same(listed(key, damageDetail), listed(key, damages)));
    // midi-qol's own listener may already have taken damage reduction off the values.
    const alike = matching("type", rows);
    const { calcDamageOptions, sourceActorUuid } = matching("value", alike).at(-1) ?? alike.at(-1) ?? {};
    if (calcDamageOptions)
      originals.set(options, { midi: { ...(sourceActorUuid && { sourceActorUuid }), ...calcDamageOptions.midi } });
  });
}

/** The options that say where this damage came from. */
export const originalOptions = (options: DamageOptions): DamageOptions => originals.get(options) ?? options;

/**
 * Works out what a button on midi-qol's card does, or returns nothing if no button was pressed. `amount` is above 0 for
 * damage and below 0 for healing. Undo and Apply both write stored totals and pass the same amount, so only the
 * direction of the write tells them apart. `landed` says whether this card's damage or healing is on the actor now.
 */
export function buttonPressed(actor: Actor5e, amount: number, updates: Data, options: DamageOptions, landed: boolean) {
  const note = options.midi && noteOn(options);
  if (!note || (!wasStored(options) && amount * note.amount >= 0)) return undefined;
  const { hp } = actor.system.attributes;
  const after = (key: "value" | "temp") => Number(updates[`${HP}.${key}`] ?? hp[key] ?? 0);
  const lost = hp.value + (hp.temp ?? 0) - after("value") - after("temp");
  // Damage at 0 hit points and healing at the maximum move nothing, either way.
  const forward = lost ? lost * note.amount > 0 : !amount && !landed;
  if (forward) return { undoes: false, amount: amountOf(note, lost, !after("value") || `${HP}.tempmax` in updates) };
  return { undoes: landed && (!!lost || !amount), amount: 0 };
}

/** The hit points lost show the damage, unless it went past 0 or a lower maximum took some of them too. */
const amountOf = (note: DamageNote, lost: number, unclear: boolean) =>
  unclear || note.amount < 0 ? note.amount : lost;

/** Stops midi-qol from failing death saves for damage at 0 hit points, while a dying rule handles that itself. */
export function keepDeathSaves(actor: Actor5e, updates: Data, options: DamageOptions): void {
  if (!options.midi || !("system.attributes.death.failure" in updates) || !isConcerned(actor)) return;
  if (subjectOf(actor).fact("conscious") !== undefined) delete updates["system.attributes.death.failure"];
}

/** Decides what a change of hit points means: a hit, healing, or the taking back of either. */

import {
  fromCard,
  joinAttack,
  lastAttack,
  lastTyped,
  standUp,
  takeOff,
  type Line,
  type Revision,
} from "../../rules/core/hit-log.ts";
import type { Healing, Hit, Incoming } from "../../rules/engine/events.ts";
import { freshFall } from "../../rules/engine/take-back.ts";
import type { DamageOptions } from "../host/hooks.ts";
import { HP, type Actor5e, type Data, type Message5e } from "../host/documents.ts";
import { hasFormHp, readCreature } from "../read/creature.ts";
import { readJournal } from "../read/flags.ts";
import { readHitLog } from "../read/hit-log.ts";
import { lessensHit, preventsFall } from "../read/magical-healing.ts";
import { attackOf, isCarried, strikeOn } from "../read/strikes.ts";
import { whenFor } from "../read/whose-turn.ts";
import { noteOn } from "./damage-note.ts";
import { heal, maximumGained } from "./healing.ts";
import { buttonPressed, originalOptions } from "./midi-qol.ts";
import { isNonlethal } from "./nonlethal.ts";
import { blowFrom, healingFrom, messageOf } from "./source.ts";

/** What is to be recorded about a change of hit points. It is plain JSON. */
export interface Meaning {
  events?: Incoming[];
  /** Events with the same key share a chat card. */
  card?: string | undefined;
  /** New damage or healing, for the hit log and as the last of the events. */
  line?: Line;
  /** The whole new hit log. It is set only when something in the log has been taken back. */
  log?: Line[];
}

const mundane = (amount: number): Healing => ({ amount, magical: false, spell: null });

/** The meaning of damage or healing that dnd5e is about to apply. It corrects `updates` where the rules say otherwise. */
export function meaningOfDamage(actor: Actor5e, given: number, updates: Data, options: DamageOptions): Meaning {
  const origin = originalOptions(options);
  const [note, message, log] = [noteOn(options), messageOf(origin), readHitLog(actor)];
  const card = message?.id ?? (origin.midi && noteOn(origin)?.id);
  const landed = fromCard(log, card, note && note.amount < 0 ? "healed" : "hit");
  const button = buttonPressed(actor, given, updates, options, landed.length > 0);
  if (button?.undoes) return { ...withdrawal(log, takeOff(log, landed, Infinity)), card };
  const amount = button?.amount ?? given;

  if (amount && !note?.heals && isNonlethal(options)) {
    const { hp } = actor.system.attributes;
    Object.assign(updates, { [`${HP}.value`]: hp.value, [`${HP}.temp`]: hp.temp ?? 0 });
    return { events: [amount > 0 ? { type: "nonlethal", amount } : { type: "healed", ...mundane(-amount) }], card };
  }
  // Applying a card the other way round takes back what that card did.
  const backwards = note?.heals ? amount > 0 : amount < 0;
  const reversed = backwards && takeOff(log, fromCard(log, card, amount > 0 ? "healed" : "hit"), Math.abs(amount));
  if (reversed) return { ...restore(actor, updates, log, reversed), card };

  const typed = options.isDelta === false;
  if (amount < 0) {
    // Damage that is reversed on someone who never took it heals, but not as its spell or item would.
    const heals = note?.heals && (note.amount < 0 || message?.getAssociatedActivity()?.type === "heal");
    const rise = meaningOfRise(actor, -amount, updates, { message: heals ? message : undefined, typed });
    return { ...rise, card, ...(rise.line && heals && { line: { ...rise.line, card } }) };
  }
  const strike = strikeOn(attackOf(message));
  // An attack that gives up damage for a rider has the rider even if no damage is left.
  if (!amount && (button || !strike?.riders.length || note?.stopped)) return {};
  const pierces = isCarried(strike, "pastTempHp");
  if (pierces) {
    const { hp } = actor.system.attributes;
    Object.assign(updates, { [`${HP}.value`]: Math.max(0, hp.value - amount), [`${HP}.temp`]: hp.temp ?? 0 });
  }
  return { card, line: hitLine(actor, amount, note?.parts ?? [], origin, { card, pierces, typed }) };
}

/** The meaning of hit points written directly, by a sheet or a macro. The total stays as it was typed. */
export function meaningOfEdit(actor: Actor5e, value: number): Meaning {
  const lost = actor.system.attributes.hp.value - value;
  if (lost > 0) return { line: hitLine(actor, lost, [], {}, { pierces: true, typed: true }) };
  return lost ? meaningOfRise(actor, -lost, undefined, { typed: true }) : {};
}

/**
 * The meaning of a rise in hit points. It is healing, unless it prevents a fall, corrects mistyped damage or lessens
 * the last hit. Without `updates`, the total was typed and no rule may limit it.
 */
function meaningOfRise(
  actor: Actor5e,
  amount: number,
  updates: Data | undefined,
  { message, typed }: { message?: Message5e | undefined; typed: boolean },
): Meaning {
  const [log, when, item] = [readHitLog(actor), whenFor(actor, message), message?.getAssociatedItem()];
  const { hp, death } = actor.system.attributes;

  if (!hp.value && (item ? preventsFall(item) : amount === 1)) {
    const [stood, up] = [standUp(log, when, amount), { type: "healed" as const, ...mundane(amount) }];
    if (stood) return withdrawal(log, stood, true, [up]);
    if (freshFall(readJournal(actor), when.time))
      return { events: [{ type: "hitWithdrawn", before: [], after: [], fall: true }, up], log };
  }
  const mistyped = typed ? lastTyped(log, when) : [];
  const corrected = mistyped.every(({ event }) => event.amount >= amount) && takeOff(log, mistyped, amount);
  if (corrected) return withdrawal(log, corrected, true);
  const reacts = item && lessensHit(item, message?.getAssociatedActivity()?.activation?.type);
  const lessened = reacts && takeOff(log, lastAttack(log, when), amount);
  if (lessened && updates) return restore(actor, updates, log, lessened);

  const offered = reacts ? mundane(amount) : healingFrom(actor, amount, message);
  const healing = updates ? heal(actor, offered, updates) : { type: "healed" as const, ...offered };
  const moved = updates ? Number(updates[`${HP}.value`]) - hp.value : amount;
  const saves = !hp.value && death && { saves: { success: death.success, failure: death.failure } };
  return { line: { ...asItStands(actor), event: { ...healing, id: foundry.utils.randomID() }, moved, ...saves } };
}

function asItStands(actor: Actor5e) {
  const { value, temp, effectiveMax } = actor.system.attributes.hp;
  return { when: whenFor(actor), hp: value, temp: temp ?? 0, max: effectiveMax };
}

/** A new line of the hit log, with the event for the hit. */
function hitLine(
  actor: Actor5e,
  dealt: number,
  parts: Hit["parts"],
  options: DamageOptions,
  more: Partial<Line>,
): Line {
  const [id, now] = [foundry.utils.randomID(), asItStands(actor)];
  const { facts, ...origin } = blowFrom(actor, options, more.card ?? id);
  // A form that ends at 0 hit points does not fall, and what is left over is dealt to the true body separately.
  const form = hasFormHp(actor);
  const amount = form ? Math.min(dealt, now.hp + now.temp) : dealt;
  const hit = { type: "hit" as const, id, amount, soaked: 0, dropped: false, parts, ...facts };
  const event = joinAttack(readHitLog(actor), hit, { ...origin, when: now.when });
  return {
    ...now,
    ...more,
    event: { ...event, critical: event.critical && amount > 0 },
    by: origin.by,
    ...(form && { floor: 0 }),
  };
}

/** The meaning of taking something back. With `ifOpen`, a consequence that has already been rolled for stays. */
function withdrawal(log: Line[], revision: Revision | undefined, ifOpen = false, then: Incoming[] = []): Meaning {
  if (!revision) return {};
  const [before, after] = [log.map(({ event }) => event), revision.log.map(({ event }) => event)];
  return { events: [{ type: "hitWithdrawn", before, after, ifOpen }, ...then], log: revision.log };
}

/**
 * Sets hit points to what they would be had the withdrawn hit or healing never landed. No rule limits this, since it is
 * not healing.
 */
function restore(actor: Actor5e, updates: Data, log: Line[], revision: Revision): Meaning {
  const { vitals, maxHp } = readCreature(actor);
  const value = Math.max(0, Math.min(vitals.hp + revision.hp, maxHp + maximumGained(actor, updates)));
  Object.assign(updates, { [`${HP}.value`]: value, [`${HP}.temp`]: Math.max(0, vitals.tempHp + revision.temp) });
  const saves = log.findLast((line) => line.saves)?.saves;
  if (saves && vitals.hp && !value)
    for (const [name, count] of Object.entries(saves)) updates[`system.attributes.death.${name}`] = count;
  return withdrawal(log, revision);
}

/**
 * Finds writes to hit points that crossed on their way to the server, by replaying each as a change and not as a total.
 * `read/hit-points.ts` explains the problem and holds the result.
 */

import { CROSSED } from "../../rules/core/body.ts";
import type { Hit } from "../../rules/engine/events.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { clamp, same } from "../../rules/engine/lists.ts";
import { told } from "../../rules/engine/messages.ts";
import { noteTarget } from "../authority/bursts.ts";
import { schedule } from "../authority/schedule.ts";
import { listen, type Totals, type WriteOptions } from "../host/hooks.ts";
import { HP, ID, isCreature, recordAt, type Actor5e, type Data } from "../host/documents.ts";
import { readInbox, readJournal } from "../read/flags.ts";
import { ledgers, storedOn, totalsIn, type Ledger } from "../read/hit-points.ts";
import { isAnyRuleOn } from "../settings/store.ts";
import { newEntry } from "../write/entries.ts";

/** Milliseconds within which two writes can have crossed. */
const WINDOW = 10_000;

/** One write, as its writer saw it. */
interface Write {
  /** Set if the write adds to or takes from hit points. A write without an id sets a total, which stands as it is. */
  id: string | undefined;
  from: Totals;
  /** The maximum that its writer saw, above which dnd5e hides what is stored. */
  maximum: number;
  /** The totals that the write stored. One that it left alone is missing. */
  to: Partial<Totals>;
  /** On a write of ours, the most hit points that the creature can hold. What lies above is lost, but is no damage. */
  cap?: number;
  /** Whether the write gives back hit points that were taken. Those may lie above a weakened maximum. */
  restores: boolean;
  hit: Ledger["hit"];
}

function readWrite(actor: Actor5e, changed: Data, options: WriteOptions): Write | undefined {
  const own = options[ID]?.change;
  const [seen, change, stored] = [options.dnd5e?.hp, options.openWoundsChange, storedOn(actor)];
  const maximum = seen?.effectiveMax ?? Infinity;
  if (own) return { ...own, maximum, restores: true, hit: undefined };
  const touches = (key: string) => foundry.utils.getProperty(changed, `${HP}.${key}`) !== undefined;
  if (!seen || !(change || touches("value") || touches("temp"))) return undefined;
  const arrived = recordAt(changed, `flags.${ID}.inbox`);
  const entry = readInbox(actor).find(({ id, event }) => arrived[id] && event.type === "hit");
  const event = entry?.event ?? change?.event;
  return {
    id: change?.id,
    from: totalsIn(seen),
    maximum,
    to: { ...(touches("value") && { hp: stored.hp }), ...(touches("temp") && { tempHp: stored.tempHp }) },
    restores: event?.type === "hitWithdrawn",
    hit: event?.type === "hit" ? { event, entry: entry?.id } : undefined,
  };
}

/**
 * Applies a write's change to the true totals. Damage is taken from the temporary hit points that are really left, and
 * a cap that the writer had not seen is applied afterwards.
 */
function replay({ from, to, hit, cap = Infinity }: Write, before: Totals, maximum: number, ledger: Ledger): Totals {
  const change = (to.hp ?? from.hp) - Math.min(from.hp, cap) - (hit?.event.past ?? 0);
  const tempChange = (to.tempHp ?? from.tempHp) - from.tempHp;
  const temp = tempChange > 0 ? Math.max(before.tempHp, from.tempHp + tempChange) : before.tempHp + tempChange;
  const unseen = ledger.capped && from.hp > ledger.capped.cap ? ledger.capped : { cap: Infinity, lost: 0 };
  const hp = Math.min(before.hp, cap) + unseen.lost + change + Math.min(0, temp);
  unseen.lost = Math.max(0, hp - unseen.cap);
  return { hp: clamp(hp, 0, Math.min(unseen.cap, Math.max(before.hp, maximum))), tempHp: Math.max(0, temp) };
}

/** Has the authority store the true totals, and handle a fall to 0 hit points that neither writer saw. */
function reportCrossing(actor: Actor5e, ledger: Ledger, id: string, fell: boolean, cause: Hit | undefined): void {
  const event = told(CROSSED, actor.uuid, { fell, cause });
  ledger.entries.push(newEntry(actor, event, { id: stableId(`crossed.${id}`), by: "" }));
  schedule(actor.uuid);
}

/** Enters a write in the ledger, and reports it if it started from totals that were already out of date. */
function enter(actor: Actor5e, write: Write, ledger: Ledger, repeated: boolean): void {
  const { hp } = actor.system.attributes;
  const [shown, stored, last] = [totalsIn(hp), storedOn(actor), ledger.stored.at(-1) ?? write.from];
  const before = ledger.owed ?? { ...last, hp: Math.min(last.hp, write.maximum) };
  const isStale = !!ledger.owed || ledger.stored.some((earlier) => same(earlier, write.from));
  const { cap = Infinity } = write;
  const after = write.id ? replay(write, before, hp.effectiveMax, ledger) : { ...before, ...write.to };
  if (before.hp > cap) ledger.capped = { cap, lost: before.hp - cap };
  if (!isStale || repeated || same(before, write.from)) {
    // dnd5e hides what lies above the maximum, until the maximum has been lifted to match.
    ledger.owed = write.restores && stored.hp > shown.hp ? stored : undefined;
    return;
  }
  const [claimed, fell] = [write.from.hp > 0 && write.to.hp === 0, before.hp > 0 && after.hp === 0];
  const { event: cause, entry } = write.hit ?? ledger.hit ?? {};
  if (claimed && !fell && entry) ledger.spared.push(entry);
  ledger.owed = same(after, shown) ? undefined : after;
  if (write.id && (ledger.owed || (fell && !claimed))) reportCrossing(actor, ledger, write.id, fell && !claimed, cause);
}

/** The actor's ledger. It starts afresh when no earlier write could still cross with a new one. */
function ledgerFor(actor: Actor5e): Ledger {
  const at = performance.now();
  const known = ledgers.get(actor.uuid);
  const seen = known?.entries.length ? readJournal(actor).seen : [];
  const entries = known?.entries.filter(({ id }) => !seen.includes(id)) ?? [];
  const isRecent = known && (entries.length || at - known.at < WINDOW);
  const ledger = isRecent ? { ...known, at, entries } : { at, stored: [], entries, spared: known?.spared ?? [] };
  ledgers.set(actor.uuid, ledger);
  return ledger;
}

/** How many earlier totals a write can have started from. */
const HISTORY = 20;

export function mendCrossedWrites(): void {
  listen("updateActor", (actor, changed, options, userId) => {
    const write = isCreature(actor) && isAnyRuleOn() && readWrite(actor, changed, options);
    if (!write) return;
    const [ledger, card] = [ledgerFor(actor), options.openWoundsChange?.card];
    // dnd5e applies a card at once to each selected token, and two tokens of one actor are still one creature.
    const applied = JSON.stringify([userId, card, write.from]);
    enter(actor, write, ledger, !!card && ledger.lastApplied === applied);
    ledger.stored = [...ledger.stored, write.from, storedOn(actor)].slice(-HISTORY);
    ledger.lastApplied = applied;
    ledger.hit = write.hit ?? ledger.hit;
    if (options.openWoundsChange) noteTarget(actor.uuid);
  });
}

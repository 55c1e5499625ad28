/** Every route by which hit points change ends in one update. What it means is put into that same update. */

import type { Creature } from "../../rules/engine/creature.ts";
import { restHealing, type Hit, type Incoming } from "../../rules/engine/events.ts";
import { sum } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { listen, type DamageOptions, type HostHooks, type WriteOptions } from "../hooks.ts";
import { HP, ID, isCreature, type Actor5e, type Data } from "../host.ts";
import { notify, notifyOnce } from "../notices.ts";
import { canHoldEntries } from "../read/flags.ts";
import { attackOf, isCarried, strikeOn } from "../read/strikes.ts";
import { tryOut } from "../try-out.ts";
import { newEntry } from "../write/entries.ts";
import { heal, withholdTempHp } from "./healing.ts";
import { isNonlethal } from "./nonlethal.ts";
import { blowFrom, healingFrom, leastOf, messageOf, type Blow } from "./source.ts";
import { exactToll } from "./toll.ts";

const NOT_DAMAGE = ["healing", "temphp", "maximum", "midi-none", "vitality"];

/**
 * Rides on the damage options, as plain JSON because midi-qol sends them between clients. It also hands them to the
 * update, where the module's own id would mark the write as ours.
 */
const CALCULATED = "openWoundsDamage";
interface Calculated {
  parts: Hit["parts"];
  heals: boolean;
  /** Stands for the attack where there is no chat card, so that applying it again is not another one. */
  id?: string;
}

/**
 * Rides on the update from `dnd5e.preApplyDamage` to `preUpdateActor`, which takes it off again. It is a flag because
 * Foundry may drop keys that the actor's schema does not have.
 */
const DRAFT = `flags.${ID}.draft`;
type Draft = { event: Incoming | null; card?: string | undefined };

/** This also runs for every preview in the damage tray, so it only leaves a note for later. */
export function noteDamage(...[, damages, options]: HostHooks["dnd5e.calculateDamage"]): void {
  const parts = damages.filter(({ type = "", value }) => value > 0 && !NOT_DAMAGE.includes(type));
  const heals = damages.some(({ type, value }) => value < 0 && (type === "healing" || !parts.length));
  options[CALCULATED] = {
    parts: parts.map(({ type, value }) => ({ type: type === "none" ? "" : (type ?? ""), value })),
    heals,
    id: foundry.utils.randomID(),
  } satisfies Calculated;
}

export function captureHitPoints(): void {
  listen(["dnd5e.calculateDamage", "midi-qol.dnd5eCalculateDamage"], noteDamage);
  listen("dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    if (isCreature(actor)) updates[DRAFT] = JSON.stringify(interpret(actor, amount, updates, options ?? {}));
  });
  listen("dnd5e.rollHitDie", (rolls, { subject, updates: { actor: updates } }) => {
    if (!isCreature(subject) || updates[`${HP}.value`] === undefined) return;
    const rolled = sum(rolls, ({ total }) => total);
    const healing = { ...restHealing(rolled), least: leastOf(rolled, rolls) };
    updates[DRAFT] = JSON.stringify({ event: heal(subject, healing, updates) } satisfies Draft);
  });
  listen("preUpdateActor", record);
}

function interpret(actor: Actor5e, amount: number, updates: Data, options: DamageOptions): Draft {
  if (!Number.isFinite(amount)) {
    notify(t("error.badAmount", { name: actor.name }));
    return { event: null };
  }
  const { hp } = actor.system.attributes;
  const { parts, heals, id } = (options[CALCULATED] as Calculated | undefined) ?? { parts: [], heals: false };
  const after = (key: "value" | "temp") => Number(updates[`${HP}.${key}`] ?? hp[key] ?? 0);
  const lost = hp.value + (hp.temp ?? 0) - after("value") - after("temp");

  // The buttons on midi-qol's card write stored totals and pass an amount of either sign, so go by the direction.
  if (options.midi) {
    if (heals && !parts.length && (lost > 0 || (!lost && amount > 0))) return { event: null };
    if (parts.length && !heals && lost <= 0 && (lost || amount < 0)) {
      const { card } = blowFrom(actor, options, id);
      return { event: lost ? { type: "hitWithdrawn", before: [], after: [] } : null, card };
    }
    if (amount * lost < 0) amount = lost;
  }

  if (amount > 0 && isNonlethal(options)) {
    Object.assign(updates, { [`${HP}.value`]: hp.value, [`${HP}.temp`]: hp.temp ?? 0 });
    return { event: { type: "nonlethal", amount }, card: messageOf(options)?.id };
  }
  const pierces = amount > 0 && isCarried(strikeOn(attackOf(messageOf(options))), "pastTempHp");
  if (pierces)
    Object.assign(updates, { [`${HP}.value`]: Math.max(0, hp.value - amount), [`${HP}.temp`]: hp.temp ?? 0 });
  if (amount > 0) return hit(amount, pierces ? 0 : Math.min(hp.temp ?? 0, amount), parts, blowFrom(actor, options, id));
  if (amount === 0) return { event: null };
  const { card, ...healing } = healingFrom(-amount, options);
  return { event: heal(actor, healing, updates), card };
}

function hit(amount: number, soaked: number, parts: Hit["parts"], { card, ...blow }: Blow): Draft {
  return { event: { type: "hit", id: foundry.utils.randomID(), amount, soaked, parts, dropped: false, ...blow }, card };
}

/** A plain update: the sheet or a macro. It is damage only if nothing else explains the fall. */
function interpretEdit(actor: Actor5e, changed: Data, options: WriteOptions, value: number): Draft {
  const read = (path: string) => foundry.utils.getProperty(changed, path);
  const stored = actor._source.system.attributes.hp;
  const movesMaximum = (["max", "tempmax"] as const).some((key) => {
    const next = read(`${HP}.${key}`);
    return next !== undefined && (next || 0) !== (stored[key] || 0);
  });
  const changesForm = options.dnd5e?.concentrationCheck === false || read("flags.dnd5e.isPolymorphed") !== undefined;
  const lost = actor.system.attributes.hp.value - value;
  if (!lost || options.isRest || options.isAdvancement || movesMaximum || changesForm) return { event: null };
  return lost > 0
    ? hit(lost, 0, [], blowFrom(actor, {}))
    : { event: { type: "healed", amount: -lost, magical: false, spell: null } };
}

function takeDraft(changed: Data): Draft | undefined {
  const flags = changed.flags as Record<string, Data> | undefined;
  const ours = flags?.[ID];
  if (typeof ours?.draft !== "string") return undefined;
  const draft = JSON.parse(ours.draft) as Draft;
  delete ours.draft;
  if (!Object.keys(ours).length) delete flags![ID];
  if (!Object.keys(flags!).length) delete changed.flags;
  return draft;
}

function record(actor: Actor5e, changed: Data, options: WriteOptions): void {
  const drafted = takeDraft(changed);
  if (!isCreature(actor) || options[ID]) return;
  withholdTempHp(actor, changed);
  const { hp, death } = actor.system.attributes;
  const next = (path: string, now: number) => {
    const value = Number(foundry.utils.getProperty(changed, `system.attributes.${path}`) ?? now);
    return Number.isFinite(value) ? value : now;
  };
  const [typed, failures] = [next("hp.value", hp.value), next("death.failure", death?.failure ?? 0)];
  const drafts = [drafted ?? interpretEdit(actor, changed, options, typed)];
  const value = exactToll(actor, changed, drafts[0]!.event, Math.max(0, typed));
  if (failures >= 3 && death && death.failure < 3) drafts.push({ event: { type: "died", successes: death.success } });

  const asWillBe = ({ vitals }: Creature) =>
    Object.assign(vitals, { hp: Math.min(value, hp.effectiveMax), deathFailures: failures });
  for (const { event, card } of drafts) {
    if (!event) continue;
    if (event.type === "hit") {
      event.dropped = hp.value > 0 && value === 0;
      event.past = value ? 0 : Math.max(0, event.amount - event.soaked - hp.value);
    }
    if (!canHoldEntries(actor)) return notifyOnce(t("error.halted", { name: actor.name }));
    const entry = newEntry(actor, event, { card });
    const verdict = tryOut(actor, entry, asWillBe);
    if (verdict !== "nothing")
      foundry.utils.setProperty(changed, `flags.${ID}.inbox.${entry.id}`, { ...entry, quiet: verdict === "quiet" });
  }
}

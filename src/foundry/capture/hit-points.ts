/**
 * Records hits and healing. Every way of changing hit points ends in one update of the actor, so the event that
 * explains the change is put into the actor's inbox in that same update.
 */

import { hitLogSlice, settled, withLine, type Line } from "../../rules/core/hit-log.ts";
import { restHealing, type Incoming } from "../../rules/engine/events.ts";
import { copy, sum } from "../../rules/engine/lists.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { t } from "../../rules/engine/text.ts";
import { listen, type WriteOptions } from "../host/hooks.ts";
import { HP, ID, isCreature, recordAt, type Actor5e, type Data } from "../host/documents.ts";
import { notify, notifyOnce } from "../host/notices.ts";
import { canHoldEntries } from "../read/flags.ts";
import { readHitLog } from "../read/hit-log.ts";
import { isAnyRuleOn } from "../settings/store.ts";
import { DECIDE, dryRun } from "../authority/dry-run.ts";
import { entryUpdate, newEntry, pruning } from "../write/entries.ts";
import { noteDamage } from "./damage-note.ts";
import { heal, withholdTempHp } from "./healing.ts";
import { meaningOfDamage, meaningOfEdit, type Meaning } from "./meaning.ts";
import { keepDeathSaves, traceMultipliers } from "./midi-qol.ts";
import { leastOf } from "./source.ts";
import { applyToll } from "./toll.ts";

/**
 * A temporary flag that carries the change's meaning from dnd5e's hooks to `preUpdateActor`, which removes it again. It
 * has to be a flag, because Foundry may drop keys that the actor's schema does not have.
 */
const DRAFT = `flags.${ID}.draft`;

/** `relative` marks an amount that is added to hit points or taken off them, as opposed to a new total. */
type Draft = Meaning & { relative?: boolean };

function draft(updates: Data, meaning: Draft): void {
  updates[DRAFT] = JSON.stringify(meaning);
}

export function captureHitPoints(): void {
  traceMultipliers();
  listen(["dnd5e.calculateDamage", "midi-qol.dnd5eCalculateDamage"], noteDamage);
  listen("dnd5e.preApplyDamage", (actor, amount, updates, given) => {
    if (!isCreature(actor)) return;
    if (!Number.isFinite(amount)) {
      notify(t("error.badAmount", { name: actor.name }));
      return draft(updates, {});
    }
    const options = given ?? {};
    keepDeathSaves(actor, updates, options);
    draft(updates, { ...meaningOfDamage(actor, amount, updates, options), relative: options.isDelta !== false });
  });
  listen("dnd5e.rollHitDie", (rolls, { subject, updates: { actor: updates } }) => {
    if (!isCreature(subject) || updates[`${HP}.value`] === undefined) return;
    const rolled = sum(rolls, ({ total }) => total);
    const healing = { ...restHealing(rolled), least: leastOf(rolled, rolls) };
    draft(updates, { events: [heal(subject, healing, updates)], relative: true });
  });
  // A natural 20 gives 1 hit point. It counts as healing, and not as a feature that prevents the fall.
  listen("dnd5e.rollDeathSave", (_, { subject, updates }) => {
    if (isCreature(subject) && updates?.[`${HP}.value`])
      draft(updates, { events: [{ type: "healed", amount: 1, magical: false, spell: null }] });
  });
  listen("preUpdateActor", record);
}

/** Whether a plain update moves hit points for a reason that is neither damage nor healing. */
function isExplained(actor: Actor5e, changed: Data, options: WriteOptions): boolean {
  const read = (path: string) => foundry.utils.getProperty(changed, path);
  const stored = actor._source.system.attributes.hp;
  const movesMaximum = (["max", "tempmax"] as const).some((key) => {
    const next = read(`${HP}.${key}`);
    return next !== undefined && (next || 0) !== (stored[key] || 0);
  });
  const changesForm = options.dnd5e?.concentrationCheck === false || read("flags.dnd5e.isPolymorphed") !== undefined;
  const imports = options.recursive === false;
  return !!options.isRest || !!options.isAdvancement || movesMaximum || changesForm || imports;
}

/** Removes the temporary flag from an update, and returns what it held. */
function takeDraft(changed: Data): Draft | undefined {
  const flags = recordAt(changed, "flags");
  const ours = recordAt(flags, ID);
  if (typeof ours.draft !== "string") return undefined;
  const drafted: Draft = JSON.parse(ours.draft);
  delete ours.draft;
  if (!Object.keys(ours).length) delete flags[ID];
  if (!Object.keys(flags).length) delete changed.flags;
  return drafted;
}

/**
 * Corrects a line of the hit log to match the update. A lower maximum, a rule or another module may take more or fewer
 * hit points than the damage.
 */
function asWritten(line: Line, value: number): Line {
  if (line.event.type !== "hit") return line;
  const foreseen = Math.max(
    0,
    line.hp - line.event.amount + (line.pierces ? 0 : Math.min(line.temp, line.event.amount)),
  );
  return settled(value === foreseen ? line : { ...line, moved: line.hp - value });
}

/** Adds the inbox entries and the hit log to an update that is about to be sent. */
function record(actor: Actor5e, changed: Data, options: WriteOptions): void {
  const drafted = takeDraft(changed);
  if (!isCreature(actor) || options[ID]) return;
  if (!drafted?.log) withholdTempHp(actor, changed);
  const { hp, death } = actor.system.attributes;
  const next = (path: string, now: number) => {
    const value = Number(foundry.utils.getProperty(changed, `system.attributes.${path}`) ?? now);
    return Number.isFinite(value) ? value : now;
  };
  const [typed, failures] = [next("hp.value", hp.value), next("death.failure", death?.failure ?? 0)];
  const meaning = drafted ?? (isExplained(actor, changed, options) ? {} : meaningOfEdit(actor, typed));
  const value = applyToll(actor, changed, meaning.line?.event, Math.max(0, typed));
  const line = meaning.line && asWritten(meaning.line, value);
  const events: Incoming[] = [...(meaning.events ?? []), ...(line ? [line.event] : [])];
  const { card } = meaning;
  // Every client reads this, to mend hit points when two writes cross.
  if (drafted?.relative) options.openWoundsChange = { id: foundry.utils.randomID(), card, event: events[0] ?? null };
  if (failures >= 3 && death && death.failure < 3) events.push({ type: "died", successes: death.success });
  if (!events.length) return;
  if (!canHoldEntries(actor)) return notifyOnce(t("error.halted", { name: actor.name }));

  const vitals = { hp: Math.min(value, hp.effectiveMax), deathFailures: failures };
  let recorded = false;
  for (const event of events) {
    // All that a combat turn's hits set off shares the card on which that turn's totals are judged.
    const entry = newEntry(actor, copy(event), { card: (event.type === "hit" && event.turn) || card });
    // An event that follows the withdrawal of a hit depends on that withdrawal, so it cannot have a dry run alone.
    const { needs, expired } = meaning.log ? DECIDE : dryRun(actor, entry, vitals);
    if (needs === "nothing") continue;
    recorded = true;
    const update = { ...pruning(expired), ...entryUpdate({ ...entry, quiet: needs === "quiet" }) };
    for (const [path, stored] of Object.entries(update)) foundry.utils.setProperty(changed, path, stored);
  }
  const log = meaning.log ?? (line && (card ?? recorded) && isAnyRuleOn() && withLine(readHitLog(actor), line));
  if (log)
    foundry.utils.setProperty(
      changed,
      `flags.${ID}.hits`,
      writeSlice(hitLogSlice, { actor: actor.uuid, lines: copy(log) }),
    );
}

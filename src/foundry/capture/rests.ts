/** Limits what dnd5e's own rests restore before they are stored, and reports each rest to the rules afterwards. */

import { restHealing } from "../../rules/engine/events.ts";
import type { Rest } from "../../rules/engine/rule.ts";
import { t } from "../../rules/engine/text.ts";
import { isModern } from "../compat/dnd5e.ts";
import { listen, type RestConfig } from "../host/hooks.ts";
import { HP, ID, isCreature, recordAt, type Actor5e, type Data } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isMarked } from "../read/flags.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { config as rules } from "../settings/store.ts";
import { report } from "../authority/dry-run.ts";
import { moveClock, restsAlone } from "./rest-clock.ts";

const EXHAUSTION = "system.attributes.exhaustion";

function restOf({ type, safe }: RestConfig): Rest {
  if (type === "prolonged") return { kind: "long", downtime: false, prolonged: true };
  return { kind: type, downtime: false, ...(safe === false && { unsafe: true }) };
}

/** Reads a number from a rest's update, which has both dotted and nested keys. */
function read(update: Data, path: string): number | undefined {
  const value: unknown = update[path] ?? foundry.utils.getProperty(update, path);
  return typeof value === "number" ? value : undefined;
}

function write(update: Data, path: string, value: number): void {
  if (path in update) update[path] = value;
  else if (read(update, path) !== undefined) foundry.utils.setProperty(update, path, value);
}

function omit(update: Data, parent: string, key: string): void {
  delete update[`${parent}.${key}`];
  delete recordAt(update, parent)[key];
}

/**
 * Lowers the hit points and the relief from exhaustion in a rest's update to what the rules allow, and returns the
 * result.
 */
function limit(actor: Actor5e, update: Data, config: RestConfig) {
  const subject = subjectOf(actor);
  const { hp, exhaustion } = subject.creature.vitals;
  const ending = config.recoverTempMax ? (actor._source.system.attributes.hp.tempmax ?? 0) : 0;
  // A long rest stores the full maximum, whatever effects have taken off it.
  const maximum = subject.maxHp < subject.creature.maxHp ? subject.maxHp - ending : Infinity;
  const [planned, level] = [read(update, `${HP}.value`) ?? hp, read(update, EXHAUSTION) ?? exhaustion];
  const offered = { hp: Math.min(planned, maximum) - hp, exhaustion: exhaustion - level };
  const gains = subject.restGains(restOf(config), offered);
  if (gains.reason) notify(gains.reason);
  const value = Math.min(hp + Math.min(gains.hp, offered.hp), maximum);
  // Hit points above a weakened maximum are lost at any rest, even one that gives none.
  if (value < hp && read(update, `${HP}.value`) === undefined) foundry.utils.setProperty(update, `${HP}.value`, value);
  write(update, `${HP}.value`, value);
  write(update, EXHAUSTION, Math.max(level, exhaustion - gains.exhaustion));
  return { withheld: planned - value, regained: Math.max(0, value - hp), relieved: gains.exhaustion };
}

export function watchRests(): void {
  /** The Hit Dice that each actor had when its short rest began, where such a rest allows only one. */
  const shortRests = new WeakMap<Actor5e, number>();
  const given = new WeakMap<object, { regained: number; relieved: number }>();

  listen("dnd5e.preShortRest", (actor) => {
    if (isCreature(actor) && rules().system.prolongedRests) shortRests.set(actor, actor.system.attributes.hd.value);
  });
  listen("closeBaseRestDialog", ({ actor, rested }) => {
    if (!rested) shortRests.delete(actor);
  });

  listen("dnd5e.preRollHitDie", ({ subject }) => {
    if (!isCreature(subject)) return true;
    if (subject.system.attributes.hd.value < (shortRests.get(subject) ?? 0))
      return (notify(t("rests.oneHitDie"), "info"), false);
    if (!isConcerned(subject)) return true;
    const { amount, reason } = subjectOf(subject).allowedHealing(restHealing(1));
    if (!amount && reason) notify(reason);
    return amount > 0;
  });

  listen(["dnd5e.longRest", "dnd5e.prolongedRest"], (actor, config) => {
    if (!isCreature(actor)) return;
    const offered = config.fraction ?? (isModern() ? 1 : 0.5);
    const { hitDice } = subjectOf(actor).restGains(restOf(config), { hitDice: offered });
    if (hitDice !== offered && !config[ID]) config.fraction = hitDice;
    if (!rules().system.prolongedRests) return;
    const prolonged = config.type === "prolonged";
    Object.assign(config, { recoverShortRestResources: true, recoverLongRestResources: prolonged });
  });

  listen("dnd5e.preRestCompleted", (actor, result, config) => {
    if (!isCreature(actor)) return;
    shortRests.delete(actor);
    // Pass Days has given the hit points itself.
    if (config[ID]) return ["value", "temp", "tempmax"].forEach((key) => omit(result.updateData, HP, key));
    // The rest's card compares its update with this copy, and would report our loss of maximum hit points as regained.
    if (isMarked(actor)) result.clone.system.attributes.hp.tempmax = actor._source.system.attributes.hp.tempmax ?? 0;
    const { withheld, ...gains } = limit(actor, result.updateData, config);
    result.dhp = result.deltas.hitPoints = Math.max(0, result.deltas.hitPoints - withheld);
    given.set(result, gains);
  });

  listen("dnd5e.restCompleted", async (actor, result, config) => {
    if (!isCreature(actor) || config[ID]) return;
    await report(actor, { type: "rest", ...restOf(config), ...given.get(result) });
    if (restsAlone(actor, config)) await moveClock(actor, config);
  });

  // A group's request to rest carries only the choices that dnd5e knows of, so ours is added to its message.
  let groupIsSafe = true;
  listen("dnd5e.longRest", (actor, { safe = true }) => {
    if (!isCreature(actor)) groupIsSafe = safe;
  });
  listen("preCreateChatMessage", (message) => {
    if (message.system?.handler !== "rest") return;
    if (!groupIsSafe) message.updateSource({ "system.data.safe": false });
    groupIsSafe = true;
  });
}

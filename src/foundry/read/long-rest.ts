/** Reads what dnd5e's long rest would give an actor, for the nights of Pass Days. */

import type { LongRest } from "../../rules/engine/pass-days.ts";
import { DAY, MINUTE } from "../../rules/engine/units.ts";
import { isModern, systemConfig } from "../compat/dnd5e.ts";
import { exhaustionOf } from "../compat/exhaustion.ts";
import { hostSetting, recordAt, type Actor5e } from "../host/documents.ts";
import { partyActors } from "./roster.ts";

/** Characters rest as the days pass, and so do the NPCs that travel with them. */
export const takesRests = (actor: Actor5e): boolean => actor.type === "character" || partyActors().includes(actor);

/**
 * The maximum hit points that exhaustion is withholding. Under the 2014 rules one level halves them, so a copy of the
 * actor without exhaustion is prepared to find the real number.
 */
function withheldBy(actor: Actor5e): LongRest["withheld"] {
  const cause = [...(systemConfig().conditionEffects.halfHealth ?? [])].find((id) => id.startsWith("exhaustion-"));
  const level = Number(cause?.split("-")[1]);
  if (isModern() || !cause || exhaustionOf(actor) < level) return undefined;
  const effects = actor.effects.contents.flatMap((each) => (each.statuses.has("exhaustion") ? [] : each.toObject()));
  const rested = actor.clone({ effects, "system.attributes.exhaustion": 0 }, { keepId: true });
  return { level, hp: (rested.system.attributes.hp.max ?? 0) - (actor.system.attributes.hp.max ?? 0) };
}

/** The whole days that a long rest takes under the world's rest variant. */
export function daysPerLongRest(): number {
  const minutes = recordAt(systemConfig().restTypes.long, "duration")[hostSetting("dnd5e", "restVariant")];
  return Math.ceil((Number(minutes) * MINUTE) / DAY) || 1;
}

export function readLongRest(actor: Actor5e): LongRest | undefined {
  if (!takesRests(actor)) return undefined;
  const { restTypes, conditionEffects } = systemConfig();
  const { exhaustionDelta = 0, recoverTempMax } = restTypes.long ?? {};
  const deprived = [...(conditionEffects.malnourished ?? []), ...(conditionEffects.dehydrated ?? [])].some(
    (status) => actor.statuses.has(status) && !actor.system.traits.ci.value.has(status),
  );
  return {
    days: daysPerLongRest(),
    hitDice: Number(foundry.utils.getProperty(actor, "system.attributes.hd.max") ?? 0),
    share: isModern() ? 1 : 0.5,
    exhaustion: deprived ? 0 : -Number(exhaustionDelta),
    withheld: withheldBy(actor),
    tempMaxHp: recoverTempMax ? (actor._source.system.attributes.hp.tempmax ?? 0) : 0,
  };
}

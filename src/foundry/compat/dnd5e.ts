/** What differs between dnd5e 5 and 6. */

import type { Actor5e, Message5e } from "../host.ts";

const isV6 = () => parseInt(game.system.version) >= 6;

/** On 5 the prepared level lags an update. On 6 the stored one may be stale. */
export const exhaustionOf = (actor: Actor5e): number =>
  (isV6() ? actor.system : actor._source.system).attributes.exhaustion ?? 0;

export async function setExhaustion(actor: Actor5e, level: number): Promise<void> {
  const levels = level - exhaustionOf(actor);
  if (!levels) return;
  if (isV6()) await actor.toggleStatusEffect("exhaustion", { levels, active: levels > 0 });
  else await actor.update({ "system.attributes.exhaustion": level });
}

/** A fixed armor class ignores `ac.bonus`, so there the fixed number itself is changed. */
export function armorClassKey(actor: Actor5e): string {
  const { ac } = actor._source.system.attributes;
  if (isV6()) return `system.attributes.ac.${typeof ac?.override === "number" ? "override" : "bonus"}`;
  return `system.attributes.ac.${ac?.calc === "flat" ? "flat" : "bonus"}`;
}

export const castLevel = ({ system }: Message5e): number | undefined => (isV6() ? system.level : system.spellLevel);

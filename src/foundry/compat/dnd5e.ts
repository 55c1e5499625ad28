/** Reads what differs between dnd5e 5 and 6. */

import { hostSetting, world, type Actor5e, type Data, type Message5e } from "../host/documents.ts";
import { isV6 } from "./versions.ts";

/**
 * The effect key that changes armor class. A fixed armor class ignores `ac.bonus`, so there the fixed number itself is
 * changed.
 */
export function armorClassKey(actor: Actor5e): string {
  const { ac } = actor._source.system.attributes;
  if (isV6()) return `system.attributes.ac.${typeof ac?.override === "number" ? "override" : "bonus"}`;
  return `system.attributes.ac.${ac?.calc === "flat" ? "flat" : "bonus"}`;
}

type Speeds = Partial<Record<"walk" | "fly" | "swim" | "climb" | "burrow", number>>;

export function speedsOf({ system }: Actor5e): Speeds {
  const movement = system.attributes.movement as Speeds & { speeds?: Speeds };
  return isV6() ? (movement.speeds ?? movement) : movement;
}

/** Where a roll's message lists its targets, and where it names the usage card that it came from. */
export const targetsPath = (): string => (isV6() ? "system.targets" : "flags.dnd5e.targets");
export const originPath = (): string => (isV6() ? "system.origin" : "flags.dnd5e.originatingMessage");

/** The UUIDs of the actors that were targeted when a roll was made. */
export function targetsOf(message: Message5e): string[] {
  const targets = foundry.utils.getProperty(message, targetsPath()) as { uuid?: string; actor?: string }[] | undefined;
  return (targets ?? []).flatMap(({ actor, uuid }) => actor ?? uuid ?? []);
}

/** The usage card that a roll's message configuration names. */
export const originOf = ({ data = {} }: { data?: Data }): Message5e | undefined =>
  world().messages.get(foundry.utils.getProperty(data, originPath()) as string);

export const castLevel = ({ system }: Message5e): number | undefined => (isV6() ? system.level : system.spellLevel);

/**
 * The formula that is added to spell attacks. dnd5e has no single bonus for them all, so this is that of ranged ones.
 */
export const spellAttackBonus = ({ system }: Actor5e): string =>
  (foundry.utils.getProperty(system, isV6() ? "rolls.attack.rsak.bonus" : "bonuses.rsak.attack") as
    string | undefined) ?? "";

/** The parts of `CONFIG.DND5E` that we read or change. On 6, a setting or the 2014 rules may remove any of exhaustion's. */
export const systemConfig = () =>
  (CONFIG as unknown as Data).DND5E as {
    damageTypes: Data;
    damageResistanceTypes?: Record<string, { filter: { check(part: object): boolean } }>;
    conditionTypes: Record<string, Data> & { exhaustion?: { reduction?: { rolls?: number }; conditions?: unknown } };
    conditionEffects: Record<string, Set<string>>;
    restTypes: Record<string, Data> & Record<"short" | "long", Data>;
  };

/** What exhaustion has added to the save, skill and initiative totals on the sheet. dnd5e 5 adds it only to rolls. */
export const reductionInTotals = (actor: Actor5e): number =>
  (actor as { conditionRollReduction?: number }).conditionRollReduction ?? 0;

/** Roll data that takes exhaustion out of a formula, under the name that each version gives it. */
export const withoutExhaustion = (data: Data): Data => ({
  ...data,
  exhaustion: 0,
  reductions: { ...(data.reductions as Data | undefined), exhaustion: 0 },
});

/** Whether the world uses the 2024 rules. */
export const isModern = (): boolean => hostSetting("dnd5e", "rulesVersion") === "modern";

/** What dnd5e takes off d20 tests for each level of exhaustion. */
export const exhaustionPenalty = (): number =>
  (isModern() && systemConfig().conditionTypes.exhaustion?.reduction?.rolls) || 0;

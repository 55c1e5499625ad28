/** Reads the ways in which an actor can deal damage with its action. */

import { ABILITIES } from "../../../rules/engine/creature.ts";
import { sum } from "../../../rules/engine/lists.ts";
import type { RollTag } from "../../../rules/engine/modifiers.ts";
import { Refusal, t, type Text } from "../../../rules/engine/text.ts";
import { limbTag } from "../../../rules/wounds/body/attack-tags.ts";
import { diceOf } from "../../../lab/dice.ts";
import type { Attack } from "../../../lab/scenario.ts";
import { withoutExhaustion } from "../../../foundry/compat/dnd5e.ts";
import type { Data } from "../../../foundry/host/documents.ts";
import { readGear } from "../../../foundry/read/gear.ts";
import { identifierOf } from "../../../foundry/read/identity.ts";
import type { LabActivity, LabActor, LabItem, Uses } from "./host.ts";
import type { OwnEffects } from "../../../foundry/read/own-effects.ts";

/** How many creatures an area catches. */
export const AREA_TARGETS = 2;

/** The d6 roll that recharges a monster's damaging power, if that states no limit. */
const ASSUMED_RECHARGE = 5;

/** The share of the damage that a passed save leaves, by dnd5e's `damage.onSave`. */
const SHARES: Record<string, number> = { none: 0, half: 0.5, full: 1 };

/** Joins the parts of a roll into one formula, with its `@` references filled in. */
const resolve = (parts: (string | number)[], data: Data) =>
  Roll.replaceFormulaData(parts.join(" + ") || "0", data, { missing: "0" });

function limitOf(pool: string, ...candidates: (Uses | undefined)[]): Attack["limit"] {
  const uses = candidates.find((each) => Number(each?.max) > 0);
  if (!uses) return undefined;
  const recharge = uses.recovery?.find(({ period }) => period === "recharge");
  return { pool, uses: Number(uses.max), ...(recharge && { recharge: parseInt(recharge.formula ?? "") || 6 }) };
}

/** A spell is cast with a slot of its own level, or with pact magic. */
function slotsFor({ system: { spells } }: LabActor, { system: { level = 0, method } }: LabItem): Attack["limit"] {
  const pool = method === "pact" ? "pact" : `spell${level}`;
  return { pool, uses: spells?.[pool]?.max ?? spells?.[pool]?.value ?? 0 };
}

function usesOf(actor: LabActor, item: LabItem, activity: LabActivity): Attack["limit"] {
  const { uses, linkedActivity, level, method } = item.system;
  const own = limitOf(item.id, activity.uses, item.type === "weapon" && activity.type === "attack" ? {} : uses);
  if (item.type !== "spell") {
    return own ?? (activity.type === "save" ? { pool: item.id, uses: 1, recharge: ASSUMED_RECHARGE } : undefined);
  }
  if (linkedActivity) return limitOf(item.id, linkedActivity.uses);
  return own ?? (level && method !== "atwill" && method !== "innate" ? slotsFor(actor, item) : undefined);
}

/** Whether the lab uses an item: a weapon, a monster's feature, or a prepared spell that does its damage at once. */
function isAtHand({ type: actorType }: LabActor, { type, system }: LabItem): boolean {
  if (type !== "spell") return type === "weapon" ? system.quantity !== 0 : type === "feat" && actorType === "npc";
  const unprepared = actorType !== "npc" && system.level && system.method === "spell" && system.prepared === 0;
  return !unprepared && (system.duration?.units ?? "inst") === "inst";
}

/** The first attack of an item, or failing that its first save. A save that rides on an attack is left out. */
function activityOf(item: LabItem): LabActivity | undefined {
  const usable = (item.system.activities?.contents ?? []).filter(
    ({ activation, canUse }) => canUse !== false && (activation?.type ?? "action") === "action",
  );
  return usable.find(({ type }) => type === "attack") ?? usable.find(({ type }) => type === "save");
}

function sneakDice({ items }: LabActor): string | undefined {
  const levels = items.contents.find((item) => item.type === "class" && identifierOf(item) === "rogue")?.system.levels;
  return levels ? `${Math.ceil(levels / 2)}d6` : undefined;
}

/** What an activity deals if the modifier of its ability is `mod`. */
const damageOf = (activity: LabActivity, config: Data, mod: number): Attack["damage"] =>
  activity.getDamageConfig(config).rolls.map(({ parts = [], data = {}, options }) => ({
    formula: resolve(parts, { ...data, mod }),
    type: options?.type ?? "",
  }));

const meanOf = (damage: Attack["damage"]) => sum(damage, ({ formula }) => diceOf(formula).mean);

function readAttack(actor: LabActor, ours: OwnEffects, item: LabItem, activity: LabActivity): Attack | undefined {
  const has = (property: string) => !!item.system.properties?.has(property);
  const config = has("two") ? { attackMode: "twoHanded" } : {};
  const [first] = activity.getDamageConfig(config).rolls;
  const modifier = (first?.data?.mod ?? 0) + ours.drain(activity.ability);
  const damage = damageOf(activity, config, modifier);
  const limit = usesOf(actor, item, activity);
  if (limit?.uses === 0 || !damage.filter(({ formula }) => diceOf(formula).mean > 0).length) return undefined;

  const isSpell = item.type === "spell";
  const tags: RollTag[] = isSpell && has("vocal") ? ["cast.verbal"] : [];
  if (isSpell && has("somatic")) tags.push("cast.somatic");
  const properties = [...(first?.options?.properties ?? []), ...(isSpell ? ["mgc"] : [])];
  const damageShare = Math.round(meanOf(damage) - meanOf(damageOf(activity, config, 0)));
  const spellLevel = isSpell ? item.system.level : undefined;
  const tiers = spellLevel === 0 ? (item.system.scalingIncrease ?? 0) : 0;
  const weaker = Array.from({ length: tiers }, (_, scaling) => damageOf(activity, { scaling }, modifier));
  // prettier-ignore
  const common = {
    gear: item.id, name: item.name, damage, weaker, spellLevel, modifier, damageShare, properties, tags, limit,
  };
  if (activity.type === "save") {
    const ability = ABILITIES.find((id) => [...(activity.save?.ability ?? [])].includes(id)) ?? "dex";
    const dc = activity.save?.dc?.value ?? 10;
    const save = { ability, dc, share: SHARES[activity.damage?.onSave ?? "half"] ?? 0.5 };
    const targets = activity.target?.template?.type ? AREA_TARGETS : 1;
    return { ...common, bonus: 0, critical: 20, save, dc, repeats: false, targets };
  }

  const ranged = activity.getActionType().startsWith("r");
  tags.push("attack");
  if (ranged) tags.push("attack.ranged");
  const limb = limbTag({
    identifier: identifierOf(item),
    kind: isSpell ? "spell" : item.type === "weapon" ? "weapon" : "other",
    natural: !!readGear(item)?.natural,
    properties: [...(item.system.properties ?? [])],
    mode: "",
  });
  if (limb) tags.push(limb);
  const { parts, data } = activity.getAttackData(config);
  const bonusWith = (mod: number) => Math.round(diceOf(resolve(parts, { ...withoutExhaustion(data), mod })).mean);
  const [bonus, flat] = [bonusWith(modifier), activity.attack?.flat];
  const proficiency = parts.includes("@prof") ? Number(data.prof) || 0 : 0;
  return {
    ...common,
    bonus: bonus - (flat ? 0 : ours.bonus("attack")),
    shares: { ability: bonus - bonusWith(0), proficiency },
    critical: activity.criticalThreshold ?? 20,
    dc: isSpell ? (actor.system.attributes.spell?.dc ?? null) : null,
    sneak: !isSpell && (ranged || has("fin")) ? sneakDice(actor) : undefined,
    repeats: !isSpell,
    targets: 1,
  };
}

/** An attack whose formula the lab cannot roll is left out, and named in `problems`. */
export const readAttacks = (actor: LabActor, ours: OwnEffects, problems: Text[]): Attack[] =>
  actor.items.contents.flatMap((item) => {
    const activity = isAtHand(actor, item) && activityOf(item);
    try {
      return (activity && readAttack(actor, ours, item, activity)) || [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(t("lab.leftOut", { name: item.name, reason: error.text }));
      return [];
    }
  });

/** A creature's attacks as its conditions leave them. */

import { cantripTier, casterLevelUnder, highestSlot } from "../rules/core/casting.ts";
import { byId, sum } from "../rules/engine/lists.ts";
import { totalOf } from "../rules/engine/modifiers.ts";
import { diceOf, type Dice } from "./dice.ts";
import { edgeOf, type Edge } from "./edge.ts";
import type { Attack } from "./scenario.ts";
import type { Stance } from "./stance.ts";

/** The armor class against which attacks are ranked. */
const TYPICAL_AC = 15;

export interface Move {
  attack: Attack;
  edge: Edge;
  damage: { dice: Dice; type: string }[];
  damageBonus: number;
  /** Roughly the damage that a turn of it deals. */
  worth: number;
}

/** Best first. A lowered caster level weakens cantrips, and bars the highest slots. */
export function movesOf(stance: Stance): Move[] {
  const { attacks, creature } = stance.fighter;
  const lowered = totalOf(stance.conditions, "casterLevel");
  const level = lowered ? casterLevelUnder(creature, stance.conditions) : Infinity;
  return attacks
    .filter(({ limit }) => (byId(creature.slots, limit?.pool)?.level ?? 0) <= highestSlot(level))
    .map((attack) => moveOf(stance, attack, attack.weaker?.[cantripTier(level)] ?? attack.damage))
    .filter(({ edge }) => edge.failure < 100)
    .sort((a, b) => b.worth - a.worth);
}

function moveOf(stance: Stance, attack: Attack, whole: Attack["damage"]): Move {
  const { gear, save, shares, damageShare = 0 } = attack;
  const edge = stance.edge("attack", attack.tags, shares, gear);
  const onDamage = edgeOf(stance.conditions, ["damage"], { ability: damageShare, proficiency: 0 }, save ? "" : gear);
  const blunt = onDamage.modifierOnly;
  const bare = onDamage.noAbility ? 0 : Math.max(0, attack.modifier);
  const parts = blunt ? [{ formula: `${bare}`, type: whole[0]!.type }] : whole;
  const damage = parts.map(({ formula, type }) => ({ dice: diceOf(formula), type }));
  const damageBonus = blunt ? 0 : onDamage.bonus;

  const toHit = Math.min(0.95, Math.max(0.05, (21 + attack.bonus + edge.bonus - TYPICAL_AC) / 20));
  const lands = save ? (1 + save.share) / 2 : edge.disadvantage ? toHit ** 2 : toHit;
  const times = attack.repeats ? stance.fighter.attacksPerTurn : attack.targets;
  const mean = times * (sum(damage, ({ dice }) => dice.mean) + damageBonus) + diceOf(attack.sneak ?? "0").mean;
  return { attack, edge, damage, damageBonus, worth: mean * lands * (1 - edge.failure / 100) };
}

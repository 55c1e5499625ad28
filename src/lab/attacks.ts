/** Plays one attack or forced save, from the d20 to the hit that the rules are told of. */

import { setStatus } from "../rules/engine/creature.ts";
import type { Hit } from "../rules/engine/events.ts";
import { byId } from "../rules/engine/lists.ts";
import type { RollTag } from "../rules/engine/modifiers.ts";
import type { Move } from "./combat-stats.ts";
import type { Combatant } from "./combatant.ts";
import { resist } from "./defenses.ts";
import { diceOf } from "./dice.ts";
import { effectsOn } from "./roll-effects.ts";
import type { Attack } from "./scenario.ts";

export interface Turn {
  key: string;
  /** Whose turn it is. */
  mover: Combatant;
  /** Everyone who has been hit in this turn. */
  struck: Combatant[];
  /** Whether Sneak Attack is still to be had in this turn. */
  canSneak: boolean;
}

/** The bonus from modifiers that count only against some targets. A roll at several gets the least of theirs. */
function bonusAgainst(mover: Combatant, targets: Combatant[], tags: RollTag[]): number {
  let least = Infinity;
  for (const target of targets) {
    const groups = mover.modifierGroupsAgainst(target);
    least = Math.min(least, groups.length && effectsOn(groups, tags).bonus);
  }
  return least;
}

/** As at the table, the rules are told of the attack roll itself only when it is a natural 1. */
export function rollAttack(turn: Turn, move: Move, target: Combatant): void {
  const { mover, key } = turn;
  const { gear, modifier, damage, bonus, critical: threshold, sneak, tags } = move.attack;
  const { effects } = move;
  const { easyToHit, prone } = target.stats;
  const isFarOff = prone && tags.includes("attack.ranged");
  const advantage = (easyToHit || (prone && !isFarOff)) && !effects.noAdvantage;
  const disadvantage = effects.disadvantage || isFarOff;
  const natural = mover.arena.random.d20(advantage, disadvantage);
  if (natural === 1) mover.tell("attackRolled", { gear, natural, modifier, damage, turn: key });
  const alwaysHits = natural >= threshold;
  const total = natural + bonus + effects.bonus + bonusAgainst(mover, [target], tags);
  if (natural === 1 || (!alwaysHits && total < target.stats.ac)) return;
  const critical = alwaysHits && !target.fighter.negatesCriticals;
  const times = critical ? 2 : 1;
  const rolled = rollDamage(mover, move, [target], times);
  const [first] = rolled;
  if (first && sneak && turn.canSneak && !disadvantage) {
    turn.canSneak = false;
    first.value += diceOf(sneak).roll(mover.arena.random, times);
  }
  land(turn, move, target, rolled, critical);
}

/** Makes each target save. They share one damage roll. */
export function forceSaves(turn: Turn, move: Move, save: NonNullable<Attack["save"]>, targets: Combatant[]): void {
  const { mover } = turn;
  const { spellLevel } = move.attack;
  const { ability, dc, share } = save;
  const rolled = rollDamage(mover, move, targets, 1);
  const advantage = effectsOn(mover.stats.groups, ["save", `save.${ability}`]).exposes;
  for (const target of targets) {
    let passed = false;
    if (!target.stats.helpless || (ability !== "str" && ability !== "dex")) {
      const { total, natural } = target.consult("roll", { type: "save", ability, dc, advantage });
      if (natural === 1) target.tell("saveRolled", { ability, natural });
      passed = total >= dc;
    }
    if (!passed && spellLevel !== undefined) {
      target.tell("saveFailed", { dc, spellLevel, damageTypes: rolled.map(({ type }) => type) });
    }
    const parts = rolled.map(({ type, value }) => ({ type, value: passed ? Math.floor(value * share) : value }));
    land(turn, move, target, parts, false);
  }
}

function rollDamage(mover: Combatant, { damage, damageBonus }: Move, targets: Combatant[], times: number) {
  const parts = damage.map(({ dice, type }) => ({ type, value: Math.floor(dice.roll(mover.arena.random, times)) }));
  if (parts[0]) parts[0].value += damageBonus + bonusAgainst(mover, targets, ["damage"]);
  return parts;
}

/** The traits, such as `wounding`, that the rules give to a hit with this item. */
function traitsOf(mover: Combatant, id: string): string[] {
  const traits: string[] = [];
  const gear = byId(mover.creature.gear, id);
  for (const ruleId in gear?.state) {
    const rule = byId(mover.rules, ruleId);
    if (rule?.queries.hitTraits) traits.push(...rule.queries.hitTraits(mover.view(rule).gearState(gear)));
  }
  return traits;
}

/** Takes the damage off the target's hit points as dnd5e would, and tells the rules of the hit. */
function land(turn: Turn, { attack }: Move, target: Combatant, rolled: Hit["parts"], critical: boolean): void {
  const { creature, fighter, stats } = target;
  let amount = 0;
  for (const part of rolled) {
    part.value = resist(fighter, stats.resistances, part.type, Math.max(0, part.value), attack.properties);
    amount += part.value;
  }
  if (!amount) return;
  const { vitals } = creature;
  const soaked = Math.min(vitals.tempHp, amount);
  const past = Math.max(0, amount - soaked - vitals.hp);
  const dropped = vitals.hp > 0 && amount - soaked >= vitals.hp;
  vitals.tempHp -= soaked;
  vitals.hp -= amount - soaked - past;
  const conscious = vitals.hp > 0 || target.fact("conscious");
  // A monster that is knocked out stays out, so nothing that the rules would make of this hit could matter.
  if (creature.npc && !conscious) return void (target.fighting = false);
  // Massive damage kills, unless a rule has taken over what happens at 0 hit points.
  if (conscious === undefined && past >= target.maxHp) setStatus(creature, "dead", true);
  if (!turn.struck.includes(target)) turn.struck.push(target);
  const id = target.id();
  target.explain("hit", {
    id,
    amount,
    soaked,
    past,
    parts: rolled.filter(({ value }) => value > 0),
    attack: id,
    isAttack: !attack.save,
    dc: attack.dc,
    critical,
    traits: traitsOf(turn.mover, attack.gear),
    dropped,
    source: "",
    turn: turn.key,
    onTurn: true,
  });
}

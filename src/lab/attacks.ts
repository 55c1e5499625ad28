/** One attack or forced save, from the d20 to the hit that the rules hear of. */

import { setStatus } from "../rules/engine/creature.ts";
import type { Hit } from "../rules/engine/events.ts";
import { byId } from "../rules/engine/lists.ts";
import type { RollTag } from "../rules/engine/modifiers.ts";
import type { Flat } from "../rules/engine/slices.ts";
import type { Combatant } from "./combatant.ts";
import { resist } from "./defenses.ts";
import { diceOf } from "./dice.ts";
import { edgeOf } from "./edge.ts";
import type { Move } from "./moves.ts";

export interface Turn {
  key: string;
  mover: Combatant;
  /** Everyone who has been hit in it. */
  struck: Combatant[];
  canSneak: boolean;
}

/** What conditions that hold only against some targets add to a roll. One roll gets what holds against them all. */
function bonusAgainst(mover: Combatant, targets: Combatant[], tags: RollTag[]): number {
  let least = Infinity;
  for (const target of targets) {
    const conditions = mover.modifierGroupsAgainst(target);
    least = Math.min(least, conditions.length && edgeOf(conditions, tags).bonus);
  }
  return least;
}

/** As at the table, the rules hear only of a natural 1. */
export function rollAttack(turn: Turn, move: Move, target: Combatant): void {
  const { mover, key } = turn;
  const { gear, modifier, damage, bonus, critical: threshold, sneak, tags } = move.attack;
  const { edge } = move;
  const natural = mover.arena.random.d20(target.stance.exposed && !edge.noAdvantage, edge.disadvantage);
  if (natural === 1) mover.tell("attackRolled", { gear, natural, modifier, damage, turn: key });
  const sure = natural >= threshold;
  const total = natural + bonus + edge.bonus + bonusAgainst(mover, [target], tags);
  if (natural === 1 || (!sure && total < target.stance.ac)) return;
  const critical = sure && !target.fighter.negatesCriticals;
  const times = critical ? 2 : 1;
  const rolled = rollDamage(mover, move, [target], times);
  if (sneak && turn.canSneak && !edge.disadvantage) {
    turn.canSneak = false;
    rolled[0]!.value += diceOf(sneak).roll(mover.arena.random, times);
  }
  land(turn, move, target, rolled, critical);
}

/** All targets share one damage roll. */
export function forceSaves(turn: Turn, move: Move, targets: Combatant[]): void {
  const { mover } = turn;
  const { save, spellLevel } = move.attack;
  const { ability, dc, share } = save!;
  const rolled = rollDamage(mover, move, targets, 1);
  const advantage = edgeOf(mover.stance.conditions, ["save", `save.${ability}`]).exposes;
  for (const target of targets) {
    let passed = false;
    if (!target.stance.helpless || (ability !== "str" && ability !== "dex")) {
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
  parts[0]!.value += damageBonus + bonusAgainst(mover, targets, ["damage"]);
  return parts;
}

function traitsOf({ creature, rules }: Combatant, id: string): string[] {
  const traits: string[] = [];
  const state = byId(creature.gear, id)?.state;
  for (const rule in state) traits.push(...(byId(rules, rule)?.hitTraits?.(state[rule] as Flat) ?? []));
  return traits;
}

function land(turn: Turn, { attack }: Move, target: Combatant, rolled: Hit["parts"], critical: boolean): void {
  const { creature, fighter, stance } = target;
  let amount = 0;
  for (const part of rolled) {
    part.value = resist(fighter, stance.resistances, part.type, Math.max(0, part.value), attack.properties);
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
  // A monster that is knocked out has no more part, so nothing that the rules would make of this hit could matter.
  if (creature.npc && !conscious) return void (target.fighting = false);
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

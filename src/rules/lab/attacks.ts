/** One attack or forced save, from the d20 to the hit that the rules hear of. */

import { setStatus } from "../engine/creature.ts";
import type { Hit } from "../engine/events.ts";
import { byId } from "../engine/lists.ts";
import type { Flat } from "../engine/slices.ts";
import type { Combatant } from "./combatant.ts";
import { resist } from "./defenses.ts";
import { diceOf } from "./dice.ts";
import type { Move } from "./stance.ts";

export interface Turn {
  key: string;
  mover: Combatant;
  /** Everyone who has been hit in it. */
  struck: Combatant[];
  canSneak: boolean;
}

export function rollAttack(turn: Turn, move: Move, target: Combatant): void {
  const { mover, key } = turn;
  const { gear, modifier, damage, bonus, critical: threshold, sneak } = move.attack;
  const natural = mover.arena.random.d20(target.stance.exposed, move.disadvantage);
  mover.tell("attackRolled", { gear, natural, modifier, damage, turn: key });
  const critical = natural >= threshold;
  if (natural === 1 || (!critical && natural + bonus + move.bonus < target.stance.ac)) return;
  const times = critical ? 2 : 1;
  const rolled = rollDamage(mover, move, times);
  if (sneak && turn.canSneak && !move.disadvantage) {
    turn.canSneak = false;
    rolled[0]!.value += diceOf(sneak).roll(mover.arena.random, times);
  }
  land(turn, move, target, rolled, critical);
}

/** All targets share one damage roll. */
export function forceSaves(turn: Turn, move: Move, targets: Combatant[]): void {
  const { ability, dc, share } = move.attack.save!;
  const rolled = rollDamage(turn.mover, move, 1);
  for (const target of targets) {
    let taken = 1;
    if (!target.stance.helpless || (ability !== "str" && ability !== "dex")) {
      const { total, natural } = target.consult("roll", { type: "save", ability, dc });
      target.tell("saveRolled", { ability, natural });
      if (total >= dc) taken = share;
    }
    const parts = rolled.map(({ type, value }) => ({ type, value: Math.floor(value * taken) }));
    land(turn, move, target, parts, false);
  }
}

function rollDamage({ arena }: Combatant, { damage, damageBonus }: Move, times: number): Hit["parts"] {
  const parts = damage.map(({ dice, type }) => ({ type, value: Math.floor(dice.roll(arena.random, times)) }));
  parts[0]!.value += damageBonus;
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
  const excess = amount - soaked - vitals.hp;
  vitals.tempHp -= soaked;
  vitals.hp = Math.max(0, -excess);
  // A monster's fall ends its part, so nothing that the rules would make of this hit could matter.
  if (creature.npc && !vitals.hp) return;
  if (excess > 0 && excess >= target.maxHp) setStatus(creature, "dead", true);
  if (!turn.struck.includes(target)) turn.struck.push(target);
  const id = target.id();
  target.emit("hit", {
    id,
    amount,
    soaked,
    parts: rolled.filter(({ value }) => value > 0),
    attack: id,
    isAttack: !attack.save,
    dc: attack.dc,
    critical,
    traits: traitsOf(turn.mover, attack.gear),
    dropped: excess >= 0,
    source: "",
    turn: turn.key,
    onTurn: true,
  });
  target.conclude();
}

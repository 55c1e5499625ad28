/** What a creature does with its action. */

import { forceSaves, rollAttack, type Turn } from "./attacks.ts";
import type { Combatant } from "./combatant.ts";
import type { Move } from "./moves.ts";
import { begin } from "./price.ts";
import type { Stance } from "./stance.ts";

/** Characters gang up on whoever is nearest to falling. Monsters do too, or pick at random. */
function pick({ creature, arena }: Combatant, enemies: Combatant[]): Combatant | undefined {
  const fighting = enemies.filter((enemy) => enemy.fighting);
  if (fighting.length < 2) return fighting[0];
  if (creature.npc && arena.plan.tactics === "spread") return fighting[arena.random.die(fighting.length) - 1];
  return fighting.reduce((weakest, each) => (each.creature.vitals.hp < weakest.creature.vitals.hp ? each : weakest));
}

const hasUse = ({ spent }: Combatant, { attack: { limit } }: Move) =>
  !limit || (spent.get(limit.pool) ?? 0) < limit.uses;

const bestOf = (mover: Combatant, { moves }: Stance) => moves.find((move) => hasUse(mover, move));

/** Spends a use, and returns whether the attempt comes off. */
function attempt({ spent, arena }: Combatant, { attack: { limit }, edge: { failure } }: Move): boolean {
  if (limit) spent.set(limit.pool, (spent.get(limit.pool) ?? 0) + 1);
  return !failure || arena.random.die(100) > failure;
}

export function recharge({ spent, fighter, arena }: Combatant): void {
  if (!spent.size) return;
  for (const { limit } of fighter.attacks) {
    if (limit?.recharge && spent.has(limit.pool) && arena.random.die(6) >= limit.recharge) spent.delete(limit.pool);
  }
}

/** The price of an action counts at once, but an action whose price stops its taker still comes off as it was begun. */
export function takeAction(turn: Turn, enemies: Combatant[]): void {
  const { mover } = turn;
  const begun = mover.stance;
  if (begun.watched && (!bestOf(mover, begun) || !begin(mover))) return;
  const last = mover.canAct ? undefined : begun;
  const best = bestOf(mover, last ?? mover.stance);
  if (!best) return;
  if (best.attack.repeats) return makeAttacks(turn, enemies, last);
  const targets: Combatant[] = [];
  for (let left = best.attack.targets; left > 0; left--) {
    const target = pick(mover, targets.length ? enemies.filter((enemy) => !targets.includes(enemy)) : enemies);
    if (target) targets.push(target);
  }
  if (!targets.length || !attempt(mover, best)) return;
  if (best.attack.save) forceSaves(turn, best, targets);
  else rollAttack(turn, best, targets[0]!);
}

/** It stays on one target until that falls, and changes weapon when another has become the better. */
function makeAttacks(turn: Turn, enemies: Combatant[], last: Stance | undefined): void {
  const { mover } = turn;
  const { attacksPerTurn, routine } = mover.fighter;
  const isReady = (move: Move) => move.attack.repeats && hasUse(mover, move);
  let target: Combatant | undefined;
  for (let i = 0; i < attacksPerTurn && (last || mover.canAct); i++) {
    if (!target?.fighting) target = pick(mover, enemies);
    const { moves } = last ?? mover.stance;
    const named = i < routine.length && moves.find((each) => each.attack.gear === routine[i] && isReady(each));
    const move = named || moves.find(isReady);
    if (!target || !move) return;
    if (attempt(mover, move)) rollAttack(turn, move, target);
  }
}

/** Chooses what a creature does with its action, and to whom. */

import { isDead } from "../rules/engine/creature.ts";
import { Decision } from "../rules/engine/decision.ts";
import { journalSlice } from "../rules/engine/journal.ts";
import { copy } from "../rules/engine/lists.ts";
import { forceSaves, rollAttack, type Turn } from "./attacks.ts";
import type { CombatStats, Move } from "./combat-stats.ts";
import type { Combatant } from "./combatant.ts";

const ACTION = { act: "action" } as const;

/** Characters gang up on whoever has the fewest hit points. Monsters do too, or pick at random if the GM chose so. */
function pickTarget({ creature, arena }: Combatant, enemies: Combatant[]): Combatant | undefined {
  let weakest: Combatant | undefined;
  let fighting = 0;
  for (const enemy of enemies) {
    if (!enemy.fighting) continue;
    fighting++;
    if (!weakest || enemy.creature.vitals.hp < weakest.creature.vitals.hp) weakest = enemy;
  }
  if (fighting < 2 || !creature.npc || arena.plan.tactics !== "spread") return weakest;
  let left = arena.random.die(fighting);
  return enemies.find((enemy) => enemy.fighting && --left === 0);
}

const hasUse = ({ spent }: Combatant, { attack: { limit } }: Move) =>
  !limit || (spent.get(limit.pool) ?? 0) < limit.uses;

const bestMove = (mover: Combatant, { moves }: CombatStats) => moves.find((move) => hasUse(mover, move));

/** Spends a use of the attack. Returns false if a modifier makes it fail before it is rolled. */
function attempt({ spent, arena }: Combatant, { attack: { limit }, effects: { failure } }: Move): boolean {
  if (limit) spent.set(limit.pool, (spent.get(limit.pool) ?? 0) + 1);
  return !failure || arena.random.die(100) > failure;
}

/** Rolls for each spent power that recharges, as a monster does at the start of its turn. */
export function recharge({ spent, fighter, arena }: Combatant): void {
  if (!spent.size) return;
  for (const { limit } of fighter.attacks) {
    if (limit?.recharge && spent.has(limit.pool) && arena.random.die(6) >= limit.recharge) spent.delete(limit.pool);
  }
}

/** Makes a dry run of taking an action, on a copy of the creature. */
function actingWouldKill({ creature, world, consult }: Combatant): boolean {
  const dryRun = new Decision(copy(creature), journalSlice.initial(), world, consult);
  dryRun.emit("acted", ACTION);
  for (let prompt; (prompt = dryRun.journal.prompts[0]);) dryRun.answer(prompt, {});
  return isDead(dryRun.creature);
}

/** Pays what the rules charge for an action, and returns whether it goes ahead. Nobody pays with their life. */
function payForAction(mover: Combatant): boolean {
  if (!mover.standing && actingWouldKill(mover)) return false;
  mover.lostAction = false;
  mover.tell("acted", ACTION);
  return !mover.lostAction;
}

export function takeAction(turn: Turn, enemies: Combatant[]): void {
  const { mover } = turn;
  const before = mover.stats;
  if (before.actionIsWatched && (!bestMove(mover, before) || !payForAction(mover))) return;
  // The price counts at once. If it has knocked the creature out, the action still ends as it was begun.
  const frozen = mover.canAct ? undefined : before;
  const best = bestMove(mover, frozen ?? mover.stats);
  if (!best) return;
  if (best.attack.repeats) return makeAttacks(turn, enemies, frozen);
  const targets: Combatant[] = [];
  while (targets.length < best.attack.targets) {
    const target = pickTarget(mover, targets.length ? enemies.filter((enemy) => !targets.includes(enemy)) : enemies);
    if (!target) break;
    targets.push(target);
  }
  const [first] = targets;
  if (!first || !attempt(mover, best)) return;
  if (best.attack.save) forceSaves(turn, best, best.attack.save, targets);
  else rollAttack(turn, best, first);
}

/** The attacker stays on one target until that falls, and changes weapon when another has become the better. */
function makeAttacks(turn: Turn, enemies: Combatant[], frozen: CombatStats | undefined): void {
  const { mover } = turn;
  const { attacksPerTurn, routine } = mover.fighter;
  const isReady = (move: Move) => move.attack.repeats && hasUse(mover, move);
  let target: Combatant | undefined;
  for (let i = 0; i < attacksPerTurn && (frozen || mover.canAct); i++) {
    if (!target?.fighting) target = pickTarget(mover, enemies);
    const { moves } = frozen ?? mover.stats;
    const named = i < routine.length && moves.find((each) => each.attack.gear === routine[i] && isReady(each));
    const move = named || moves.find(isReady);
    if (!target || !move) return;
    if (attempt(mover, move)) rollAttack(turn, move, target);
  }
}

/** Reads where a creature stands in combat, and how a turn stands. */

import type { Moment } from "../../rules/engine/creature.ts";
import { parseTurn, turnKey } from "../../rules/engine/turns.ts";
import { world, type Actor5e, type Combat5e, type Combatant5e } from "../host/documents.ts";
import { combatantTest } from "./forms.ts";

/** A creature's place in a combat. */
export interface Seat {
  combat: Combat5e;
  combatant: Combatant5e;
}

/** Where the actor fights, whatever scene this client is viewing. Of several combats, the active one is preferred. */
export function seatOf(actor: Actor5e): Seat | undefined {
  const isOwn = combatantTest(actor);
  const seats = world().combats.contents.flatMap((combat) => {
    const combatant = combat.started && combat.turns.find(isOwn);
    return combatant ? { combat, combatant } : [];
  });
  return seats.find(({ combat }) => combat.active) ?? seats[0];
}

/**
 * A creature's own clock in combat. `phase` is twice the round during its turn, one less before it and one more after
 * it.
 */
export function momentOf({ combat, combatant }: Seat): Moment {
  const passed = Math.sign((combat.turn ?? 0) - combat.turns.indexOf(combatant));
  return { combat: combat.id, phase: 2 * combat.round + passed };
}

/** The key of the turn that is running in a combat. */
export function currentTurn(combat: Combat5e | undefined): string | null {
  const combatant = combat?.turns[combat.turn ?? 0];
  return combat && combatant ? turnKey(combat.id, combat.round, combatant.id) : null;
}

/**
 * How the turn with this key stands. One that the GM has stepped back from is open again until the combat passes it.
 */
export function turnState(key: string): "open" | "ended" | "gone" {
  const { combat, combatant, round } = findTurn(key);
  if (!combat?.started) return "gone";
  return !combatant || momentOf({ combat, combatant }).phase > 2 * round ? "ended" : "open";
}

export function findTurn(key: string) {
  const turn = parseTurn(key);
  const combat = world().combats.get(turn.combat);
  return { combat, round: turn.round, combatant: combat?.turns.find(({ id }) => id === turn.combatant) };
}

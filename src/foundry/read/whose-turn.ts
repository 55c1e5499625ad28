/** Says which combat turn a roll belongs to, and whether its roller was acting in a turn of its own. */

import type { When } from "../../rules/core/hit-log.ts";
import type { Hit } from "../../rules/engine/events.ts";
import { turnKey } from "../../rules/engine/turns.ts";
import { world, type Actor5e, type Combat5e, type Combatant5e, type Message5e } from "../host/documents.ts";
import { currentTurn, findTurn, momentOf, seatOf, type Seat } from "./combat.ts";
import { flagsOf } from "./flags.ts";
import { combatantTest } from "./forms.ts";

/** The turn that is running in this actor's combat or, if it is in none, in the active combat. */
export const runningTurn = (actor: Actor5e | undefined): string | null =>
  currentTurn(
    (actor && seatOf(actor)?.combat) ?? world().combats.contents.find(({ active, started }) => active && started),
  );

/** The turn in which a roll was made, if that was in this round or the last, and otherwise the present turn. */
function turnOf(combat: Combat5e | undefined, rolled: Message5e | undefined): string | null {
  const stamp = rolled && flagsOf(rolled).turn;
  if (combat && typeof stamp === "string") {
    const { combat: itsCombat, combatant, round } = findTurn(stamp);
    const begun = itsCombat === combat && combatant && momentOf({ combat, combatant }).phase >= 2 * round;
    if (begun && round >= combat.round - 1) return stamp;
  }
  return currentTurn(combat);
}

/** The present moment for this actor, or with a message the turn in which that was rolled. */
export const whenFor = (actor: Actor5e, rolled?: Message5e): When => ({
  turn: turnOf(seatOf(actor)?.combat, rolled),
  time: game.time.worldTime,
  at: Date.now(),
});

/**
 * Whether two combatants share a turn. Allies on one initiative count, such as a group of goblins or a caster and her
 * summons, are often played together.
 */
function actTogether(one: Combatant5e, other: Combatant5e): boolean {
  const [count, side] = [
    ({ initiative }: Combatant5e) => Math.floor(initiative ?? NaN),
    ({ token }: Combatant5e) => token?._source.disposition,
  ];
  const bothCharacters = [one, other].every(({ actor }) => actor?.type === "character");
  return count(one) === count(other) && side(one) === side(other) && !bothCharacters;
}

/** Whether the running turn is this actor's, in any of its places in the order, or is one that it shares. */
export function hasTheTurn(actor: Actor5e, { combat }: Seat): boolean {
  const mover = combat.turns[combat.turn ?? 0];
  return !!mover && combat.turns.filter(combatantTest(actor)).some((own) => own === mover || actTogether(own, mover));
}

export interface Acting {
  /** Whether the damage came from an item or a creature, as opposed to being typed. */
  known: boolean;
  source: Actor5e | undefined;
  /** dnd5e's activation type, such as `lair`. */
  activation: string | undefined;
  rolled: Message5e | undefined;
}

/** The turn that a hit counts toward, and whether its dealer was acting on its own turn. */
export function whoseTurn(
  victim: Actor5e,
  { known, source, activation, rolled }: Acting,
): Pick<Hit, "turn" | "onTurn"> {
  const turn = turnOf((seatOf(victim) ?? (source && seatOf(source)))?.combat, rolled);
  const { combat, combatant: mover, round = 0 } = turn ? findTurn(turn) : {};
  if (!combat || !mover) return { turn, onTurn: false };
  if (!known) return { turn, onTurn: mover.actor !== victim };
  const seats = combat.turns.filter(
    ({ actor }) => source && (actor === source || (!source.isToken && actor?.id === source.id)),
  );
  if (!seats.length || seats.includes(mover) || activation === "lair") return { turn, onTurn: true };
  const seat = !["reaction", "legendary"].includes(activation ?? "") && seats.find((each) => actTogether(each, mover));
  return seat ? { turn: turnKey(combat.id, round, seat.id), onTurn: true } : { turn, onTurn: false };
}

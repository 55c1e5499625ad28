/** What each of a creature's hands can do, and which one it uses for what. */

import { equipped } from "../../engine/creature.ts";
import type { View } from "../../engine/rule.ts";
import type { Words } from "../../engine/text.ts";
import { CRIPPLED, DAMAGED, IMPAIRED, numbersOf } from "./grades.ts";
import { easedHarms, worstGrade, type Harm } from "./harms.ts";
import { otherSide, type Side } from "./parts.ts";
import { bodyOf } from "./plans.ts";

export interface Hand {
  side: Side;
  /** The worst Attack grade on its arm, or 0. */
  grade: number;
  holds: "anything" | "shield" | "nothing";
  /** What its fitting takes off attacks that use it. */
  penalty: number;
  /** The harms on its arm that bear on attacks. */
  harms: Harm[];
  /** The aid that takes it up. */
  busyWith?: Words;
}

export interface Hands {
  leading: Hand;
  other: Hand;
  /** The hand that bears the equipped shield. There is none if no hand can. */
  shield: Hand | undefined;
}

/** About what disadvantage costs on a d20, for weighing one arm against the other. */
const DISADVANTAGE = 4;

function handOn(side: Side, all: Harm[]): Hand {
  const onArm = all.filter(({ byLimb, site }) => byLimb && site.place === "arm" && site.side === side);
  const harms = onArm.filter(({ lost, grades }) => lost || grades.attack);
  const loss = harms.find(({ lost }) => lost);
  const holds = loss ? (loss.fitting?.holds ?? "nothing") : "anything";
  return { side, grade: worstGrade(harms, "attack"), holds, penalty: loss?.fitting?.penalty ?? 0, harms };
}

export const canHold = ({ holds }: Hand): boolean => holds === "anything";

/** A hand that holds an aid can still gesture, as one that holds a staff can. */
export const canGesture = (hand: Hand): boolean => hand.grade < CRIPPLED && (canHold(hand) || !!hand.busyWith);

/** What an attack loses to this hand, as a number. `general` is the Attack grade that it has with any hand. */
export function costOf(view: View, { grade, penalty }: Hand, general = 0): number {
  const adds = (step: number) => grade >= step && general < step;
  return penalty + (adds(IMPAIRED) ? numbersOf(view).impairedPenalty : 0) + (adds(DAMAGED) ? DISADVANTAGE : 0);
}

/** The creature's hands, or nothing if it has no arms. */
export function handsOf(view: View, { harms, inHand = [] } = easedHarms(view)): Hands | undefined {
  const { plan, leadingHand } = bodyOf(view);
  if (plan !== "humanoid") return undefined;
  let [leading, other] = [handOn(leadingHand, harms), handOn(otherSide(leadingHand), harms)];
  if (leading.harms.some(({ lost, adapted }) => lost && adapted) && canHold(other)) [leading, other] = [other, leading];
  // An aid goes in the hand that is of less use in a fight.
  const order = costOf(view, leading) > costOf(view, other) + numbersOf(view).otherHandPenalty;
  const free = (order ? [leading, other] : [other, leading]).filter((hand) => canHold(hand) && hand.grade < CRIPPLED);
  for (const [i, hand] of free.entries()) {
    const busyWith = inHand[i];
    if (busyWith) Object.assign(hand, { holds: "nothing", busyWith });
  }
  // A hook bears the shield, which leaves the whole hand free. Otherwise it is on the arm that does not lead.
  const bearer = leading.holds === "shield" && canHold(other) ? leading : other;
  const bears = !!equipped(view.creature, "shield") && bearer.holds !== "nothing" && bearer.grade < CRIPPLED;
  return { leading, other, shield: bears ? bearer : undefined };
}

/**
 * The hand for a one-handed attack: the leading one, or the other if that is better despite its penalty and bears no
 * shield. There is none if neither can hold a weapon.
 */
export function weaponHand(view: View, { leading, other, shield }: Hands, general = 0): Hand | undefined {
  if (!canHold(other) || other === shield) return canHold(leading) ? leading : undefined;
  const changed = costOf(view, other, general) + numbersOf(view).otherHandPenalty;
  return canHold(leading) && costOf(view, leading, general) <= changed ? leading : other;
}

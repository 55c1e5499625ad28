/** What Movement grades do to each of a creature's speeds. */

import { disadvantage, HALF_SPEED, SPEEDS, type Modifier, type Speed } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { CRIPPLED, numbersOf } from "./grades.ts";
import type { Eased, Harm } from "./harms.ts";

const isOn = (place: string) => (harm: Harm) => harm.byLimb && harm.site.place === place;

/** A leg's grade touches every speed but flight, a wing's only flight, and any other all of them. */
function touches({ creature }: View, harm: Harm, speed: Speed): boolean {
  if (isOn("wing")(harm)) return speed === "fly" && !creature.floats;
  return speed !== "fly" || !isOn("leg")(harm);
}

/** The harms that keep the creature from flying: its Crippled and lost wings. */
export const grounding = ({ creature }: View, harms: Harm[]): Harm[] =>
  creature.floats ? [] : harms.filter((harm) => isOn("wing")(harm) && (harm.lost || harm.grades.movement === CRIPPLED));

export const NO_FLIGHT: Modifier = { kind: "speed", op: "limit", value: 0, only: ["fly"] };

/** Whether an aid, such as a wheeled chair, sets the walking speed in place of a grade. */
export const isCarried = (view: View, { harms, walking }: Eased): boolean =>
  !!walking && harms.some((harm) => harm.grades.movement && touches(view, harm, "walk"));

/** What each grade of Movement adds to the milder ones, on the speeds that a harm of that grade touches. */
export function movementGrades(view: View, { harms, walking }: Eased): Modifier[][] {
  const { impairedSpeed, crippledSpeed } = numbersOf(view);
  const steps: Modifier[][] = [
    [{ kind: "speed", op: "add", value: -impairedSpeed }],
    [HALF_SPEED, ...disadvantage("save.dex")],
    [{ kind: "speed", op: "limit", value: crippledSpeed }],
  ];
  if (!walking && !harms.some(({ byLimb }) => byLimb)) return steps;
  const isGrounded = grounding(view, harms).length > 0;
  const open = SPEEDS.filter((speed) => !(speed === "walk" && walking) && !(speed === "fly" && isGrounded));
  return steps.map((modifiers, i) => {
    const causes = harms.filter(({ grades }) => (grades.movement ?? 0) > i);
    const only = open.filter((speed) => causes.some((harm) => touches(view, harm, speed)));
    if (only.length === SPEEDS.length) return modifiers;
    return modifiers.flatMap((each) => (each.kind !== "speed" ? each : only.length ? { ...each, only } : []));
  });
}

/** Gets a creature that an injury has knocked down or disarmed back into the fight. */

import { setStatus } from "../rules/engine/creature.ts";
import { take } from "./care.ts";
import type { Combatant } from "./combatant.ts";
import { injuriesOf } from "./outcomes.ts";

/** Stands up and picks up whatever it has dropped. Neither takes its action. */
export function regainFooting(combatant: Combatant): void {
  const { creature } = combatant;
  if (creature.statuses.includes("prone") && combatant.stats.canMove) {
    setStatus(creature, "prone", false);
    combatant.followVitals();
  }
  if (!creature.state.injuries) return;
  for (const { id, dropped } of injuriesOf(combatant)) {
    if (dropped) take(combatant, "pickUp", 1, { target: id });
  }
}

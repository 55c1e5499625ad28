/** The terms of the anatomy rule. */

import { named, type Term } from "./term.ts";

export const ANATOMY_TERMS: Term[] = [
  named("anatomy", "bodyPlan", "anatomy.known", "anatomy.guessed", "anatomy.inForm"),
  named("anatomy", "whichHand", "body.uses.left", "body.uses.right", "body.uses.both", "body.noHand", "body.noShield"),
  named("anatomy", "whichSpeed", "modifier.speedOnly", "modifier.speedExcept", "modifier.noFlight", "body.grounded"),
];

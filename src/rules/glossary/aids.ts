/** The glossary's terms for aids, a shoulder and adapting. */

import { named, type Term } from "./term.ts";

export const AID_TERMS: Term[] = [
  named("convalescence", "aid", "aids.title", "aids.with"),
  named("convalescence", "fitted", "aids.waits.stump"),
  named("convalescence", "adapting", "adapting.next", "adapting.adapted.1", "adapting.adapted.2", "adapting.ask"),
];

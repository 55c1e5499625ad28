/** The events through which the injuries rule meets the other rules of the body. */

import type { Words } from "../../engine/text.ts";
import type { Effects } from "../injuries/effects.ts";
import type { Harm } from "./harms.ts";
import type { Side, Site } from "./parts.ts";

type Severity = NonNullable<Effects["severity"]>;

/** What dealt an injury. */
export interface Blow {
  /** All the damage that the attack dealt. Where no one hit was the cause, that is the turn's heaviest attack. */
  amount: number;
  /** The damage type that dealt the most, or nothing. */
  type: string;
  /** The `source` of the hit, which is a name, or nothing. */
  by: string;
}

export interface Injured {
  /** The injury's id, which its scar keeps. */
  id: string;
  name: Words;
  site: Site & { side: Side };
  severity: Severity;
  /** All its keywords, with those of its sub-tables. */
  effects: Effects;
  /** An injury that was given by hand has none. */
  blow?: Blow | undefined;
}

declare module "../../engine/events.ts" {
  interface Derived {
    /** A rolled injury is about to land. A rule that vetoes this holds it up, and must emit `injuryRuled` later. */
    injuring: { id: string; name: Words; severity: Severity };
    /** An injury that was held up now lands, or comes to nothing. */
    injuryRuled: { id: string; lands: boolean };
    /** An injury has been stored, and all that happens as it lands has happened. */
    injured: Injured;
    /** The GM has changed an injury. `was` is its harm before that, if it was in force. */
    injuryEdited: { id: string; was: Harm | undefined };
  }
}

/** The questions that rules can ask about a creature without knowing which rule answers. */

import type { Events } from "./events.ts";
import type { Text } from "./text.ts";

/** What rules tell each other and the API about a creature. The first rule with an answer gives it. A rule may add its own by declaration merging. */
export interface Facts {
  openWounds: number;
  /** The totals of the recent combat turns that have been judged. */
  judgedTurns: Events["total"][];
  bleeding: boolean;
  /** Why the creature cannot regain hit points, if it cannot. */
  unhealable: Text | undefined;
  /** The highest DC among the creature's diseases, or 0. */
  diseaseDc: number;
  feverish: boolean;
  /** Whether the creature has an injury that needs dressing. */
  exposed: boolean;
  /** Why the creature cannot gain temporary hit points, if it cannot. */
  noTempHp: Text | undefined;
  /** How far below 0 the creature's hit points are. */
  deficit: number;
  /** Whether a creature at 0 hit points is conscious. It is undefined where that is left to dnd5e. */
  conscious: boolean | undefined;
  /** Whether the creature is a simple monster, which gets one band of penalties and no Disabled range. */
  simple: boolean;
  /** Levels of exhaustion that do not touch death saves. */
  sparedExhaustion: number;
  /** The creature's bonus on saves against hunger, toil and weather. */
  hardiness: number;
  /** Whether the creature's off-hand attack takes no bonus action. */
  freeOffhand: boolean;
  /** The keys of `AILMENTS` whose modifiers some rule already gives the creature. */
  ailments: string[];
  /** The ids of the creature's items that have wear to mend. */
  worn: string[];
  /** The creature's renown with its mentor. */
  mentorRenown: number;
}

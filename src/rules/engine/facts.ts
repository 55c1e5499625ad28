import type { Events } from "./events.ts";
import type { Text } from "./text.ts";

/** What rules tell each other and the API about a creature. The first rule with an answer gives it. A rule may add its own by declaration merging. */
export interface Facts {
  openWounds: number;
  /** The totals of the recent combat turns that have been judged. */
  judgedTurns: Events["total"][];
  bleeding: boolean;
  /** Why it cannot regain hit points, if it cannot. */
  unhealable: Text | undefined;
  /** The highest DC among the diseases that it has, or 0. */
  diseaseDc: number;
  /** Whether dressing would do it any good. */
  exposed: boolean;
  /** Why it cannot gain temporary hit points, if it cannot. */
  noTempHp: Text | undefined;
  /** How far below 0 its hit points are. */
  deficit: number;
  /** At 0 hit points, whether it is conscious. Nothing where that is left to the system. */
  conscious: boolean | undefined;
  /** It is spared the finer states, as a monster that only needs to fall. */
  simple: boolean;
  /** Levels of exhaustion that do not touch death saves. */
  sparedExhaustion: number;
  /** Its bonus on saves against hunger, toil and weather. */
  hardiness: number;
  /** Its off-hand attack takes no bonus action. */
  freeOffhand: boolean;
  /** The ailments whose modifiers a rule already gives it. */
  ailments: string[];
  /** The ids of its gear that has wear to mend. */
  worn: string[];
  /** Its renown with its mentor. */
  mentorRenown: number;
}

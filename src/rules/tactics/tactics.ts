/** The tactics rules, in the order in which they hear of an event and appear on the tab. */

import type { Rule } from "../engine/rule.ts";
import { calledShots } from "./called-shots.ts";
import { combatActions } from "./combat-actions/combat-actions.ts";
import { combatOptions } from "./combat-options/combat-options.ts";
import { criticalEffects } from "./critical-effects.ts";
import { facing } from "./facing.ts";
import { hordes } from "./hordes.ts";
import { marks } from "./marks/marks.ts";
import { martialAttacks } from "./martial-attacks.ts";
import { opportunity } from "./opportunity.ts";
import { tableOrder } from "./table-order.ts";

export const TACTICS: Rule[] = [
  marks,
  calledShots,
  criticalEffects,
  martialAttacks,
  combatActions,
  combatOptions,
  opportunity,
  facing,
  hordes,
  tableOrder,
];

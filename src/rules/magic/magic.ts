/** The rules of magic, in the order in which they hear of an event. */

import type { Rule } from "../engine/rule.ts";
import { casts } from "./casts/casts.ts";
import { slotlessCasting } from "./slotless-casting/slotless-casting.ts";
import { spellChecks } from "./spell-checks/spell-checks.ts";
import { spellDuels } from "./spell-duels/spell-duels.ts";
import { stealthCasting } from "./stealth-casting/stealth-casting.ts";

export const MAGIC: Rule[] = [casts, spellChecks, slotlessCasting, spellDuels, stealthCasting];

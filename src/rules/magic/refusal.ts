/** Joins the reasons for which the rules of magic may forbid a spell. */

import type { View } from "../engine/rule.ts";
import type { Text } from "../engine/text.ts";
import { slotlessRefusal } from "./slotless-casting.ts";
import { checkRefusal } from "./spell-checks/needs.ts";
import type { Spell } from "./spells.ts";

/** The reason why the creature cannot cast this spell now. Nothing has been spent when this is asked. */
export const castRefusal = (view: View, spell: Spell): Text | undefined =>
  slotlessRefusal(view, spell) ?? checkRefusal(view, spell);

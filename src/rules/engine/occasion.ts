/** A roll that is about to be made, and what the roller may add to it. */

import type { Ability } from "./creature.ts";
import type { Act } from "./events.ts";
import type { ModifierGroup, RollTag } from "./modifiers.ts";
import type { Text } from "./text.ts";

/** What an attack is made with, as it is held. Distances are in feet. */
export interface Attack {
  /** The item's id. */
  gear: string;
  /** False for a spell attack. */
  weapon: boolean;
  melee: boolean;
  /** dnd5e's attack mode, such as `twoHanded`, `offhand` or `thrown`, or nothing. */
  mode: string;
  /** dnd5e's keys, such as `fin`, `hvy`, `lgt` and `two`. */
  properties: string[];
  damageTypes: string[];
  ability: Ability | null;
  proficient: boolean;
  /** The attack's reach in melee, and otherwise its normal range. */
  range: number;
}

export interface Occasion {
  tags: RollTag[];
  /** The UUID of the roll's target, if it has exactly one. */
  target?: string | undefined;
  /** For a check, whether proficiency is already in it. */
  proficient?: boolean;
  /** Set on an attack roll, and on its damage roll. */
  attack?: Attack;
}

/** A choice in the roll dialog. Its modifiers count for that roll alone, and for an attack's damage. Its id is unique among all rules'. */
export interface Rider extends ModifierGroup {
  /** A roll takes one rider of each group. The group's label in `lang/` is `riders.<group>`. */
  group: string;
  hint?: Text;
  /** Why the rider cannot be had on this roll. It is then not offered. */
  refusal?: Text | undefined;
  /** Whether the dialog opens with this rider chosen. A roll that skips the dialog goes without it. */
  suggested?: boolean;
  /** Whether a roll that skips the dialog has this rider too. Such a rider can change only the die. */
  presumed?: boolean;
  /** Whether the roller gives up advantage for this rider. */
  trades?: boolean;
  /** The attack is not against its target's armor class, and has no damage roll. */
  bloodless?: boolean;
}

/** An attack that the module starts for the user. */
export interface Launch {
  gear: string;
  rider: string;
  target?: string | undefined;
  /** Whether the attack deals no damage, and so needs no usage card. */
  bloodless?: boolean;
  /** The act that the attack takes, which is reported here if there is no usage card to do that. */
  takes?: Act;
}

/** Heavy blows: a two-handed weapon adds Strength to its damage twice. `features/heavy-blows/` changes the roll. */

import type { Attack } from "../engine/occasion.ts";
import { defineRule, onIn } from "../engine/rule.ts";

export const heavyBlows = defineRule({ id: "heavy-blows", icon: "gavel", switch: onIn("tactical") });

export const isHeavyBlow = ({ weapon, mode, ability }: Attack): boolean =>
  weapon && mode === "twoHanded" && ability === "str";

/** Dual wielding: the off-hand attack is part of the Attack action, and takes no bonus action. */

import { defineRule, onIn } from "../engine/rule.ts";

export const dualWield = defineRule({
  id: "dual-wield",
  icon: "hands",
  switch: onIn("tactical"),
  queries: { facts: { freeOffhand: () => true } },
});

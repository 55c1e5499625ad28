/** Tells the table when a wing can no longer hold its creature up. */

import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { easedHarms, type Harm } from "../body/harms.ts";
import { grounding } from "../body/movement.ts";

/** Notes the fall, if the harm that has just come is the only one to ground it. Not every table tracks who is aloft. */
export function noteFall(ctx: Context, isNew: (harm: Harm) => boolean): void {
  const [first, second] = grounding(ctx, easedHarms(ctx).harms);
  if (!first || !isNew(first) || second) return;
  const text = t(ctx.creature.airborne ? "anatomy.falls" : "anatomy.grounded");
  ctx.note(text, { tone: "harm", public: text });
}

/** Facing: the way that a token points gives it a front, flanks and a rear, which change attacks by it and on it. */

import { pairWith } from "../core/space.ts";
import { flag } from "../engine/fields.ts";
import { advantage, bonus, disadvantage, forbid, type Modifier, type ModifierGroup } from "../engine/modifiers.ts";
import type { Figure } from "../engine/readings.ts";
import { defineRule, hear, onIn } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { giveMark, isOwnTurn, markOf, spendReaction } from "./marks/marking.ts";
import { marks } from "./marks/marks.ts";
import { EXPOSED, TURNED } from "./marks/messages.ts";
import { publicNote } from "./marks/outcomes.ts";

type Arc = "front" | "flank" | "rear";

/** The arc of `own` that `other` stands in. Two tokens in one space face each other. */
export function arcOf(own: Figure, other: Figure): Arc {
  const [east, south] = [other.x - own.x, other.y - own.y];
  const bearing = (Math.atan2(-east, south) * 180) / Math.PI;
  const degreesOff = Math.round(Math.abs(((((bearing - own.rotation) % 360) + 540) % 360) - 180));
  return (!east && !south) || degreesOff <= 45 ? "front" : degreesOff >= 135 ? "rear" : "flank";
}

/** The modifiers for attacking `into` one of the attacker's own arcs, and `from` one of the target's. */
const ARCS: Record<"into" | "from", Partial<Record<Arc, Modifier[]>>> = {
  into: { flank: disadvantage("attack"), rear: forbid("attack") },
  from: { flank: bonus(2, "attack"), rear: advantage("attack") },
};

function arcModifiers(way: keyof typeof ARCS, arc: Arc): ModifierGroup[] {
  const modifiers = ARCS[way][arc];
  return modifiers ? [{ id: `${way}.${arc}`, name: t(`facing.${way}.${arc}`), icon: "compass", modifiers }] : [];
}

export const facing = defineRule({
  id: "facing",
  icon: "compass",
  switch: onIn("tactical"),
  needs: [marks],
  options: { turnWithMove: flag(true) },
  queries: {
    rolling(view, occasion) {
      const pair = occasion.tags.includes("attack") && pairWith(view, occasion.target);
      if (!pair) return [];
      const [own, target] = pair;
      return [...arcModifiers("into", arcOf(own, target)), ...arcModifiers("from", arcOf(target, own))];
    },
  },
  messages: [
    hear(TURNED, (ctx) => {
      if (!ctx.creature.moment || markOf(ctx, "turned")) return;
      giveMark(ctx, "turned");
      publicNote(ctx, t("facing.turns"), t(isOwnTurn(ctx) ? "facing.costsMove" : "facing.costsReaction"));
      if (isOwnTurn(ctx)) ctx.tell(ctx.creature.uuid, EXPOSED, { cause: "turn" });
      else spendReaction(ctx);
    }),
  ],
  display: { page: "tactics" },
});

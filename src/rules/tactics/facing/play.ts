import { pairWith } from "../../core/space.ts";
import { advantage, bonus, disadvantage, forbid, type Modifier } from "../../engine/modifiers.ts";
import type { Figure } from "../../engine/readings.ts";
import type { Play, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";

type Arc = "front" | "flank" | "rear";

/** Where the other stands, as this one faces. Two in one space face each other. */
export function arcOf(own: Figure, other: Figure): Arc {
  const [east, south] = [other.x - own.x, other.y - own.y];
  const bearing = (Math.atan2(-east, south) * 180) / Math.PI;
  const off = Math.round(Math.abs(((((bearing - own.rotation) % 360) + 540) % 360) - 180));
  return (!east && !south) || off <= 45 ? "front" : off >= 135 ? "rear" : "flank";
}

const ARCS: Record<"into" | "from", Partial<Record<Arc, Modifier[]>>> = {
  into: { flank: disadvantage("attack"), rear: forbid("attack") },
  from: { flank: bonus(2, "attack"), rear: advantage("attack") },
};

export const play: Play<Shape> = {
  controls: () => import("./controls.ts"),
  rolling(view, occasion) {
    const [own, target] = (occasion.tags.includes("attack") && pairWith(view, occasion.target)) || [];
    if (!own || !target) return [];
    const arcs = [["into", arcOf(own, target)] as const, ["from", arcOf(target, own)] as const];
    return arcs.flatMap(([way, arc]) => {
      const modifiers = ARCS[way][arc];
      return modifiers ? { id: `${way}.${arc}`, name: t(`facing.${way}.${arc}`), icon: "compass", modifiers } : [];
    });
  },
};

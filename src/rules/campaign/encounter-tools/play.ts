import { choice, flag, number, type Fields } from "../../engine/fields.ts";
import type { Play, Shape } from "../../engine/rule.ts";

export const play: Play<Shape> = {
  actorOptions: ({ creature }): Fields =>
    creature.npc
      ? {
          encounterBoss: choice("default", "yes", "no"),
          encounterCasterLevel: number(0, 0, 30),
          upperHand: flag(false),
        }
      : {},
};

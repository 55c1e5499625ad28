/** A rule of the lab's own, through which it learns what the other rules set off in the middle of a step. */

import { failDeathSaves } from "../rules/core/death.ts";
import { defineRule, type Rule } from "../rules/engine/rule.ts";
import { isLimb, siteOf } from "../rules/wounds/body/parts.ts";
import type { Arena } from "./combatant.ts";

export const observerOf = (members: Arena["members"]): Rule =>
  defineRule({
    id: "lab",
    icon: "flask",
    on: {
      fall: ({ creature }) => members.get(creature.uuid)?.fate.mark("down"),
      partLost: ({ creature }, { part }) =>
        members.get(creature.uuid)?.fate.mark(isLimb(siteOf(part)) ? "limb" : "sense"),
      actLost({ creature }) {
        const combatant = members.get(creature.uuid);
        if (combatant) combatant.lostAction = true;
      },
      /** Under dnd5e's own rules, damage at 0 hit points costs a death save. In the lab only a rule deals it there. */
      hit(ctx, { dropped, past }) {
        if (past && !dropped && !ctx.creature.npc && ctx.fact("conscious") === undefined) failDeathSaves(ctx, 1);
      },
    },
  });

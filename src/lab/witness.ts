import { failDeathSaves } from "../rules/core/death.ts";
import type { Context, Rule } from "../rules/engine/rule.ts";
import type { Arena } from "./combatant.ts";

/** The lab's own ear among the rules, for what they set off in the middle of a step. */
export function witness(members: Arena["members"]): Rule {
  const who = ({ creature }: Context) => members.get(creature.uuid)!;
  return {
    id: "lab",
    icon: "flask",
    on: {
      fall: (ctx) => who(ctx).fate.mark("down"),
      actLost: (ctx) => void (who(ctx).lostAction = true),
      /** Under the system's own rules, damage at 0 hit points costs a death save. Only a rule can deal it there. */
      hit(ctx, { dropped, past }) {
        if (past && !dropped && !ctx.creature.npc && ctx.fact("conscious") === undefined) failDeathSaves(ctx, 1);
      },
    },
  };
}

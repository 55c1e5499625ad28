/** Says which creatures the rules apply to, and holds the options that all rules share. */

import * as v from "valibot";
import { isDead } from "../engine/creature.ts";
import { choice, flag, type Fields } from "../engine/fields.ts";
import { byId, same } from "../engine/lists.ts";
import { defineRule, withInputs, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { compileFormula } from "./formula.ts";

const state = slice({ settings: listOf({ value: v.union([v.string(), v.number(), v.boolean()]) }) }, () => ({
  settings: [],
}));

const options = {
  mode: choice("prompt", "auto"),
  rollsOnCards: flag(true),
  appliesTo: choice("everyone", "key", "characters"),
  restsMoveClock: flag(true),
  thresholdFormula: { type: "text", default: "", check: compileFormula },
} as const satisfies Fields;

/** The options that all rules share, and what the GM has set on one actor. */
export const profile = defineRule({
  id: "general",
  icon: "sliders",
  state,
  options,
  queries: {
    actorOptions: ({ creature }) => ({
      affected: choice("default", "yes", "no"),
      ...(creature.npc && { key: choice("default", "yes", "no") }),
    }),
  },
  actions: {
    configure: withInputs({
      icon: "sliders",
      access: "gm",
      inputs: (view) =>
        Object.fromEntries(
          Object.entries(view.actorOptions()).map(([name, field]) => [
            name,
            { ...field, default: actorSetting(view, name) ?? field.default },
          ]),
        ) as Fields,
      run(ctx, { inputs }) {
        const fields = ctx.actorOptions();
        const kept = ctx.state.settings.filter(({ id }) => !(id in fields));
        const chosen = Object.entries(inputs).filter(([name, value]) => !same(value, fields[name]?.default));
        ctx.state.settings = [...kept, ...chosen.map(([id, value]) => ({ id, value: value as string }))];
      },
    }),
  },
});

export const actorSetting = (view: View, name: string): string | number | boolean | undefined =>
  byId(view.of(profile).state.settings, name)?.value;

/** The GM's yes or no for an option on this actor, or `assumed` if the GM has not said. */
export function actorFlag(view: View, name: string, assumed: boolean): boolean {
  const setting = actorSetting(view, name);
  return setting === "yes" || (setting !== "no" && assumed);
}

/** Whether the creature is a character, or an NPC that the rules treat like one. */
export const isKey = (view: View): boolean => !view.creature.npc || actorFlag(view, "key", view.creature.important);

export function isAffected(view: View): boolean {
  const { appliesTo } = view.of(profile).options;
  const covered = appliesTo === "everyone" || (appliesTo === "key" ? isKey(view) : !view.creature.npc);
  return actorFlag(view, "affected", covered);
}

/** Whether the creature is alive and the rules apply to it. A prop with no hit points is not. */
export const isLiving = (view: View): boolean => view.creature.maxHp > 0 && !isDead(view.creature) && isAffected(view);

/** Whether play can wound or injure the creature now. An ordinary NPC at 0 hit points rolls nothing. */
export const isAtRisk = (view: View): boolean => isLiving(view) && (view.creature.vitals.hp > 0 || isKey(view));

/** What the actions of the tactics rules have in common. */

import { taking } from "../../core/economy.ts";
import { nameOf } from "../../core/names.ts";
import { distanceTo, SQUARE } from "../../core/space.ts";
import type { Act } from "../../engine/events.ts";
import type { Fields } from "../../engine/fields.ts";
import type { Readings } from "../../engine/readings.ts";
import type { Action, Use, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { marksOn } from "./held.ts";

/** Why not, if the action cannot be taken. */
export type Bar = (view: View, other: View, use: Use) => Text | false | undefined;

export function beyond(view: View, { creature }: View, feet: number): Text | false {
  const distance = distanceTo(view, creature.uuid) ?? 0;
  return distance > feet && t("needs.within", { name: nameOf(view, creature.uuid), distance, feet });
}

export const within =
  (feet: number): Bar =>
  (view, other) =>
    beyond(view, other, feet);

export const adjacent = within(SQUARE);

/** `takes` is the act that it costs, by default the action, or null if it is free or its rider counts it. */
type Deed = Partial<Action> & { whilePinned?: true; takes?: Act | null };

/** An owner's action that takes a creature able to act, and clears each bar. If it is not aimed, `other` is itself. */
export function deed(icon: string, bars: Bar[], { whilePinned, takes = "action", ...rest }: Deed): Action {
  const action: Action = {
    icon,
    access: "owner",
    refusal(view, use) {
      if (!view.canAct) return t("kits.cannotAct", { name: view.creature.name });
      if (!whilePinned && marksOn(view).some(({ kind }) => kind === "pinned"))
        return t("needs.unpinned", { name: view.creature.name });
      const other = (rest.aimed && view.other(use.target!)) || view;
      return bars.reduce<ReturnType<Bar>>((found, bar) => found || bar(view, other, use), undefined) || undefined;
    },
    ...rest,
  };
  return takes ? taking(takes, action)() : action;
}

export const aimed = (icon: string, bars: Bar[], rest: Deed): Action => deed(icon, bars, { aimed: true, ...rest });

type Arm = Readings["arms"][0];

/** Asks which weapon, where more than one of those at the ready would do. */
export function weaponChoice(fits: (arm: Arm) => boolean) {
  const armsOf = (view: View) => view.read("arms").filter(fits);
  return {
    inputs(view: View): Fields {
      const arms = armsOf(view);
      const name = (id: string) => arms.find(({ gear }) => gear === id)!.name;
      return arms.length > 1
        ? { weapon: { type: "choice", default: arms[0]!.gear, choices: arms.map(({ gear }) => gear), name } }
        : {};
    },
    of: (view: View, { inputs }: Use): Arm | undefined =>
      armsOf(view).find(({ gear }) => gear === (inputs.weapon ?? gear)),
  };
}

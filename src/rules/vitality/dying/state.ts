import * as v from "valibot";
import { isKey, isLiving } from "../../core/profile.ts";
import { WorldTime } from "../../engine/clock.ts";
import { modifier } from "../../engine/creature.ts";
import type { Incoming } from "../../engine/events.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { options } from "./dying.ts";

/** What lasts only as long as one stay at 0 hit points. */
export const UP = { deficit: 0, wakesAt: null, down: false, hurt: false, out: false };

export const state = slice(
  {
    deficit: v.number(),
    /** When a stable creature comes round. */
    wakesAt: v.nullable(WorldTime),
    /** Its fall has been heard of. Turns that are made up for before that were spent on its feet. */
    down: v.boolean(),
    /** It has taken damage at Death's Door since its last turn ended. */
    hurt: v.boolean(),
    /** It has run out of Hit Dice at Death's Door. */
    out: v.boolean(),
    /** Levels of exhaustion from acting at Death's Door. */
    spared: v.number(),
    /** It has come back from Death's Door since its last prolonged rest. */
    hardened: v.boolean(),
    /** Death injuries, by the name of their row. `days` are those of rest that it has had. */
    injuries: listOf({ since: WorldTime, days: v.number(), rested: v.boolean(), healed: v.boolean() }),
    /** The weapon that a hurt arm last wielded. */
    inHand: v.string(),
  },
  () => ({ spared: 0, hardened: false, injuries: [], inHand: "", ...UP }),
);

export type Dying = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const hasDoor = (view: View<Dying>): boolean => view.value === "deaths-door";

/** Whether it is at 0 hit points under this rule. Death's Door leaves ordinary NPCs to the system. */
export const isDown = (view: View<Dying>): boolean =>
  view.creature.vitals.hp === 0 && !view.creature.formHp && isLiving(view) && (!hasDoor(view) || isKey(view));

export const isStable = ({ creature }: View): boolean => creature.statuses.includes("stable");

export const deficitOf = (view: View<Dying>): number =>
  hasDoor(view) || view.creature.vitals.hp > 0 ? 0 : view.state.deficit;

/** The greatest deficit at which it is Disabled, or −1 if it has no such range. */
export const disabledTo = (view: View<Dying>): number =>
  view.value === "disabled-range" && !view.fact("simple") ? Math.max(0, modifier(view.creature, "con")) : -1;

export const fatalDeficit = ({ creature }: View): number => Math.max(1, creature.scores.con);

export function isConscious(view: View<Dying>): boolean | undefined {
  if (!isDown(view)) return undefined;
  return hasDoor(view) ? !view.state.out : view.state.deficit <= disabledTo(view);
}

/** Whether the end of its turn costs it a hit point. */
export const isSinking = (view: View<Dying>): boolean =>
  !hasDoor(view) && isConscious(view) === false && !isStable(view) && view.state.deficit < fatalDeficit(view);

/** What a hit or healing does to the deficit. */
export function reckon(view: View<Dying>, event: Incoming): void {
  const { state } = view;
  if (event.type === "healed") state.deficit = Math.max(0, state.deficit - event.amount);
  else if (event.type === "hit" && isDown(view) && !hasDoor(view)) {
    state.deficit += event.past ?? 0;
  }
}

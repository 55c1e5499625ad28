/** The numbers that steps add to and take from, such as gold, slots and a kit's uses, and what Undo may do to each. */

import { usesLeft, type Creature, type Vitals } from "../creature.ts";
import type { Change } from "../journal.ts";
import { byId, sum, unique } from "../lists.ts";
import { t, type Text } from "../text.ts";
import type { Placed } from "./rests-on.ts";

type Counted = Extract<Change, { op: "vital" | "slot" | "count" }>;

/** One number that an Undo would move. */
export interface Pool {
  /** What the Undo would add to the number, and what that would leave. */
  back: number;
  left: number;
  least: number;
  most: number;
  /** The refusal if the number would go below `least`. A number without one simply stops there. */
  shortage: Text | undefined;
  undone: Counted[];
  /** The later changes to the number that are to stay, newest first. */
  later: Placed<Counted>[];
}

const OWNED: (keyof Vitals)[] = ["hp", "hitDice", "inspiration", "copper"];

const isCounted = (placed: Placed): placed is Placed<Counted> => ["vital", "slot", "count"].includes(placed.change.op);

const keyOf = ({ change }: Placed<Counted>) =>
  change.op === "vital" ? change.name : change.op === "slot" ? change.id : `${change.gear}.${change.key}`;

/** How the number that these changes are to stands now, if the creature still has it. */
function standing(creature: Creature, change: Counted, undone: Counted[]) {
  const { name, vitals, level, npc, maxHp } = creature;
  if (change.op === "slot") {
    const slot = byId(creature.slots, change.id);
    return slot && { value: slot.value, least: 0, most: slot.max, shortage: t("undo.spent.slot", { name }) };
  }
  if (change.op === "count") {
    const gear = byId(creature.gear, change.gear);
    const value = gear && (change.key === "uses" ? usesLeft(gear) : gear.quantity);
    const shortage = t("undo.spent.item", { name, item: gear?.name ?? "" });
    return value === undefined ? undefined : { value, least: 0, most: Infinity, shortage };
  }
  // Undo may leave a creature at 0 hit points only if that is where the step found it.
  const wasUp = change.name === "hp" && undone.every((each) => "to" in each && each.to !== each.by);
  const limits: Partial<Vitals> = { hp: maxHp, hitDice: npc ? Infinity : level };
  return {
    value: vitals[change.name],
    least: Number(wasUp),
    most: limits[change.name] ?? Infinity,
    shortage: OWNED.includes(change.name) ? t(`undo.spent.${change.name}`, { name }) : undefined,
  };
}

/** Each number that undoing these changes would move. `all` is the creature's whole timeline. */
export function poolsOf(creature: Creature, all: Placed[], undoing: Placed[]): Pool[] {
  const counted = undoing.filter(isCounted);
  const staying = all.filter(isCounted).filter(({ change }) => !counted.some((each) => each.change === change));
  return unique(counted.map(keyOf)).flatMap((key) => {
    const own = counted.filter((each) => keyOf(each) === key);
    const [[first], undone] = [own, own.map(({ change }) => change)];
    const now = first && standing(creature, first.change, undone);
    const back = -sum(undone, ({ by }) => by);
    if (!now || !back) return [];
    const later = staying.filter((each) => keyOf(each) === key && each.step > first.step).reverse();
    return { ...now, back, left: now.value + back, undone, later };
  });
}

/** Finds a gain that has been spent since, so that there is not enough left to take back. */
export const isShort = ({ back, left, least, shortage }: Pool): boolean => back < 0 && left < least && !!shortage;

/**
 * A later step that made good what is now undone would have had less to do: a rest restores only the slots that are
 * missing. That share is taken off the later change, and returned to be undone with the rest.
 */
export function takeShareOfLater({ back, left, most, shortage, undone, later }: Pool): Change[] {
  const isSlot = undone.some(({ op }) => op === "slot");
  let excess = back > 0 ? (isSlot ? back : Math.min(back, left - most)) : shortage ? 0 : Math.min(-back, -left);
  return later.flatMap(({ change }) => {
    const by = Math.sign(back) * Math.min(excess, Math.sign(back) * change.by);
    if (excess <= 0 || by * back <= 0) return [];
    excess -= Math.abs(by);
    change.by -= by;
    return { ...change, by };
  });
}

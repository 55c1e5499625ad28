/**
 * Rewrites each roll's chat message to match the hero point that the roller's state says was spent on it. The message
 * keeps its original roll in a flag, so that Undo can restore it.
 */

import * as v from "valibot";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { isLeadingTab } from "../../foundry/authority/tabs.ts";
import { isD20Test } from "../../foundry/capture/d20-tests.ts";
import { reportRevision } from "../../foundry/capture/revisions.ts";
import { isInitiative } from "../../foundry/host/d20.ts";
import {
  ID,
  isCreature,
  ownWrite,
  world,
  type Data,
  type Message5e,
  type Roll5e,
} from "../../foundry/host/documents.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { combatantsWith } from "../../foundry/read/initiative.ts";
import { recentMessages } from "../../foundry/read/strikes.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { HelpedSchema, heroPoints, state, type Helped } from "../../rules/dice/hero-points/hero-points.ts";
import { naturalExtremes } from "../../rules/dice/natural-extremes.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import { readSlice } from "../../rules/engine/slices.ts";

/** A roll as Foundry stores it. Its first term is the d20. */
interface StoredRoll {
  formula: string;
  total: number;
  options: { target?: number };
  terms: [{ results: Data[]; options: Data }, ...Data[]];
}

const SpentSchema = v.object({ helped: HelpedSchema, was: v.string() });

/** The point that a message has been rewritten for, if any. `was` is its original roll, as JSON. */
export function spentOn(message: Message5e) {
  const { hero } = flagsOf(message);
  return v.parse(v.fallback(v.optional(SpentSchema), undefined), hero);
}

const parseRoll = (json: string) => JSON.parse(json) as StoredRoll;

/** The original roll with a point's benefit applied. */
function withBenefit(original: string, { benefit, face, total }: Helped): StoredRoll {
  const roll = { ...parseRoll(original), total };
  const [d20] = roll.terms;
  const results = [{ result: face, active: true }];
  if (benefit === "heroDie") {
    const evaluated = { options: {}, evaluated: true };
    roll.formula += " + 1d6";
    roll.terms.push({ class: "OperatorTerm", operator: "+", ...evaluated });
    roll.terms.push({ class: "Die", number: 1, faces: 6, modifiers: [], results, ...evaluated });
  } else if (benefit === "heroReroll") {
    d20.results = [...d20.results.map((old) => ({ ...old, active: false, rerolled: true })), ...results];
  } else {
    // A natural 1 that has been bought off must not be shown as a fumble.
    d20.options.criticalFailure = 0;
  }
  // dnd5e shows a success by comparing the total with the DC, so a roll that passes anyway has its DC lowered.
  const passes = benefit === "heroPass" || (face === 20 && isOn(naturalExtremes.id));
  if (passes && roll.options.target) roll.options.target = Math.min(roll.options.target, total);
  return roll;
}

/** Brings one message into line with its roller's state. Returns the roll that it held before, if that has changed. */
async function rewrite(message: Message5e): Promise<Roll5e | undefined> {
  const actor = message.getAssociatedActor();
  const stored = isCreature(actor) && readSlice(state, flagsOf(actor)[heroPoints.id]);
  if (!stored || stored.fault) return undefined;
  const wanted = byId(stored.value.rolls, message.id);
  const shown = spentOn(message);
  const [before] = message.rolls;
  if (!before || same(wanted, shown?.helped)) return undefined;
  const was = shown?.was ?? JSON.stringify(before);
  const roll = wanted ? withBenefit(was, wanted) : parseRoll(was);
  for (const combatant of isInitiative(message) ? combatantsWith(actor, before.total) : [])
    await combatant.update({ initiative: roll.total }, ownWrite());
  const rolls = [roll, ...message.rolls.slice(1)].map((each) => JSON.stringify(each));
  await message.update({ rolls, [`flags.${ID}.hero`]: wanted ? { helped: wanted, was } : null }, ownWrite());
  return before;
}

/**
 * Checks the latest messages, and the `older` ones with these ids. The active GM rewrites them all. With no GM
 * connected, each message's author does.
 */
export async function rewriteRolls(older: string[]): Promise<void> {
  const { users, messages } = world();
  const isMine = (message: Message5e) => (users.activeGM ? isDecidingGm() : message.isOwner && isLeadingTab());
  const replaced = new Map<Message5e, Roll5e>();
  await enqueue(async () => {
    const all = unique([...older.flatMap((id) => messages.get(id) ?? []), ...recentMessages()]);
    for (const message of all.filter((each) => isD20Test(each) && isMine(each))) {
      const before = await rewrite(message);
      if (before) replaced.set(message, before);
    }
  });
  // Reporting waits for the queue, so it must happen after the queued task has finished.
  for (const [message, before] of replaced) await reportRevision(message, before);
}

/** Roll messages as a projection of the hero points spent on them. The roll as it was is kept, for Undo. */

import * as v from "valibot";
import { HelpedSchema, state, type Helped } from "../../rules/dice/hero-points/state.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import { readSlice } from "../../rules/engine/slices.ts";
import { isLeadingTab } from "../../foundry/authority/tabs.ts";
import {
  ID,
  isCreature,
  ownWrite,
  world,
  type Data,
  type Message5e,
  type Roll5e,
} from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { recentMessages } from "../../foundry/read/strikes.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import { isInitiative } from "../../foundry/host/d20.ts";
import { combatantsWith } from "../../foundry/read/initiative.ts";
import { isD20Test } from "../../foundry/capture/d20-tests.ts";
import { reportRevision } from "../../foundry/capture/revisions.ts";

/** A roll as Foundry stores it. Its first term is the d20. */
interface StoredRoll {
  formula: string;
  total: number;
  options: { target?: number };
  terms: [{ results: Data[]; options: Data }, ...Data[]];
}

const MarkSchema = v.object({ helped: HelpedSchema, was: v.string() });

export function markOn(message: Message5e) {
  const { hero } = flagsOf(message);
  return v.parse(v.fallback(v.optional(MarkSchema), undefined), hero);
}

function helped(was: string, { benefit, face, total }: Helped): StoredRoll {
  const roll = { ...(JSON.parse(was) as StoredRoll), total };
  const [d20] = roll.terms;
  const results = [{ result: face, active: true }];
  if (benefit === "heroDie") {
    const evaluated = { options: {}, evaluated: true };
    roll.formula += " + 1d6";
    roll.terms.push({ class: "OperatorTerm", operator: "+", ...evaluated });
    roll.terms.push({ class: "Die", number: 1, faces: 6, modifiers: [], results, ...evaluated });
  } else if (benefit === "heroReroll") {
    d20.results = [...d20.results.map((old) => ({ ...old, active: false, rerolled: true })), ...results];
  } else d20.options.criticalFailure = 0;
  const passes = benefit === "heroPass" || (face === 20 && isOn("natural-extremes"));
  if (passes && roll.options.target) roll.options.target = Math.min(roll.options.target, total);
  return roll;
}

/** Returns the roll that it has replaced, if any. */
async function rewrite(message: Message5e): Promise<Roll5e | undefined> {
  const actor = message.getAssociatedActor();
  const stored = isCreature(actor) && readSlice(state, flagsOf(actor)["hero-points"]);
  if (!stored || stored.fault) return undefined;
  const [wanted, mark] = [byId(stored.value.rolls, message.id), markOn(message)];
  if (same(wanted, mark?.helped)) return undefined;
  const [before] = message.rolls;
  const was = mark?.was ?? JSON.stringify(message.rolls[0]);
  const roll = wanted ? helped(was, wanted) : (JSON.parse(was) as StoredRoll);
  for (const combatant of isInitiative(message) ? combatantsWith(actor, message.rolls[0]!.total) : [])
    await combatant.update({ initiative: roll.total }, ownWrite());
  const rolls = [roll, ...message.rolls.slice(1)].map((each) => JSON.stringify(each));
  await message.update({ rolls, [`flags.${ID}.hero`]: wanted ? { helped: wanted, was } : null }, ownWrite());
  return before;
}

/** Covers the latest messages, and `older` ones by id. The active GM does it or, with none, each message's author. */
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
  // Reporting waits for the queue, so it cannot be done from within it.
  for (const [message, before] of replaced) await reportRevision(message, before);
}

/** A death save that dnd5e counted itself, counted again. */

import { failDeathSaves } from "../../core/death.ts";
import { same } from "../../engine/lists.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { DeathSaves, PostedRoll } from "./state.ts";

type Before = NonNullable<PostedRoll["death"]>;

const CLEARED: DeathSaves = { deathSuccesses: 0, deathFailures: 0 };

function countedBySystem({ deathSuccesses, deathFailures, dc }: Before, { total, natural }: Rolled): DeathSaves {
  if (total < dc && natural !== 20)
    return { deathSuccesses, deathFailures: Math.min(3, deathFailures + (natural === 1 ? 2 : 1)) };
  return natural === 20 || deathSuccesses === 2 ? CLEARED : { deathSuccesses: deathSuccesses + 1, deathFailures };
}

/** Whether it is a death save after which something else has settled the creature's fate, or moved dnd5e's counters. */
export function isPast({ creature: { vitals, statuses } }: View, roll: PostedRoll): boolean {
  const [{ death, decided, total }, { deathSuccesses, deathFailures, hp }] = [roll, vitals];
  if (!death) return false;
  if (hp || statuses.includes("dead") || (total < death.dc && statuses.includes("stable"))) return true;
  return !decided && !same({ deathSuccesses, deathFailures }, countedBySystem(death, roll));
}

export function recount(ctx: Context, before: Before, was: Rolled, now: Rolled): void {
  const { vitals } = ctx.creature;
  const counted = countedBySystem(before, now);
  if (now.natural === 20) {
    Object.assign(vitals, CLEARED, { hp: 1 });
    ctx.note(t("dying.wakes"), { tone: "good" });
    return void ctx.emit("healed", { amount: 1, magical: false, spell: null });
  }
  if (same(counted, countedBySystem(before, was))) return;
  if (now.total < before.dc) {
    Object.assign(vitals, { deathSuccesses: before.deathSuccesses, deathFailures: before.deathFailures });
    return failDeathSaves(ctx, counted.deathFailures - before.deathFailures);
  }
  Object.assign(vitals, counted);
  const counters = t("dying.saves", { passed: counted.deathSuccesses, failed: counted.deathFailures });
  ctx.note(counted.deathSuccesses ? counters : t("death.stable"), { tone: "good" });
}

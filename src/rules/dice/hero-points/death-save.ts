/** Corrects the counters when a hero point changes a death save that dnd5e has already counted. */

import { failDeathSaves } from "../../core/death.ts";
import { same } from "../../engine/lists.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { DeathSaves, PostedRoll } from "./posted-roll.ts";

type Before = NonNullable<PostedRoll["death"]>;

const CLEARED: DeathSaves = { deathSuccesses: 0, deathFailures: 0 };

/** The counters that dnd5e stores after this roll. It clears both on a natural 20 or a third success. */
function countersAfter({ deathSuccesses, deathFailures, dc }: Before, { total, natural }: Rolled): DeathSaves {
  if (total < dc && natural !== 20)
    return { deathSuccesses, deathFailures: Math.min(3, deathFailures + (natural === 1 ? 2 : 1)) };
  return natural === 20 || deathSuccesses === 2 ? CLEARED : { deathSuccesses: deathSuccesses + 1, deathFailures };
}

/** Whether this is a death save after which something else has settled the creature's fate, or moved its counters. */
export function isOutdatedDeathSave({ creature: { vitals, statuses } }: View, roll: PostedRoll): boolean {
  const { death, decided, total } = roll;
  const { deathSuccesses, deathFailures, hp } = vitals;
  if (!death) return false;
  if (hp || statuses.includes("dead") || (total < death.dc && statuses.includes("stable"))) return true;
  return !decided && !same({ deathSuccesses, deathFailures }, countersAfter(death, roll));
}

/** Replaces what the roll `was` with what it is `now`. A third failure waits for the GM, as the module's own do. */
export function recountDeathSave(ctx: Context, before: Before, was: Rolled, now: Rolled): void {
  const { vitals } = ctx.creature;
  if (now.natural === 20) {
    Object.assign(vitals, CLEARED, { hp: 1 });
    ctx.note(t("dying.wakes"), { tone: "good" });
    ctx.emit("healed", { amount: 1, magical: false, spell: null });
    return;
  }
  const counters = countersAfter(before, now);
  if (same(counters, countersAfter(before, was))) return;
  if (now.total < before.dc) {
    Object.assign(vitals, { deathSuccesses: before.deathSuccesses, deathFailures: before.deathFailures });
    return failDeathSaves(ctx, counters.deathFailures - before.deathFailures);
  }
  Object.assign(vitals, counters);
  const { deathSuccesses: passed, deathFailures: failed } = counters;
  ctx.note(passed ? t("dying.saves", { passed, failed }) : t("death.stable"), { tone: "good" });
}

/** What a success in surgery does, whether a check or a spell brings it. */

import type { Healing } from "../../engine/events.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { needsSurgery, type Injuries, type Injury } from "./state.ts";
import { effectsInWords } from "./words.ts";

export function succeed(ctx: Context<Injuries>, injury: Injury, detail: Text): void {
  const [done, needed] = [++injury.attempt!.successes, injury.surgery!.successes];
  ctx.note(t("surgery.success", { done, needed }), { detail, tone: "good" });
  if (done < needed) return;
  const eased = Object.entries(injury.grades).map(([name, grade]) => [name, Math.max(1, grade - 1)]);
  const weaken = injury.weaken - Math.floor(injury.weaken / 2);
  Object.assign(injury, {
    grades: Object.fromEntries(eased),
    weaken,
    operated: true,
    attempt: null,
    miss: null,
    diesAt: null,
  });
  const effects = effectsInWords(injury);
  const left = effects.length ? t("surgery.left", { effects }) : undefined;
  ctx.note(t("surgery.done", { name: injury.name }), { detail: left, tone: "good" });
  ctx.emit("tended", { detail: t("action.surgery.name") });
}

/** A healing spell of level 3 or more counts as one success in each attempt under way. */
export function onHealed(ctx: Context<Injuries>, { spell }: Healing): void {
  if (!spell || spell.level < 3) return;
  for (const injury of ctx.state.injuries) {
    if (!injury.attempt || injury.attempt.spell || injury.overdue || !needsSurgery(injury)) continue;
    injury.attempt.spell = true;
    succeed(ctx, injury, t("surgery.bySpell"));
    if (injury.operated) ctx.withdraw("surgery-choice", injury.id);
  }
}

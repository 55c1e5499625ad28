/** Healing by Hit Dice. */

import { modifier } from "../engine/creature.ts";
import type { Healing } from "../engine/events.ts";
import { modifiersFor } from "../engine/modifiers.ts";
import type { Context } from "../engine/rule.ts";
import { signed, t } from "../engine/text.ts";

/**
 * Heals the creature by one roll of a Hit Die, by default its largest. It spends no die, which is left to the caller.
 *
 * @example
 * healByHitDie(ctx, "rest", spendLargestHitDie(ctx.creature));
 */
export function healByHitDie(ctx: Context, by?: Healing["by"], faces = ctx.creature.hitDie): void {
  const { creature } = ctx;
  const barred = modifiersFor(ctx.modifierGroups(), ["hitDie"]).some((each) => each.modifier.kind === "noAbility");
  const [die, con] = [ctx.roll(`1d${faces}`), Math.min(modifier(creature, "con"), barred ? 0 : Infinity)];
  const detail = t("roll.hitDie", { faces, die, con: signed(con) });
  const count = ctx.heal(Math.max(0, die + con), { least: Math.max(0, 1 + con), by });
  ctx.note(t("note.regained", { count }), { detail, tone: "good" });
}

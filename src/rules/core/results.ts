/** Rolls and sentences that several rules have in common. */

import type { Ability } from "../engine/creature.ts";
import type { RollRequest } from "../engine/questions.ts";
import type { Context, View } from "../engine/rule.ts";
import { t, type Text, type Words } from "../engine/text.ts";
import { money } from "../engine/units.ts";

export const save = (ability: Ability, dc: number): RollRequest => ({ type: "save", ability, dc });

/** A save against hunger, toil or weather. */
export function hardshipSave(view: View, ability: Ability, dc: number): RollRequest {
  const bonus = view.fact("hardiness");
  return { type: "save", ability, dc, ...(bonus && { bonus }) };
}

export const DEATH_SAVE = { type: "save", dc: 10 } as const satisfies RollRequest;

/** Describes a roll, as in "Constitution save 11 against DC 13: failed". */
export const rollResult = (roll: Words, total: number, dc: number): Text =>
  t(total >= dc ? "roll.passed" : "roll.failed", { roll, total, dc });

export const saveResult = (ability: Ability | "death", { total, dc }: { total: number; dc: number }): Text =>
  rollResult(t(`roll.save.${ability}`), total, dc);

export const conSaveResult = (answer: { total: number; dc: number }): Text => saveResult("con", answer);

export const medicineResult = (name: Words, total: number, dc: number): Text =>
  rollResult(t("roll.medicineBy", { name }), total, dc);

/** Notes how a treatment went, as in "First Aid succeeds", with the roll behind it and the game time that it took. */
export function noteAttempt(ctx: Context, action: string, passed: boolean, detail: Text, seconds?: number): void {
  const text = t(passed ? "medicine.worked" : "medicine.failed", { action: t(`action.${action}.name`) });
  ctx.note(text, { detail, tone: passed ? "good" : "plain", public: text, ...(seconds && { seconds }) });
}

export const joined = (first: Words, second: Words): Text => t("card.joined", { first, second });

export const cannotPay = ({ creature }: View, cost: number): Text | undefined =>
  creature.vitals.copper < cost
    ? t("error.tooPoor", { name: creature.name, cost: money(cost), purse: money(creature.vitals.copper) })
    : undefined;

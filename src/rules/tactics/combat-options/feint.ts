/** The feint: an attack roll against a target's passive Insight, which helps or hinders the attack that follows. */

import { nameOf } from "../../core/names.ts";
import type { Attack } from "../../engine/occasion.ts";
import type { AnyShape, Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { giveMark, markOf } from "../marks/marking.ts";
import type { Attacked } from "../marks/messages.ts";
import { riderOf, targetThat, weaponThat, type SpecialAttack } from "../marks/special-attacks.ts";
import { tacticalAction, weaponChoice, type WeaponInput } from "../marks/tactical-action.ts";

const isFinesse = ({ properties }: Attack) => properties.includes("fin");

function judgeFeint(ctx: Context, { target: other, total, critical, seenBy }: Attacked): void {
  ctx.emit("acted", { act: "bonus", hands: true });
  const insight = ctx.other(other)?.read("stats").skills.ins?.passive;
  if (insight === undefined) return;
  const works = !markOf(ctx, "seenThrough", other) && (critical || total >= insight);
  const why = t(works ? "feint.works" : "feint.fails", { name: nameOf(ctx, other) });
  const success = critical || total >= insight + 10 ? "outwitted" : "feinted";
  giveMark(ctx, works ? success : "overreached", { other, why, seenBy });
  if (!works) giveMark(ctx, "seenThrough", { other, seenBy });
  ctx.note(t("feint.insight", { insight, total }), { gmOnly: true });
}

export const FEINT: SpecialAttack = {
  bloodless: true,
  requires: [
    weaponThat("fin", isFinesse),
    weaponThat("proficiency", ({ proficient }) => proficient),
    targetThat((view, _, target) => {
      // A refusal would tell how a hidden roll went, so after one a feint may be tried again, and fails.
      const mark = markOf(view, "seenThrough", target.creature.uuid);
      return mark && !mark.seenBy && t("needs.unwary");
    }),
  ],
  onRoll: judgeFeint,
};

const finesse = weaponChoice(t("needs.fin"), isFinesse);

/** The button that starts an attack with the feint already chosen. */
export const feint = tacticalAction<AnyShape, WeaponInput>({
  icon: "mask",
  aimed: true,
  takes: null,
  requires: [
    finesse.required,
    (view, use) => riderOf("feint", FEINT, view, finesse.chosen(view, use), use.other).refusal,
  ],
  inputs: finesse.inputs,
  attack: (view, use) => ({
    gear: finesse.chosen(view, use).gear,
    rider: "feint",
    target: use.target,
    bloodless: true,
  }),
});

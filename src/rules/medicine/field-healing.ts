/** Field healing: a Medicine check or sheer grit restores a Hit Die's worth of hit points between rests. */

import { takeTime } from "../core/care.ts";
import { endStable, stabilizeWithKit } from "../core/death.ts";
import { clashOf } from "../core/economy.ts";
import { healByHitDie } from "../core/hit-dice.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../core/kits.ts";
import { isKey } from "../core/profile.ts";
import { joined, medicineResult, noteAttempt, rollResult } from "../core/results.ts";
import { spendLargestHitDie } from "../engine/class-dice.ts";
import { isDead } from "../engine/creature.ts";
import { modifiersFor } from "../engine/modifiers.ts";
import { defineRule, onIn, type View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { MINUTE } from "../engine/units.ts";

const DC = 10;

const isHurt = (view: View) => !isDead(view.creature) && view.creature.vitals.hp < view.maxHp;

export const fieldHealing = defineRule({
  id: "field-healing",
  icon: "briefcase-medical",
  switch: onIn("old-school"),

  on: {
    hit(ctx, { amount }) {
      if (amount > 0) endStable(ctx);
    },
  },

  actions: {
    medicalAid: {
      icon: "briefcase-medical",
      access: "helper",
      card: "each",
      offered: isHurt,
      refusal: (view, use) => view.fact("unhealable") ?? helperRefusal(use, "wound"),
      check: (_, use) => medicineCheck(use, DC, "wound"),
      run(ctx, use, { total }) {
        const detail = joined(medicineResult(helperName(ctx, use), total, DC), spendKit(ctx, use, "wound"));
        noteAttempt(ctx, "medicalAid", total >= DC, detail, takeTime(ctx, MINUTE, use));
        if (total >= DC) healByHitDie(ctx, "medicine");
      },
    },
    stabilize: stabilizeWithKit,
    gritYourTeeth: {
      icon: "teeth",
      access: "owner",
      card: "each",
      offered: isHurt,
      refusal(view) {
        const { name, vitals } = view.creature;
        const [ban] = modifiersFor(view.modifierGroups(), ["rally"]);
        if (!view.canAct) return t("kits.cannotAct", { name });
        if (ban) return t("fieldHealing.barred", { name, cause: ban.modifierGroup.name });
        if (!vitals.hitDice) return t("error.noHitDice", { name });
        return view.fact("unhealable") ?? clashOf(view, "action")?.reason;
      },
      check: () => ({ type: "check", ability: "con", dc: DC }),
      run(ctx, _, { total }) {
        noteAttempt(ctx, "gritYourTeeth", total >= DC, rollResult(t("roll.check.con"), total, DC));
        const faces = total >= DC && spendLargestHitDie(ctx.creature);
        ctx.emit("acted", { act: "action" });
        if (faces) healByHitDie(ctx, undefined, faces);
      },
    },
  },

  display: {
    panels(view) {
      const { hp, hitDice } = view.creature.vitals;
      const title = t("rule.field-healing.name");
      const diceLeft = t("note.hitDiceLeft", { count: hitDice });
      if (!isHurt(view)) return [{ title, rows: [], summary: diceLeft }];
      const name = t("fieldHealing.missing", { count: view.maxHp - hp });
      const tone = isKey(view) ? "warning" : "plain";
      return [{ title, rows: [{ name, value: diceLeft, icon: "briefcase-medical", tone }] }];
    },
  },
});

/** Medicine: what a helper with a kit can do for a patient, from First Aid to bringing back the newly dead. */

import { endStable, stabilizeWithKit } from "../../core/death.ts";
import { kitsOf } from "../../core/kits.ts";
import { isKey } from "../../core/profile.ts";
import { isDead, spendUses, usesLeft } from "../../engine/creature.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Row } from "../../engine/panels.ts";
import { defineRule, onIn, type View } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { answerDeathSave, resuscitate, resuscitationDc, roundsLeft } from "./resuscitation.ts";
import { options, state } from "./state.ts";
import { answerRepeatedSave, firstAid, heal, treatDisease, treatPoison } from "./treatments.ts";

export const medicine = defineRule({
  id: "medicine",
  icon: "kit-medical",
  switch: onIn("standard", "wounds-only", "injuries-only", "grit"),
  options,
  state,

  queries: {
    modifiers({ state }) {
      if (!byId(state.wards, "poison")) return [];
      const name = t("medicine.treatedPoison");
      return [{ id: "ward.poison", name, icon: "flask", modifiers: [{ kind: "resistance", type: "poison" }] }];
    },
  },

  // A patient who has been treated for disease gets no worse.
  before: { worsen: (ctx) => !byId(ctx.state.wards, "disease") },

  on: {
    rest({ state }, { kind }) {
      if (kind === "long") Object.assign(state, { treated: [], wards: [] });
      else if (kind !== "breath") state.treated = without(state.treated, "heal");
    },
    died(ctx, { successes }) {
      if (!isKey(ctx)) return;
      ctx.state.diedAt = ctx.now;
      ctx.state.passedSaves = Math.min(2, successes);
      ctx.note(t("medicine.died"), { tone: "harm", follow: "" });
    },
    healed(ctx) {
      if (!isDead(ctx.creature)) ctx.state.diedAt = null;
    },
    hit: endStable,
  },

  prompts: { "repeat-save": answerRepeatedSave, resuscitation: answerDeathSave },

  actions: {
    stabilize: stabilizeWithKit,
    firstAid,
    heal,
    resuscitate,
    treatPoison,
    treatDisease,
    refillKit: rowAction({
      icon: "fill-drip",
      access: "owner",
      row: refillAt,
      refusal: (_, { row }) => (row.plain ? undefined : t("medicine.noRefill")),
      run(ctx, { row: { kit, plain } }) {
        if (!plain) return;
        const count = Math.min(kit.maxUses - kit.uses, usesLeft(plain));
        spendUses(plain, count);
        kit.uses += count;
        ctx.note(t("medicine.refilled", { kit: kit.name, plain: plain.name, count }));
      },
    }),
  },

  display: {
    panels({ creature, state }) {
      const kits = kitsOf(creature).map(({ gear, bonus, endless }): Row => ({
        target: gear.id,
        name: gear.name,
        icon: "kit-medical",
        value: endless ? t("medicine.endless") : t("medicine.uses", { count: usesLeft(gear) }),
        tags: bonus ? [t("medicine.kitBonus", { bonus: signed(bonus) })] : [],
      }));
      const wards = state.wards.map(({ id }): Row => ({
        name: t(`medicine.ward.${id}`),
        icon: "shield-heart",
        tone: "good",
      }));
      const had = state.treated.map(({ id }) => t(`action.${id}.name`));
      const title = t("rule.medicine.name");
      return [{ title, rows: [...kits, ...wards], ...(had.length && { summary: t("medicine.had", { had }) }) }];
    },
    follow(view) {
      const count = roundsLeft(view);
      return isDead(view.creature) && count >= 0
        ? t("medicine.window", { count, dc: resuscitationDc(view) })
        : undefined;
    },
  },
});

/** Finds the improved kit with this id if it has room, and the plain kit of its type that would fill it. */
function refillAt({ creature }: View, id: string | undefined) {
  const kits = kitsOf(creature);
  const kit = kits.find(({ gear, bonus, endless }) => gear.id === id && bonus && !endless && gear.uses < gear.maxUses);
  const plain = kits.find(({ gear, type, bonus }) => type === kit?.type && !bonus && usesLeft(gear) > 0);
  return kit && { kit: kit.gear, plain: plain?.gear };
}

import { endStable } from "../../core/death.ts";
import { isKey } from "../../core/profile.ts";
import { isDead } from "../../engine/creature.ts";
import { byId, without } from "../../engine/lists.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { options, state, type Medicine } from "./state.ts";

export const medicine: Rule<Medicine> = {
  id: "medicine",
  icon: "kit-medical",
  switch: onIn("standard", "wounds-only", "injuries-only", "grit"),
  options,
  ours: ["healDc", "firstAidDc", "firstAidDcPerWound"],
  slice: state,
  before: { worsen: (ctx) => !byId(ctx.state.wards, "disease") },
  on: {
    rest({ state }, { kind }) {
      if (kind === "long") Object.assign(state, { treated: [], wards: [] });
      else if (kind !== "breath") state.treated = without(state.treated, "heal");
    },
    died(ctx, { successes }) {
      if (!isKey(ctx)) return;
      Object.assign(ctx.state, { diedAt: ctx.now, passedSaves: Math.min(2, successes) });
      ctx.note(t("medicine.died"), { tone: "harm", follow: "" });
    },
    healed(ctx) {
      if (!isDead(ctx.creature)) ctx.state.diedAt = null;
    },
    hit: endStable,
  },
  conditions: ({ state }) =>
    byId(state.wards, "poison")
      ? [
          {
            id: "ward.poison",
            name: t("medicine.treatedPoison"),
            icon: "flask",
            modifiers: [{ kind: "resistance", type: "poison" }],
          },
        ]
      : [],
  controls: () => import("./controls.ts"),
};

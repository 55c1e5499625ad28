import { describeDamage, takeDamage } from "../../core/damage.ts";
import { saveResult } from "../../core/results.ts";
import { hear } from "../../engine/messages.ts";
import type { Controls, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { knockProne, tellAll } from "../fray/outcomes.ts";
import { SLICED } from "./attacks.ts";

export const controls: Controls<Shape> = {
  hears: [
    hear(SLICED, (ctx, { amount, turn, ...blow }) => {
      const hit = { ...takeDamage(ctx, [{ type: "slashing", value: amount }], turn), ...blow };
      ctx.note(t("martial.sliced", { damage: describeDamage([hit]) }), {
        tone: "harm",
        public: t("martial.slicedPublic"),
      });
      if (hit.amount) ctx.emit("hit", hit);
    }),
  ],
  prompts: {
    "charge-save"(ctx, answer) {
      const detail = saveResult("str", answer);
      if (answer.passed) tellAll(ctx, t("martial.staysUp"), detail, "good");
      else knockProne(ctx, detail);
    },
  },
};

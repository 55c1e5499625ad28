import { describeDamage, takeDamage } from "../../core/damage.ts";
import { saveResult } from "../../core/results.ts";
import { choice } from "../../engine/fields.ts";
import { hear } from "../../engine/rule.ts";
import type { Controls, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { suffer, tellAll } from "../marks/outcomes.ts";
import { striking } from "../marks/strikes.ts";
import { MARTIAL_ATTACKS, SLICED } from "./attacks.ts";

const strikes = striking(MARTIAL_ATTACKS);

export const controls: Controls<Shape> = {
  ...strikes,
  actorOptions: () => ({ extraAttacks: choice("default", "yes", "no") }),
  hears: [
    ...strikes.hears,
    hear(SLICED, (ctx, { amount, magical, turn, ...blow }) => {
      const hit = {
        ...takeDamage(ctx, [{ type: "slashing", value: amount, ...(magical && { magical }) }], turn),
        ...blow,
      };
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
      else suffer(ctx, "prone", detail, t("martial.staysUp"));
    },
  },
};

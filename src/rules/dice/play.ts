import { onEach } from "../engine/modifiers.ts";
import type { Occasion, Rider } from "../engine/occasion.ts";
import type { Play, Shape } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";
import { AS_PRESSED, BOTH, SIDES, unlisted, UNLISTED_COUNTS, type Side } from "./vantage.ts";

const circumstance = ({ tags }: Occasion, id: string, name: Text, hint: Text, ...sides: Side[]): Rider => ({
  id,
  name,
  hint,
  group: "circumstances",
  icon: "scale-balanced",
  modifiers: sides.flatMap((side) => onEach(side, tags[0]!)),
});

export const stackedAdvantage: Play<Shape> = {
  riders: (_, occasion) =>
    SIDES.flatMap((side) =>
      UNLISTED_COUNTS.map((count) =>
        circumstance(
          occasion,
          unlisted(side, count),
          t(`vantage.unlisted.${side}`, { count }),
          t("vantage.adds"),
          side,
        ),
      ),
    ),
};

export const midVantage: Play<Shape> = {
  riders: (_, occasion) => [
    circumstance(occasion, BOTH, t("vantage.both"), t("vantage.middle"), ...SIDES),
    circumstance(occasion, AS_PRESSED, t("vantage.asPressed"), t("vantage.ignores")),
  ],
};

export const naturalExtremes: Play<Shape> = {
  on: {
    tested(ctx, test) {
      const { natural, total, dc } = test;
      if (natural === 1) ctx.note(t("naturals.fumble"), { tone: "warning", gmOnly: true });
      if (natural !== 20 || total >= dc) return;
      test.total = dc;
      ctx.note(t("naturals.twenty"), { detail: t("naturals.countsAs", { total, dc }), tone: "good" });
    },
  },
};

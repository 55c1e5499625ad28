import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { ignoreDc, penaltiesAt, state, type Exhaustion } from "./tracks.ts";

export const play: Play<Exhaustion> = {
  slice: state,
  facts: { ignoreDc },
  conditions(view) {
    const { vitals, immunities } = view.creature;
    const level = vitals.exhaustion;
    if (!level || immunities.includes("exhaustion")) return [];
    return [
      {
        id: "level",
        name: t("exhaustion.level", { level }),
        icon: "battery-quarter",
        modifiers: penaltiesAt(view, level),
      },
    ];
  },
  controls: () => import("./controls.ts"),
};

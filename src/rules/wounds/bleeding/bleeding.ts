import { choice } from "../../engine/fields.ts";
import type { Rule, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { inLevels, isBleeding, options, state, type Bleeding } from "./blood-loss.ts";

const unhealable = (view: View<Bleeding>) =>
  inLevels(view) && isBleeding(view) ? t("bleeding.blocksHealing", { name: view.creature.name }) : undefined;

export const bleeding: Rule<Bleeding> = {
  id: "bleeding",
  icon: "droplet",
  switch: {
    values: ["off", "wounds", "levels"],
    presets: {
      standard: "wounds",
      "wounds-only": "wounds",
      "injuries-only": "wounds",
      grit: "wounds",
      tactical: "levels",
    },
  },
  options,
  slice: state,
  actorOptions: () => ({ bloodless: choice("default", "yes", "no") }),
  facts: { bleeding: isBleeding, unhealable },
  limitHealing(view, { magical }) {
    const reason = unhealable(view);
    // Magic ends a level instead, and its card says so.
    return reason && { amount: 0, reason: magical ? undefined : reason };
  },
  toggles: { bleeding: { on: "startBleeding", off: "endBleeding" } },
  conditions: (view) =>
    isBleeding(view)
      ? [
          {
            id: "bleeding",
            name: t("rule.bleeding.name"),
            icon: "droplet",
            modifiers: [{ kind: "status", id: "bleeding" }],
          },
        ]
      : [],
  controls: () => import("./controls.ts"),
};

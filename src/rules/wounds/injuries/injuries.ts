import { adjustment } from "../../core/numbers.ts";
import { type Fields } from "../../engine/fields.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { guessClass, NPC_CLASSES } from "./modifier.ts";
import { penaltiesOf } from "./penalties.ts";
import { gearState, isExposed, options, OURS, state, type Injuries } from "./state.ts";
import { onTotal } from "./triggers.ts";

export const injuries: Rule<Injuries> = {
  id: "injuries",
  icon: "user-injured",
  clocked: true,
  switch: onIn("standard", "injuries-only", "grit"),
  options,
  ours: OURS,
  slice: state,
  bookkeeping: ["risked"],
  on: {
    total: onTotal,
  },
  gearSlice: gearState,
  actorOptions({ creature }): Fields {
    const guess = t("injuries.guess", { class: t(`choice.${guessClass(creature)}`) });
    const name = (choice: string) => (choice === "default" ? guess : t(`choice.${choice}`));
    return {
      injuryThreshold: adjustment,
      injuryModifier: adjustment,
      ...(creature.npc && {
        npcClass: { type: "choice", default: "default", choices: ["default", ...NPC_CLASSES], name },
      }),
    };
  },
  facts: {
    exposed: ({ state }) => state.injuries.some(isExposed),
    diseaseDc: ({ state }) =>
      Math.max(0, ...state.injuries.map((each) => (each.infectedAt === null ? 0 : (each.exposed ?? 0)))),
  },
  conditions: penaltiesOf,
  hitTraits: ({ wounding }) => (wounding ? ["wounding"] : []),
  controls: () => import("./controls.ts"),
  gearPanel(view, gear) {
    if (gear.kind !== "weapon") return undefined;
    const { wounding } = view.gearState(gear);
    const row = { target: gear.id, name: t(wounding ? "injuries.wounding" : "injuries.notWounding"), icon: "burst" };
    return { title: t("rule.injuries.name"), rows: [row], plain: true, gmOnly: !wounding };
  },
};

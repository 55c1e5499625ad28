import { adjustment } from "../core/numbers.ts";
import type { Fields } from "../engine/fields.ts";
import type { Rule } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import * as course from "./course.ts";
import { guessClass, NPC_CLASSES } from "./modifier.ts";
import { onHealed } from "./operation.ts";
import { penaltiesOf } from "./penalties.ts";
import * as rolling from "./rolling.ts";
import { gearState, isExposed, options, OURS, state, type Injuries } from "./state.ts";
import { onFall, onHit, onTotal } from "./triggers.ts";

export const injuries: Rule<Injuries> = {
  id: "injuries",
  icon: "user-injured",
  switch: { values: ["off", "on"], presets: { standard: "on", "injuries-only": "on", grit: "on" } },
  options,
  ours: OURS,
  slice: state,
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
  on: {
    hit: onHit,
    fall: onFall,
    total: onTotal,
    riskInjury: rolling.onRisk,
    combatEnd: rolling.landHeld,
    rest(ctx, rest) {
      // In case the end of the combat was undone, or came while this rule was off.
      if (!ctx.creature.moment) rolling.landHeld(ctx);
      course.onRest(ctx, rest);
    },
    dress: (ctx) => course.dress(ctx, ctx.state.injuries),
    cureDisease: (ctx, { dc }) =>
      course.cure(
        ctx,
        ctx.state.injuries.filter(({ exposed }) => (exposed ?? 0) <= dc),
      ),
    healed(ctx, healing) {
      if (healing.spell?.identifier === "regenerate") course.removePermanent(ctx, "regenerate");
      onHealed(ctx, healing);
    },
    spellReceived(ctx, { identifier }) {
      if (identifier === "lesser-restoration") course.cure(ctx, ctx.state.injuries, t("injuries.by.restoration"));
      if (identifier === "wish" && ctx.state.injuries.some(({ permanent }) => permanent)) {
        ctx.ask("wish", { ref: "", text: t("injuries.confirm.wish"), choices: ["restore", "decline"], gm: true });
      }
    },
  },
  agenda: course.agenda,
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

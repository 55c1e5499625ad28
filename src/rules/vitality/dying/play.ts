import { byId } from "../../engine/lists.ts";
import { bonus, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Play, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { belowZeroCondition, doorCondition } from "./conditions.ts";
import { carried, injuryConditions } from "./death-injuries.ts";
import { deficitOf, hasDoor, isConscious, isDown, reckon, state, type Dying } from "./state.ts";

export const spared = (view: View<Dying>) =>
  hasDoor(view) ? Math.min(view.state.spared, view.creature.vitals.exhaustion) : 0;

export const play: Play<Dying> = {
  slice: state,
  facts: { deficit: deficitOf, conscious: isConscious, sparedExhaustion: spared },
  foresee: reckon,
  conditions(view) {
    const down = isDown(view) ? [hasDoor(view) ? doorCondition(view) : belowZeroCondition(view)] : [];
    return hasDoor(view) ? [...down, ...deathSaveBonuses(view), ...injuryConditions(view)] : down;
  },
  limitHealing: (view, { magical }) =>
    !magical && byId(carried(view), "bleeding")
      ? { amount: 0, reason: t("deathInjury.blocksHealing", { name: view.creature.name }) }
      : undefined,
  controls: () => import("./controls.ts"),
};

function deathSaveBonuses(view: View<Dying>): ModifierGroup[] {
  const bonuses = { hardened: Number(view.state.hardened), spared: spared(view) * view.creature.exhaustionPenalty };
  return Object.entries(bonuses).flatMap(([id, value]) =>
    value ? { id, name: t(`dying.${id}`), icon: "door-open", modifiers: bonus(value, "save.death") } : [],
  );
}

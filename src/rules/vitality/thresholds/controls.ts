import { number } from "../../engine/fields.ts";
import type { Row } from "../../engine/panels.ts";
import type { Controls } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { bandIn, beaten, isSimple, knockOutAbove, penaltyIn, QUARTERS, type Band, type Thresholds } from "./bands.ts";
import { setNonlethal } from "./play.ts";

export const controls: Controls<Thresholds> = {
  actions: {
    addNonlethal: {
      icon: "hand-fist",
      access: "owner",
      inputs: () => ({ amount: number(1, 1, 9999) }),
      run: (ctx, { inputs }) => void ctx.emit("nonlethal", { amount: inputs.amount as number }),
    },
    removeNonlethal: {
      icon: "eraser",
      access: "owner",
      offered: ({ state }) => state.nonlethal > 0,
      inputs: ({ state }) => ({ amount: number(Math.min(state.nonlethal, 9999), 1, 9999) }),
      run: (ctx, { inputs }) => setNonlethal(ctx, ctx.state.nonlethal - (inputs.amount as number)),
    },
  },
  panels(view) {
    const [band, result, { nonlethal }] = [bandIn(view), beaten(view), view.state];
    const penalty = (each: Band) => t("thresholds.penalty", { value: signed(-penaltyIn(view, each)) });
    const bands = isSimple(view) ? (["wounded"] as const) : (Object.keys(QUARTERS) as Band[]);
    const stats = bands.map((each) => ({
      label: t(`band.${each}`),
      value: String(Math.floor((view.maxHp * QUARTERS[each]) / 4)),
      detail: t("thresholds.orFewer", { penalty: penalty(each) }),
    }));
    const rows: Row[] = band
      ? [{ name: t(`band.${band}`), value: penalty(band), icon: "gauge-high", tone: "harm" }]
      : [];
    if (nonlethal) {
      rows.push({
        name: t("thresholds.nonlethal", { total: nonlethal }),
        ...(result && { value: t(`thresholds.${result}`) }),
        detail: t("thresholds.limits", { hp: view.creature.vitals.hp, limit: knockOutAbove(view) }),
        icon: "hand-fist",
        tone: "harm",
      });
    }
    return [{ title: t("rule.thresholds.name"), stats, rows }];
  },
};

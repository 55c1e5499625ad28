import { equipped } from "../engine/creature.ts";
import type { Rule } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import {
  canWear,
  conditionName,
  gearAt,
  gearState,
  inNotches,
  modifiersOf,
  options,
  state,
  statusOf,
  type Durability,
} from "./wear.ts";
import { rowFor } from "./row.ts";
import { canMend, fumble, hasWearLeft, mend, strain, struck, wearsInPlay } from "./wearing.ts";

export const durability: Rule<Durability> = {
  id: "durability",
  icon: "shield-halved",
  switch: {
    values: ["off", "levels", "notches"],
    presets: { standard: "levels", tactical: "levels", "old-school": "notches" },
  },
  options,
  ours: ["smithPercent", "partsPercent", "repairDc", "repairSuccesses"],
  presetOptions: { standard: { spareLevel: true } },
  slice: state,
  gearSlice: gearState,
  facts: { worn: (view) => view.creature.gear.filter((gear) => canMend(view, gear)).map(({ id }) => id) },
  before: {
    sunder(ctx, { gear: id, destroys, cause }) {
      const gear = gearAt(ctx, id);
      if (!gear || !hasWearLeft(ctx, gear)) return true;
      strain(ctx, gear, cause, destroys);
      return false;
    },
    malfunction(ctx, { gear: id, cause }) {
      const gear = gearAt(ctx, id);
      if (!wearsInPlay(ctx, gear)) return true;
      strain(ctx, gear, cause);
      return false;
    },
  },
  on: {
    mendGear(ctx, { gear: id, cause }) {
      const gear = gearAt(ctx, id);
      if (canMend(ctx, gear)) mend(ctx, gear, cause);
    },
    hit(ctx, { critical, attack }) {
      if (!critical || attack === ctx.state.lastCritical) return;
      const gear = struck(ctx);
      if (!gear) return;
      ctx.state.lastCritical = attack;
      strain(ctx, gear, t("cause.critical"));
    },
    wearArmor(ctx, { cause }) {
      const armor = equipped(ctx.creature, "armor");
      if (wearsInPlay(ctx, armor)) strain(ctx, armor, cause);
      else ctx.note(t("durability.holds"), { detail: cause });
    },
    attackRolled: fumble,
    saveRolled(ctx, { ability, natural }) {
      if (natural !== 1 || inNotches(ctx) || (ability !== "str" && ability !== "dex")) return;
      const armor = equipped(ctx.creature, "armor");
      if (wearsInPlay(ctx, armor)) strain(ctx, armor, t("durability.fumbledSave", { save: t(`roll.save.${ability}`) }));
    },
    rest(ctx, { kind }) {
      if (kind !== "breath") ctx.state.worked = false;
    },
  },
  conditions: (view) =>
    view.creature.gear.flatMap((gear) => {
      const modifiers = gear.state.durability ? modifiersOf(view, gear) : [];
      if (!modifiers.length) return [];
      const name = t("durability.named", { item: gear.name, state: conditionName(view, gear) });
      return [{ id: `gear.${gear.id}`, name, icon: "shield-halved", modifiers }];
    }),
  controls: () => import("./controls.ts"),
  gearPanel(view, gear) {
    if (!canWear(view, gear)) return undefined;
    const { level, notches } = statusOf(view, gear);
    const summary = inNotches(view)
      ? t("durability.state.notches", { count: notches })
      : t("durability.level", { level });
    return { title: t("durability.condition"), summary, rows: [rowFor(view, gear)], plain: true };
  },
};

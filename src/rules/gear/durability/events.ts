/** What in play wears gear, and what mends it. */

import { equipped } from "../../engine/creature.ts";
import type { Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { gearAt, inNotches, type Durability } from "./wear.ts";
import { canMend, fumble, hasWearLeft, mend, strain, struck, wearsInPlay } from "./wearing.ts";

export const events: Controls<Durability> = {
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
  facts: { worn: (view) => view.creature.gear.filter((gear) => canMend(view, gear)).map(({ id }) => id) },
};

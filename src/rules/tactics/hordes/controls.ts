import { number } from "../../engine/fields.ts";
import { hear } from "../../engine/rule.ts";
import type { Controls, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { deed, weaponChoice, type Bar } from "../marks/actions.ts";
import { ATTACKED, JOINED_ATTACK } from "../marks/messages.ts";
import { isAttackRoll } from "../marks/strikes.ts";
import { hordeOf, hordeRiders } from "./riders.ts";

const anyWeapon = weaponChoice(() => true);

const bars: Bar[] = [
  (view) => hordeRiders(view)[0]!.refusal,
  (view, _, use) => !anyWeapon.of(view, use) && t("needs.weapon"),
];

export const controls: Controls<Shape> = {
  riders: (view, occasion) => (isAttackRoll(occasion) && view.creature.npc ? hordeRiders(view) : []),
  hears: [
    hear(ATTACKED, (ctx, { riders, target }) => {
      // Only a rider beside the horde's own can cost the others anything.
      for (const uuid of riders.length > 1 ? hordeOf(ctx, riders, target) : [])
        ctx.tell(uuid, JOINED_ATTACK, { riders });
    }),
  ],
  actions: {
    hordeAttack: deed("people-group", bars, {
      inputs(view) {
        const riders = hordeRiders(view);
        if (riders[0]!.refusal) return {};
        const [most, selected] = [riders.length + 1, riders.findIndex(({ suggested }) => suggested) + 2];
        return { hordeSize: number(selected > 1 ? selected : most, 2, most), ...anyWeapon.inputs(view) };
      },
      attack: (view, use) => ({ gear: anyWeapon.of(view, use)!.gear, rider: `horde${use.inputs.hordeSize as number}` }),
    }),
  },
  panels: ({ creature }) => (creature.npc ? [{ title: t("rule.hordes.name") }] : []),
};

import { stabilizeWithKit } from "../../core/death.ts";
import { kitsOf } from "../../core/kits.ts";
import { isDead, spendUses, usesLeft } from "../../engine/creature.ts";
import type { Row } from "../../engine/panels.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import type { Medicine } from "./state.ts";
import { prompts, resuscitationDc, roundsLeft, treatments } from "./treatments.ts";

/** An improved kit that has room, and the plain kit of its type that would fill it. */
function refill({ creature }: View<Medicine>, id: string | undefined) {
  const kits = kitsOf(creature);
  const kit = kits.find(({ gear, bonus, endless }) => gear.id === id && bonus && !endless && gear.uses < gear.maxUses);
  const plain = kits.find(({ gear, type, bonus }) => type === kit?.type && !bonus && usesLeft(gear) > 0);
  return { kit: kit?.gear, plain: plain?.gear };
}

export const controls: Controls<Medicine> = {
  prompts,
  actions: {
    stabilize: stabilizeWithKit,
    ...treatments,
    refillKit: {
      icon: "fill-drip",
      access: "owner",
      targeted: true,
      offered: (view, id) => !!refill(view, id).kit,
      refusal: (view, { target }) => (refill(view, target).plain ? undefined : t("medicine.noRefill")),
      run(ctx, { target }) {
        const { kit, plain } = refill(ctx, target);
        const count = Math.min(kit!.maxUses - kit!.uses, usesLeft(plain!));
        spendUses(plain!, count);
        kit!.uses += count;
        ctx.note(t("medicine.refilled", { kit: kit!.name, plain: plain!.name, count }));
      },
    },
  },
  follow: (view) =>
    view.state.diedAt !== null && isDead(view.creature) && roundsLeft(view) >= 0
      ? t("medicine.window", { count: roundsLeft(view), dc: resuscitationDc(view) })
      : undefined,
  panels({ creature, state }) {
    const rows: Row[] = kitsOf(creature).map(({ gear, bonus, endless }) => ({
      target: gear.id,
      name: gear.name,
      icon: "kit-medical",
      value: endless ? t("medicine.endless") : t("medicine.uses", { count: usesLeft(gear) }),
      tags: bonus ? [t("medicine.kitBonus", { bonus: signed(bonus) })] : [],
    }));
    for (const { id } of state.wards) rows.push({ name: t(`medicine.ward.${id}`), icon: "shield-heart", tone: "good" });
    const had = state.treated.map(({ id }) => t(`action.${id}.name`));
    return [{ title: t("rule.medicine.name"), rows, ...(had.length && { summary: t("medicine.had", { had }) }) }];
  },
};

/** Finds a helper's best medical kit, and spends its uses. */

import { spendUses, usesLeft, type Creature, type Gear } from "../engine/creature.ts";
import { byId } from "../engine/lists.ts";
import type { RollRequest } from "../engine/questions.ts";
import { defineRule, type Context, type Use, type View } from "../engine/rule.ts";
import { Refusal, t, type Text } from "../engine/text.ts";

declare module "../engine/events.ts" {
  interface Derived {
    /** A helper's kit is being used on the creature. `left` counts this use, and is null if the kit never runs out. */
    kitUsed: { kitName: string; left: number | null };
  }
}

/** What a kit is good for. A herbalist's serves only for `remedy`. */
export type Purpose = "wound" | "firstAid" | "remedy";

export const KIT_TYPES = ["healers", "herbalists", "surgeons"] as const;

/** How many uses a kit holds when its item does not say. */
export const KIT_USES = 10;

export interface Kit {
  gear: Gear;
  type: (typeof KIT_TYPES)[number];
  bonus: number;
  endless: boolean;
}

/** Kits are known by identifier: `healers-kit`, `surgeons-kit-2`, `enchanted-herbalists-kit-1`. */
export const KIT_IDENTIFIER = /^(enchanted-)?(healers|herbalists|surgeons)-kit(?:-([1-3]))?$/;

export function kitsOf(creature: Creature): Kit[] {
  return creature.gear.flatMap((gear) => {
    const [, endless, type, bonus = endless ? 1 : 0] = KIT_IDENTIFIER.exec(gear.identifier) ?? [];
    return type && gear.quantity > 0 ? [{ gear, type: type as Kit["type"], bonus: +bonus, endless: !!endless }] : [];
  });
}

/** The kit that helps most. Of equals, one that costs nothing to use, and then the cheapest. */
export function bestKit(creature: Creature, purpose: Purpose): Kit | undefined {
  const worth = (kit: Kit) => kit.bonus + (purpose === "firstAid" && kit.type === "surgeons" ? 4 : 0);
  return kitsOf(creature)
    .filter((kit) => (kit.endless || usesLeft(kit.gear) > 0) && (kit.type !== "herbalists" || purpose === "remedy"))
    .sort((a, b) => worth(b) - worth(a) || +b.endless - +a.endless || a.gear.price - b.gear.price)[0];
}

export function helperRefusal({ helper, able }: Use, purpose?: Purpose): Text | undefined {
  const { name } = helper;
  if (!able) return t("kits.cannotAct", { name });
  return purpose && !bestKit(helper, purpose) ? t("kits.none", { name }) : undefined;
}

export function medicineCheck({ helper }: Use, dc: number, purpose?: Purpose): RollRequest & { type: "check" } {
  const bonus = purpose && bestKit(helper, purpose)?.bonus;
  return { type: "check", ability: "wis", skill: "med", dc, ...(bonus && { bonus }) };
}

/** Spends one use of the helper's kit, and returns the words for it. */
export function spendKit(ctx: Context, { helper }: Use, purpose: Purpose): Text {
  const kit = bestKit(helper, purpose);
  if (!kit) throw new Refusal(t("kits.none", { name: helper.name }));
  const { gear, endless } = kit;
  ctx.emit("kitUsed", { kitName: gear.name, left: endless ? null : usesLeft(gear) });
  const spend = (uses: number) => ({ type: "spendUses", gear: gear.id, uses }) as const;
  if (!endless) ctx.send(helper.uuid, spend(1), spend(-1));
  return t(endless ? "kits.endless" : "kits.spent", { kit: gear.name });
}

/** The helper's name as the patient's card may show it. */
export const helperName = (view: View, { helper }: Use) =>
  helper.hidden && helper !== view.creature ? t("card.someone") : helper.name;

export const kits = defineRule({
  id: "kits",
  icon: "kit-medical",
  on: {
    spendUses(ctx, { gear: id, uses }) {
      const gear = byId(ctx.creature.gear, id);
      if (gear) spendUses(gear, uses);
    },
  },
});

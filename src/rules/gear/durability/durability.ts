/**
 * Durability, in two variants. Under `levels`, weapons and armor lose a level of quality to fumbles and critical hits.
 * Under `notches`, armor and shields take a notch from each critical hit, and are destroyed by too many.
 */

import { equipped, type Gear } from "../../engine/creature.ts";
import { describeModifiers } from "../../engine/describe.ts";
import { choice, freeText, number } from "../../engine/fields.ts";
import type { Row } from "../../engine/panels.ts";
import { defineRule, type View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { canMend, mend, repairActions } from "./repair.ts";
import { gearAt, inNotches, itemState, options, state, type Durability } from "./state.ts";
import { canWear, modifiersOf, repairsOwed, stateName, statusOf } from "./wear.ts";
import { aidAtRisk, fumbleAttack, hasWearLeft, pieceStruck, strain, wear, wearsInPlay } from "./wearing.ts";

export const durability = defineRule({
  id: "durability",
  icon: "shield-halved",
  switch: {
    values: ["off", "levels", "notches"],
    presets: { standard: "levels", tactical: "levels", "old-school": "notches" },
  },
  options,
  state,
  itemState,

  queries: {
    facts: {
      worn: (view) => view.creature.gear.filter((gear) => canMend(view, gear)).map(({ id }) => id),
      brokenGear: (view) => view.creature.gear.filter((gear) => statusOf(view, gear).broken).map(({ id }) => id),
    },
    modifiers(view) {
      const groups = [];
      for (const gear of view.creature.gear) {
        const modifiers = gear.state.durability && modifiersOf(view, gear);
        if (!modifiers?.length) continue;
        const name = t("durability.named", { item: gear.name, state: stateName(view, gear) });
        groups.push({ id: `gear.${gear.id}`, name, icon: "shield-halved", modifiers });
      }
      return groups;
    },
  },

  // Where an item can take wear, that replaces whatever the rule that sent the event would do to it.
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
      const gear = pieceStruck(ctx);
      if (!gear) return;
      ctx.state.lastCritical = attack;
      strain(ctx, gear, t("cause.critical"));
    },
    wearArmor(ctx, { cause }) {
      const armor = equipped(ctx.creature, "armor");
      if (wearsInPlay(ctx, armor)) strain(ctx, armor, cause);
      else ctx.note(t("durability.holds"), { detail: cause });
    },
    attackRolled: fumbleAttack,
    saveRolled(ctx, { ability, natural }) {
      if (natural !== 1 || inNotches(ctx) || (ability !== "str" && ability !== "dex")) return;
      const cause = t("durability.fumbledSave", { save: t(`roll.save.${ability}`) });
      for (const gear of [equipped(ctx.creature, "armor"), aidAtRisk(ctx)]) {
        if (wearsInPlay(ctx, gear)) strain(ctx, gear, cause);
      }
    },
    rest(ctx, { kind }) {
      if (kind !== "breath") ctx.state.worked = false;
    },
  },

  actions: {
    ...repairActions,
    wear: rowAction({
      icon: "arrow-down",
      access: "gm",
      row: gearAt,
      offered: hasWearLeft,
      run: (ctx, { row: gear }) => wear(ctx, gear, t("card.byGm")),
    }),
    setQuality: rowAction({
      icon: "gem",
      access: "gm",
      row: gearAt,
      offered: (view, gear) => !inNotches(view) && canWear(view, gear),
      inputs(view, gear) {
        const { quality, bonus, properties } = view.gearState(gear);
        return {
          quality: { ...choice("default", "0", "1", "2", "3"), default: String(quality ?? "default") },
          materialBonus: number(bonus, 1, 3),
          properties: freeText(properties),
        };
      },
      run(ctx, { row: gear, inputs }) {
        const stored = ctx.gearState(gear);
        stored.quality = inputs.quality === "default" ? null : Number(inputs.quality);
        stored.bonus = inputs.materialBonus;
        stored.properties = inputs.properties;
      },
    }),
  },

  display: {
    panels(view) {
      const rows = view.creature.gear
        .filter((gear) => canWear(view, gear) && (gear.equipped || repairsOwed(view, gear)))
        .map((gear) => rowFor(view, gear));
      return [{ title: t("durability.title"), rows, ...(!rows.length && { summary: t("durability.none") }) }];
    },
    gearPanel(view, gear) {
      if (!canWear(view, gear)) return undefined;
      const { level, notches } = statusOf(view, gear);
      const summary = inNotches(view)
        ? t("durability.state.notches", { count: notches })
        : t("durability.level", { level });
      return { title: t("durability.condition"), summary, rows: [rowFor(view, gear)], plain: true };
    },
  },
});

const ICONS: Partial<Record<Gear["kind"], string>> = { weapon: "gavel", shield: "shield-halved" };

/** An item's row on the tab. It shows what the item would do if it were equipped. */
function rowFor(view: View<Durability>, gear: Gear): Row {
  const { level, broken } = statusOf(view, gear);
  const { properties, progress } = view.gearState(gear);
  const owed = repairsOwed(view, gear);
  const tags = describeModifiers(modifiersOf(view, { ...gear, equipped: !broken }));
  if (gear.kind === "weapon" && level < 0 && !broken) tags.push(t("durability.backfires"));
  if (owed && !(broken && inNotches(view))) tags.push(t("durability.owed", { count: owed }));
  if (progress !== null) tags.push(t("durability.successes", { done: progress, needed: view.options.repairSuccesses }));
  return {
    target: gear.id,
    name: gear.name,
    icon: gear.aid ? "crutch" : (ICONS[gear.kind] ?? "shirt"),
    tone: broken || level < 0 || (owed && inNotches(view)) ? "harm" : "plain",
    value: stateName(view, gear),
    ...(level >= 2 && properties && { detail: properties }),
    tags,
  };
}

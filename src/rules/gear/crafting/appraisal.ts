/** What an item is worth, and what its sheet shows of that. */

import { knowsCraft } from "../../core/trades.ts";
import type { Gear } from "../../engine/creature.ts";
import { describeModifiers } from "../../engine/describe.ts";
import type { Panel } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { craftOf, gradeOf, modifiersOf, type Grade } from "./quality.ts";
import type { Crafting, Workmanship } from "./state.ts";

/** An item is a prestige piece once investment has made it worth this many times its base price. */
const PRESTIGE = 5;

export const gradeName = (made: Partial<Workmanship>): Text => t(`crafting.grade.${gradeOf(made)}`);

/** The workmanship as far as anybody knows it, which leaves hidden defects out. */
const apparent = (made: Workmanship): Workmanship => (made.hidden ? { ...made, defects: 0 } : made);

export function worthOf({ options }: View<Crafting>, base: number, made: Partial<Workmanship>): number {
  const percent = { masterwork: options.masterworkPercent, sound: 100, flawed: 80, shoddy: 50, broken: 0 };
  return Math.round((base * percent[gradeOf(made)]) / 100) + (made.invested ?? 0);
}

export const isPrestige = (view: View<Crafting>, base: number, made: Partial<Workmanship>): boolean =>
  !!made.invested && worthOf(view, base, made) >= PRESTIGE * base;

const saveDcChange = (grade: Grade): number => (grade === "masterwork" ? 1 : grade === "shoddy" ? -2 : 0);

export const describeWorth = (view: View<Crafting>, base: number, made: Workmanship): Text =>
  t("crafting.worth", { base: money(base), price: money(worthOf(view, base, made)) });

/** Hidden defects change the item's save DC, but not its price. */
export function gearNumbers(view: View<Crafting>, gear: Gear) {
  const made = view.gearState(gear);
  const price = worthOf(view, gear.price, apparent(made));
  return { name: t("crafting.workmanship"), price, dc: saveDcChange(gradeOf(made)) };
}

/** Besides the GM, only the item's maker sees its workmanship, or an owner who is proficient in its Craft. */
export function gearPanel(view: View<Crafting>, gear: Gear): Panel | undefined {
  const made = view.gearState(gear);
  if (gear.natural || !(made.craft || gear.ac || gear.kind === "weapon")) return undefined;
  const seen = apparent(made);
  const dc = saveDcChange(gradeOf(seen));
  const tags = [
    ...describeModifiers(modifiersOf({ ...gear, equipped: true }, gradeOf(seen))),
    dc && gear.kind === "other" && t("crafting.saveDc", { dc: signed(dc) }),
    seen.defects && t("crafting.defects", { count: seen.defects }),
    seen.defects && seen.permanent && t("crafting.permanent", { count: seen.permanent }),
    isPrestige(view, gear.price, seen) && t("crafting.prestige"),
  ].filter((tag) => !!tag);
  const detail = describeWorth(view, gear.price, seen);
  return {
    title: t("crafting.workmanship"),
    plain: true,
    gmOnly: made.maker !== view.creature.uuid && !knowsCraft(view, craftOf(view, gear)),
    rows: [{ target: gear.id, name: gear.name, icon: "hammer", value: gradeName(seen), detail, tags }],
  };
}

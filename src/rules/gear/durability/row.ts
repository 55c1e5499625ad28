import { describeModifiers } from "../../engine/describe.ts";
import type { Gear } from "../../engine/creature.ts";
import type { Row } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { conditionName, inNotches, modifiersOf, repairsOwed, statusOf, type Durability } from "./wear.ts";

export function rowFor(view: View<Durability>, gear: Gear): Row {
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
    icon: { weapon: "gavel", shield: "shield-halved" }[gear.kind as string] ?? "shirt",
    tone: broken || level < 0 || (owed && inNotches(view)) ? "harm" : "plain",
    value: conditionName(view, gear),
    ...(level >= 2 && properties && { detail: properties }),
    tags,
  };
}

/** dnd5e's conditions do nothing to attack rolls, so the rules that give them see to that. */

import { distanceTo, SQUARE } from "../../core/space.ts";
import { advantage, disadvantage, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Occasion } from "../../engine/occasion.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";

const HINDERING = ["prone", "blinded", "restrained"];
const EXPOSING = [...HINDERING, "stunned"];

export function statusConditions(view: View, { attack, tags, target }: Occasion): ModifierGroup[] {
  if (!view.system.statusesCount || !attack || !tags.includes("attack")) return [];
  const other = view.other(target ?? "");
  const heeded = (bearer: View, ids: string[]) =>
    ids.filter((id) => bearer.creature.statuses.includes(id) && !(id === "blinded" && bearer.read("stats").blindsight));
  const isNear = () => (distanceTo(view, target) ?? (attack.melee ? 0 : Infinity)) <= SQUARE;
  const icon = "person-falling";
  return [
    ...heeded(view, HINDERING).map((id) => ({
      id: `own.${id}`,
      name: t(`status.${id}`),
      icon,
      modifiers: disadvantage("attack"),
    })),
    ...(other ? heeded(other, EXPOSING) : []).map((id) => ({
      id: `target.${id}`,
      name: t("marks.targetIs", { status: t(`status.${id}`) }),
      icon,
      modifiers: id !== "prone" || isNear() ? advantage("attack") : disadvantage("attack"),
    })),
  ];
}

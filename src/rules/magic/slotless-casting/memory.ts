/** What a caster without slots may cast. */

import { casterLevelUnder } from "../../core/casting.ts";
import { isAffected } from "../../core/profile.ts";
import { byId, sum } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { pouchesOf, type Spell, type Stack } from "../spells.ts";
import { slotlessCasting } from "./slotless-casting.ts";

export const POUCH_SPELLS = 10;

const HIGHEST_LEVEL = 9;

export const isSlotless = (view: View): boolean => view.isOn(slotlessCasting.id) && isAffected(view);

export const castingLevel = (view: View): number =>
  Math.min(HIGHEST_LEVEL, casterLevelUnder(view.creature, view.modifierGroups()));

/** Of several classes, the one with most levels says which kind of caster it is. */
export function memoryOf(view: View): { count: number; limit: number; working: Text } {
  const { spells, classes } = view.read("magic");
  const [main] = classes.toSorted((a, b) => b.levels - a.levels);
  const divine = view.of(slotlessCasting).options.divineClasses.includes(main?.identifier ?? "");
  const { level } = view.creature;
  return {
    count: spells.filter(({ slotted, prepared }) => slotted && prepared === "yes").length,
    limit: divine ? level + 2 : level * 2,
    working: t(divine ? "slotless.divine" : "slotless.arcane", { level }),
  };
}

export function memorizeRefusal(view: View, spell: Spell): Text | undefined {
  if (!isSlotless(view) || view.creature.npc || !spell.slotted || spell.prepared === "yes") return undefined;
  const { count, limit, working } = memoryOf(view);
  const args = { name: view.creature.name, spell: spell.name, limit, working };
  return count >= limit ? t("slotless.memoryFull", args) : undefined;
}

export const leftIn = (view: View, { id, quantity }: Stack): number =>
  Math.max(0, quantity * POUCH_SPELLS - (byId(view.of(slotlessCasting).state.drawn, id)?.count ?? 0));

export const componentsLeft = (view: View): number =>
  view.of(slotlessCasting).state.bought + sum(pouchesOf(view), (pouch) => leftIn(view, pouch));

export const drawsOnPouch = (view: View, { components, priced }: Spell): boolean =>
  isSlotless(view) && !view.creature.npc && components.includes("material") && !priced;

function memoryRefusal(view: View, spell: Spell): Text | undefined {
  const { name, npc } = view.creature;
  const [args, highest] = [{ name, spell: spell.name }, castingLevel(view)];
  if (spell.level > highest) return t("slotless.tooHigh", { ...args, level: spell.level, highest });
  if (npc || spell.ritual || spell.prepared === "always") return undefined;
  if (spell.prepared === "no") return t("slotless.notMemorized", args);
  const memory = memoryOf(view);
  return memory.count > memory.limit ? t("slotless.tooMany", { name, ...memory }) : undefined;
}

export function slotlessRefusal(view: View, spell: Spell): Text | undefined {
  const refusal = isSlotless(view) && spell.slotted ? memoryRefusal(view, spell) : undefined;
  if (refusal || !drawsOnPouch(view, spell) || componentsLeft(view)) return refusal;
  return t("slotless.noPouch", { name: view.creature.name, spell: spell.name });
}

/** Which spells take a check, and what a caster must have to make one. */

import { isAffected } from "../../core/profile.ts";
import { byId } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import type { Paid } from "../casts/state.ts";
import { componentsLeft, isSlotless } from "../slotless-casting.ts";
import { pouchesOf, type Spell } from "../spells.ts";
import { lackOfMaterials, RESURRECTIONS } from "./resurrection.ts";
import { castsByDc, SPELL_CHECKS } from "./state.ts";

export const needsCheck = (view: View, { level, ritual }: Paid): boolean =>
  view.isOn(SPELL_CHECKS.id) && isAffected(view) && level > 0 && !(ritual && castsByDc(view));

const hasComponents = (view: View) => (isSlotless(view) ? componentsLeft(view) : pouchesOf(view).length) > 0;

/** The reason why this rule forbids casting the spell. */
export function checkRefusal(view: View, spell: Spell): Text | undefined {
  if (!castsByDc(view) || !spell.level) return undefined;
  const { state, options, creature } = view.of(SPELL_CHECKS);
  const args = { name: creature.name, spell: spell.name };
  if (byId(state.locked, spell.identifier)) return t("spellChecks.isLocked", args);
  // A stat block lists neither what is in an NPC's hands nor its materials.
  if (creature.npc) return undefined;
  const { hands, focus } = view.read("magic");
  const needsHand = options.castingHands && spell.components.some((component) => component !== "verbal");
  if (needsHand && hands.length && !creature.feats.includes("war-caster"))
    return t("spellChecks.noHand", { ...args, items: hands });
  if (RESURRECTIONS.has(spell.identifier)) return lackOfMaterials(view, spell);
  const needsFocus = options.castingFocus && spell.components.includes("material") && !spell.supply;
  return needsFocus && !focus && !hasComponents(view) ? t("spellChecks.noFocus", args) : undefined;
}

/** The Injury Modifier, which is added to each injury roll. A higher result is a milder injury. */

import { derive, type Derived } from "../../core/numbers.ts";
import { actorSetting, isKey } from "../../core/profile.ts";
import { modifier, type Creature } from "../../engine/creature.ts";
import { choice, type Field } from "../../engine/fields.ts";
import { sum } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Injuries } from "./state.ts";

/** An ordinary NPC takes its modifier from one of these classes, and not from its ability scores. */
const NPC_CLASSES = ["martial", "seasoned", "untrained", "fodder"] as const;
type NpcClass = (typeof NPC_CLASSES)[number];

const CLASS_MODIFIERS: Record<NpcClass, number> = { martial: 5, seasoned: 2, untrained: -2, fodder: -5 };

/** Goes by the NPC's challenge rating, and by whether it carries a martial weapon. */
function guessClass({ level, gear }: Creature): NpcClass {
  const armed = gear.some(({ martial }) => martial);
  if (level >= 5 || (level >= 1 && armed)) return "martial";
  if (level >= 1 || (level >= 0.5 && armed)) return "seasoned";
  return level >= 0.25 ? "untrained" : "fodder";
}

/** The field in which the GM picks an NPC's class. Its default names the class that was guessed. */
export function npcClassField(creature: Creature): Field {
  const guess = t("injuries.guess", { class: t(`choice.${guessClass(creature)}`) });
  return { ...choice("default", ...NPC_CLASSES), name: (id) => (id === "default" ? guess : t(`choice.${id}`)) };
}

/** Each injury lowers the modifier until the creature rests. An ordinary NPC loses its whole bonus to the first. */
export function injuryModifier(view: View<Injuries>): Derived {
  const { creature, state } = view;
  if (!isKey(view)) {
    const npcClass = NPC_CLASSES.find((each) => each === actorSetting(view, "npcClass")) ?? guessClass(creature);
    const spent = state.penalties.length > 0 && CLASS_MODIFIERS[npcClass] > 0;
    const working = t(spent ? "working.classSpent" : "working.class", { class: t(`choice.${npcClass}`) });
    return derive(view, "injuryModifier", spent ? 0 : CLASS_MODIFIERS[npcClass], working);
  }
  const ability = Math.max(modifier(creature, "dex"), modifier(creature, "con"), 0);
  const working = t("working.injuryModifier", { proficiency: creature.proficiency, ability });
  const rested = derive(view, "injuryModifier", 1 + creature.proficiency + ability, working);
  const penalty = sum(state.penalties, ({ value }) => value);
  if (!penalty) return rested;
  return {
    ...rested,
    value: rested.value - penalty,
    working: t("working.penalty", { working: rested.working, penalty }),
  };
}

/** The token conditions that this module adds, and what dnd5e leaves undone of its own, for any rule to give. */

import {
  bonus,
  D20_TESTS,
  disadvantage,
  forbid,
  HALF_SPEED,
  onEach,
  status,
  type Modifier,
} from "../engine/modifiers.ts";
import type { View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";

const other = (key: string): Modifier => ({ kind: "other", text: t(`ailment.${key}`) });

/** By status id. dnd5e makes an effect's id from the first 11 characters, so those must differ. */
export const AILMENTS: Record<string, { icon: string; modifiers: Modifier[]; secret?: boolean }> = {
  owConfused: {
    icon: "person-circle-question",
    modifiers: [
      HALF_SPEED,
      ...forbid("cast.concentration"),
      ...disadvantage(...D20_TESTS),
      ...onEach("exposes", "attack", "save"),
    ],
  },
  owFear: { icon: "person-running", modifiers: disadvantage(...D20_TESTS) },
  owAlreadyDead: { icon: "skull", modifiers: [], secret: true },
  owDespondent: {
    icon: "cloud-rain",
    modifiers: [...onEach("noAdvantage", "check.cha"), ...onEach("noProficiency", "attack", "check")],
  },
  owDoomed: { icon: "hourglass-end", modifiers: [...disadvantage("save.death"), other("leastHealing")] },
  owDulled: {
    icon: "head-side-virus",
    modifiers: [
      ...disadvantage("check.int", "check.wis", "check.cha"),
      ...onEach("exposes", "save.int", "save.wis", "save.cha"),
    ],
  },
  owGrave: {
    icon: "heart-circle-exclamation",
    modifiers: [
      status("bloodied"),
      ...bonus(-5, "check.str", "check.dex", "check.con", "save.str", "save.dex", "save.con"),
      other("halfRests"),
    ],
  },
  owShocked: { icon: "bolt", modifiers: [status("paralyzed")] },
  owBurned: { icon: "fire", modifiers: [other("burns"), other("noHealing")] },
  owTerror: { icon: "ghost", modifiers: [other("terror")] },
  owPinned: {
    icon: "thumbtack",
    modifiers: [status("restrained"), status("prone"), ...forbid("attack", "cast.somatic"), other("onlyEscape")],
  },
};

const [ATTACKS_POORLY, EASY_TO_HIT] = [disadvantage("attack"), onEach("exposes", "attack")];

/** What dnd5e's own conditions do to rolls, where dnd5e does not apply that by itself. */
const UNAPPLIED: Record<string, Modifier[]> = {
  blinded: [...ATTACKS_POORLY, ...EASY_TO_HIT],
  frightened: disadvantage("attack", "check"),
  paralyzed: EASY_TO_HIT,
  petrified: EASY_TO_HIT,
  poisoned: ATTACKS_POORLY,
  restrained: [...ATTACKS_POORLY, ...EASY_TO_HIT],
  silenced: forbid("cast.verbal"),
  stunned: EASY_TO_HIT,
  unconscious: EASY_TO_HIT,
};

/** A status with its penalties. Those of an ailment are left out if the rule for conditions applies them already. */
export function conditionModifiers(view: View, id: string): Modifier[] {
  const ailment = AILMENTS[id] && !view.fact("ailments")?.includes(id) ? AILMENTS[id].modifiers : [];
  return [status(id), ...(UNAPPLIED[id] ?? ailment)];
}

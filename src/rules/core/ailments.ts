/** The token conditions that this module adds, for any rule to give. */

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

/** What lies on a creature at 0 hit points. */

import { ACTS, type Act } from "../../engine/events.ts";
import { forbid, HALF_SPEED, status, type ModifierGroup, type Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { isConscious, type Dying } from "./state.ts";

const disabled = (count: number): Modifier[] => [
  status("owDisabled"),
  HALF_SPEED,
  { kind: "oneOf", acts: ["action", "move"] },
  ...(count ? [{ kind: "price", acts: ["action"], text: t("dying.actionCost", { count }) } satisfies Modifier] : []),
];

export function belowZeroCondition(view: View<Dying>): ModifierGroup {
  const noSaves = forbid("save.death");
  return isConscious(view)
    ? {
        id: "disabled",
        name: t("status.owDisabled"),
        icon: "person-cane",
        modifiers: [...disabled(view.options.disabledActionCost), ...noSaves],
      }
    : { id: "down", name: t("dying.down"), icon: "person-falling", modifiers: [status("unconscious"), ...noSaves] };
}

export const EXHAUSTION: Record<Act, number> = { move: 1, action: 3, bonus: 1, reaction: 1 };

export const doorCondition = ({ state }: View<Dying>): ModifierGroup => ({
  id: state.out ? "down" : "door",
  name: t("status.owDoor"),
  icon: "door-open",
  modifiers: state.out
    ? [status("unconscious")]
    : [status("owDoor"), { kind: "price", acts: [...ACTS], text: t("dying.doorCost", EXHAUSTION) }],
});

/** Adds the ability modifier to a heavy blow's damage roll a second time. */

import { addCauses } from "../../foundry/host/d20.ts";
import { activityOf, readAttack } from "../../foundry/read/occasion.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { heavyBlows, isHeavyBlow } from "../../rules/dice/heavy-blows.ts";
import { signed, t } from "../../rules/engine/text.ts";

export default function connectHeavyBlows(): void {
  listenWhile(heavyBlows.id, "dnd5e.preRollDamage", (config, _dialog, message) => {
    const activity = activityOf(config);
    const roll = config.rolls?.find(({ parts }) => parts?.some((part) => part.includes("@mod")));
    if (activity?.type !== "attack" || !roll?.parts || !roll.data?.mod) return;
    if (!isHeavyBlow(readAttack(activity, config.attackMode, config.ability))) return;
    // Repeating `@mod`, and not its value, lets whatever takes the modifier away take both.
    roll.parts.push("@mod");
    addCauses(message, [t("heavyBlows.cause", { value: signed(roll.data.mod) })]);
  });
}

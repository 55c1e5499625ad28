import { isHeavyBlow } from "../../rules/dice/damage.ts";
import { signed, t } from "../../rules/engine/text.ts";
import { activityOf, readAttack } from "../../foundry/read/occasion.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";
import { addCauses } from "../../foundry/host/d20.ts";

/** It repeats the roll's own modifier, so whatever has taken that away takes both. */
export default (): void =>
  listenWhile("heavy-blows", "dnd5e.preRollDamage", (config, _, message) => {
    const activity = activityOf(config);
    const roll = config.rolls?.find(({ parts }) => parts?.some((part) => part.includes("@mod")));
    if (activity?.type !== "attack" || !roll?.data?.mod) return;
    if (!isHeavyBlow(readAttack(activity, config.attackMode, config.ability))) return;
    roll.parts!.push("@mod");
    addCauses(message, [t("heavyBlows.cause", { value: signed(roll.data.mod) })]);
  });

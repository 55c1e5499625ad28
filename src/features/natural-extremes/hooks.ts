import { t } from "../../rules/engine/text.ts";
import type { Roll5e } from "../../foundry/host/documents.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";
import { addCausesTo, d20In } from "../../foundry/host/d20.ts";

const RULE = "natural-extremes";

/** dnd5e goes by the total alone, so a natural 20 brings its target down to that. True if it had to. */
function succeed(roll: Roll5e): boolean {
  const short = roll.d20?.total === 20 && roll.total < (roll.options.target ?? -Infinity);
  if (short) roll.options.target = roll.total;
  return short;
}

export default function (): void {
  // No hook comes between the dice and their message, which holds only a copy of the roll that its caller gets.
  const thrown = new Set<Roll5e>();
  function settle(): void {
    for (const roll of thrown) if (roll.d20?.total && thrown.delete(roll)) succeed(roll);
  }
  listenWhile(RULE, "dnd5e.postD20TestRollConfiguration", ([roll]) => {
    if (roll?.options.target) thrown.add(roll);
  });
  listenWhile(
    RULE,
    ["dnd5e.rollSavingThrow", "dnd5e.rollAbilityCheck", "dnd5e.rollSkill", "dnd5e.rollToolCheck"],
    settle,
  );
  listenWhile(RULE, "preCreateChatMessage", (message) => {
    const roll = d20In(message);
    const changed = roll && succeed(roll);
    settle();
    if (changed) message.updateSource({ rolls: message.rolls.map((each) => JSON.stringify(each)) });
    if (roll?.d20.total === 20 && !message.flags.core?.initiativeRoll) addCausesTo(message, [t("naturals.twenty")]);
  });
}

/** The roll hooks: they apply what has no effect key, and name every cause. */

import type { Text } from "../../rules/engine/text.ts";
import { effectKeys } from "../effect-keys.ts";
import { listen } from "../hooks.ts";
import { ID, isCreature, type Data, type RollParts } from "../host.ts";
import {
  activityOf,
  causesOf,
  isForbidden,
  modifiersOn,
  onD20Test,
  onDamage,
  onInitiative,
  type Applicable,
} from "../read/roll-modifiers.ts";
import { scaleCantrip } from "./caster-level.ts";

const has = (found: Applicable, kind: Applicable[0]["modifier"]["kind"]) =>
  found.some(({ modifier }) => modifier.kind === kind);

/** A condition that holds only against a target has no effect to carry it. */
const needingHook = (found: Applicable) =>
  found.filter(({ modifier, condition }) => !("rule" in condition) || !effectKeys(modifier).length);

const bonusesIn = (found: Applicable): string[] =>
  found.flatMap(({ modifier }) => (modifier.kind === "bonus" ? String(modifier.value) : []));

function name(causes: Text[], message: Data): void {
  if (causes.length) foundry.utils.setProperty(message, `data.flags.${ID}.causes`, causes);
}

/** Safe to repeat, since initiative may pass through two hooks. */
function dropBonuses(roll: RollParts, found: Applicable): void {
  if (has(found, "noAbility") && (roll.data?.mod ?? 0) > 0) roll.data = { ...roll.data, mod: 0 };
  if (has(found, "noProficiency")) roll.parts = roll.parts?.filter((part) => part !== "@prof") ?? [];
}

export function modifyRolls(): void {
  listen("dnd5e.preRollD20Test", (config, _, message) => {
    const found = onD20Test(config).filter(({ modifier }) => !config[ID] || modifier.kind !== "failure");
    if (isForbidden(found)) return false;
    if (has(needingHook(found), "disadvantage")) config.disadvantage = true;
    if (has(found, "exposes")) config.advantage = true;
    if (has(found, "noAdvantage")) {
      for (const each of [config, ...(config.rolls ?? []).flatMap(({ options }) => options ?? [])])
        each.advantage = false;
    }
    return name(causesOf(found), message);
  });
  listen("dnd5e.postBuildD20TestRollConfig", (config, roll, index) => {
    const found = index ? [] : onD20Test(config, config.attackMode);
    // An attack with a flat bonus ignores every effect key.
    const bonuses = bonusesIn(activityOf(config)?.attack?.flat ? found : needingHook(found));
    if (bonuses.length) roll.parts = [...(roll.parts ?? []), ...bonuses];
    dropBonuses(roll, found);
  });
  listen("dnd5e.postD20TestRollConfiguration", ([roll], config) => {
    const found = roll ? onD20Test(config, roll.options.attackMode) : [];
    if (has(found, "noAdvantage") && roll!.options.advantageMode === 1) {
      roll!.options.advantageMode = 0;
      roll!.configureModifiers?.();
    }
    return !!config[ID] || !isForbidden(found);
  });

  // From the combat tracker, initiative passes through none of the hooks above, and Foundry posts its message.
  listen("dnd5e.preConfigureInitiative", (actor, roll) => dropBonuses(roll, onInitiative(actor)));
  listen("preCreateChatMessage", (message) => {
    const actor = message.flags.core?.initiativeRoll && message.getAssociatedActor();
    const causes = isCreature(actor) ? causesOf(onInitiative(actor)) : [];
    if (causes.length) message.updateSource({ flags: { [ID]: { causes } } });
  });

  listen("dnd5e.preRollDamage", (config, _, message) => {
    const [activity, rolls = []] = [activityOf(config), config.rolls];
    if (!activity || !rolls[0]) return;
    const [found, weakened] = [onDamage(activity), scaleCantrip(activity, rolls)];
    for (const roll of rolls) dropBonuses(roll, found);
    if (has(found, "modifierOnly"))
      config.rolls = [{ ...rolls[0], parts: [String(Math.max(0, rolls[0].data?.mod ?? 0))] }];
    else rolls[0].parts?.push(...bonusesIn(found));
    name([...causesOf(found), ...weakened], message);
  });

  listen("dnd5e.preRollHitDie", ({ subject, rolls = [] }, _, message) => {
    const found = modifiersOn(subject, ["hitDie"]);
    if (!has(found, "noAbility") || !isCreature(subject) || subject.system.abilities.con.value < 12) return;
    for (const roll of rolls) roll.parts = roll.parts?.map((part) => part.replace(" + @abilities.con.mod", "")) ?? [];
    name(causesOf(found), message);
  });
}

/** The one roll hook: applies what has no effect key, names every cause, and reports the dice that rules care about. */

import { describeModifiers } from "../../rules/engine/describe.ts";
import { unique } from "../../rules/engine/lists.ts";
import { modifiersFor, type RollTag } from "../../rules/engine/modifiers.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { listen, type RollConfig } from "../hooks.ts";
import { ID, isCreature, type Activity5e, type Actor5e, type Data } from "../host.ts";
import { notify } from "../notices.ts";
import { currentTurn, seatOf } from "../read/combat.ts";
import { isMarked } from "../read/flags.ts";
import { subjectOf } from "../read/situation.ts";
import { report } from "../try-out.ts";
import { effectKeys } from "../effect-keys.ts";

export type Applicable = ReturnType<typeof modifiersFor>;

export const modifiersOn = (actor: unknown, tags: RollTag[], gear?: string): Applicable =>
  isCreature(actor) && isMarked(actor) ? modifiersFor(subjectOf(actor).conditions(), tags, gear) : [];

const activityOf = ({ subject }: RollConfig): Activity5e | undefined =>
  subject && "item" in subject ? subject : undefined;

function onAttack(activity: Activity5e | undefined, mode: string | undefined): Applicable {
  if (!activity) return [];
  const tags: RollTag[] = ["attack"];
  if (activity.getActionType(mode).startsWith("r")) tags.push("attack.ranged");
  if (mode === "twoHanded") tags.push("attack.twoHanded");
  return modifiersOn(activity.actor, tags, activity.item.id);
}

function onD20Test(config: RollConfig): Applicable {
  const { subject, ability, skill, attackMode, hookNames = [] } = config;
  const is = (name: string) => hookNames.some((each) => each.toLowerCase() === name);
  const activity = activityOf(config);
  // A versatile weapon's grip is chosen in the dialog, so only a weapon that needs both hands is known to by now.
  const mode = activity?.item.system.properties?.has("two") ? "twoHanded" : attackMode?.replace("twoHanded", "");
  if (activity) return onAttack(activity, mode);
  const tags = [
    `${is("savingthrow") ? "save" : "check"}.${ability}`,
    `skill.${skill}`,
    ...(is("concentration") ? ["concentration"] : []),
  ];
  return modifiersOn(subject, tags as RollTag[]);
}

/** Says why, if something makes the attempt impossible. */
export function isForbidden(found: Applicable): boolean {
  const ban = found.find(({ modifier }) => modifier.kind === "failure" && modifier.chance >= 100);
  if (ban) notify(causeOf(ban.condition, [ban]));
  return !!ban;
}

const causeOf = (condition: Applicable[0]["condition"], found: Applicable): Text =>
  t("roll.cause", {
    cause: condition.name,
    effects: describeModifiers(found.filter((each) => each.condition === condition).map(({ modifier }) => modifier)),
  });

function nameCauses(found: Applicable, message: Data): void {
  const causes = unique(found.map(({ condition }) => condition)).map((condition) => causeOf(condition, found));
  if (causes.length) foundry.utils.setProperty(message, `data.flags.${ID}.causes`, causes);
}

const bonusesIn = (found: Applicable): string[] =>
  found.flatMap(({ modifier }) =>
    modifier.kind === "bonus" && !effectKeys(modifier).length ? String(modifier.value) : [],
  );

export function modifyRolls(): void {
  listen("dnd5e.preRollD20Test", (config, _, message) => {
    const found = onD20Test(config);
    if (isForbidden(found)) return false;
    if (found.some(({ modifier }) => modifier.kind === "disadvantage" && !effectKeys(modifier).length))
      config.disadvantage = true;
    return nameCauses(found, message);
  });
  listen("dnd5e.postBuildAttackRollConfig", (config, roll, index) => {
    const bonuses = index ? [] : bonusesIn(onAttack(activityOf(config), config.attackMode));
    if (bonuses.length) roll.parts = [...(roll.parts ?? []), ...bonuses];
  });
  listen(
    "dnd5e.postAttackRollConfiguration",
    ([roll], config) => !roll || !isForbidden(onAttack(activityOf(config), roll.options.attackMode)),
  );
  listen("dnd5e.preRollDamage", (config, _, message) => {
    const [activity, first] = [activityOf(config), config.rolls?.[0]];
    if (activity?.type !== "attack" || !first) return;
    const found = modifiersOn(activity.actor, ["damage"], activity.item.id);
    if (found.some(({ modifier }) => modifier.kind === "modifierOnly")) {
      config.rolls = [{ ...first, parts: [String(Math.max(0, first.data?.mod ?? 0))] }];
    } else first.parts?.push(...bonusesIn(found));
    nameCauses(found, message);
  });
}

export function reportRolls(): void {
  listen("dnd5e.postRollAttack", ([roll], { subject: activity }) => {
    const { actor, item } = activity;
    if (!isCreature(actor) || roll?.d20?.total !== 1) return undefined;
    const { rolls } = activity.getDamageConfig({ attackMode: roll.options.attackMode });
    const damage = rolls.map(({ parts = [], data = {}, options }) => ({
      formula: Roll.replaceFormulaData(parts.join(" + "), data, { missing: "0" }),
      type: options?.type ?? "",
    }));
    const turn = currentTurn(seatOf(actor)?.combat);
    return report(actor, {
      type: "attackRolled",
      gear: item.id,
      natural: 1,
      modifier: rolls[0]?.data?.mod ?? 0,
      damage,
      turn,
    });
  });
  listen("dnd5e.rollSavingThrow", ([roll], { subject, ability }: { subject: Actor5e; ability?: string }) => {
    const natural = roll?.d20?.total;
    return isCreature(subject) && ability && natural === 1
      ? report(subject, { type: "saveRolled", ability, natural })
      : undefined;
  });
}

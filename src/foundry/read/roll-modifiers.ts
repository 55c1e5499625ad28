/** Which modifiers touch a roll: the roller's own, and those that come of whom it is made against. */

import { describeModifiers } from "../../rules/engine/describe.ts";
import { unique } from "../../rules/engine/lists.ts";
import { modifiersFor, type RollTag } from "../../rules/engine/modifiers.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import type { RollConfig } from "../hooks.ts";
import { isCreature, world, type Activity5e, type Actor5e } from "../host.ts";
import { notify } from "../notices.ts";
import { isConcerned, subjectOf } from "./situation.ts";

export type Applicable = ReturnType<typeof modifiersFor>;

const isExposure = ({ modifier }: Applicable[0]) => modifier.kind === "exposes";

export function modifiersOn(actor: unknown, tags: RollTag[], gear?: string): Applicable {
  return isConcerned(actor)
    ? modifiersFor(subjectOf(actor).conditions(), tags, gear).filter((each) => !isExposure(each))
    : [];
}

/** One roll serves all its targets, so it gets only what holds against each of them. */
function against(actor: unknown, others: unknown[], tags: RollTag[]): Applicable {
  if (!isCreature(actor) || !others.length || !others.every(isConcerned) || others.some((other) => other === actor))
    return [];
  const roller = subjectOf(actor);
  const [first = [], ...rest] = others.map((other) => {
    const target = subjectOf(other);
    const exposures = modifiersFor(target.conditions(), tags).filter(isExposure);
    return [...modifiersFor(roller.conditionsAgainst(target), tags), ...exposures];
  });
  return first.filter(({ condition }) =>
    rest.every((found) => found.some((each) => each.condition.id === condition.id)),
  );
}

const targets = () => [...world().user.targets].map(({ actor }) => actor);

export const activityOf = ({ subject }: RollConfig): Activity5e | undefined =>
  subject && "item" in subject ? subject : undefined;

/** Whoever's card the roll was started from. */
function sourceOf({ event }: RollConfig): Actor5e[] {
  const card = (event?.target as HTMLElement | undefined)?.closest?.<HTMLElement>("[data-message-id]");
  const message = world().messages.get(card?.dataset.messageId ?? "");
  const source = message?.getAssociatedItem() && message.getAssociatedActor();
  return source ? [source] : [];
}

function onAttack(activity: Activity5e, mode: string | undefined): Applicable {
  const tags: RollTag[] = ["attack"];
  if (activity.getActionType(mode).startsWith("r")) tags.push("attack.ranged");
  if (mode === "twoHanded") tags.push("attack.twoHanded");
  return [...modifiersOn(activity.actor, tags, activity.item.id), ...against(activity.actor, targets(), tags)];
}

export const onInitiative = (actor: Actor5e): Applicable =>
  modifiersOn(actor, ["check", `check.${actor.system.attributes.init?.ability || "dex"}` as RollTag]);

/** `grip` is an attack's mode once the dialog has chosen it. Before that only a weapon that needs both hands is known to. */
export function onD20Test(config: RollConfig, grip?: string): Applicable {
  const { subject, ability, skill, attackMode, hookNames = [] } = config;
  const is = (name: string) => hookNames.some((each) => each.toLowerCase() === name);
  const activity = activityOf(config);
  const expected = activity?.item.system.properties?.has("two") ? "twoHanded" : attackMode?.replace("twoHanded", "");
  if (activity) return onAttack(activity, grip ?? expected);
  if (is("initiativedialog") && isCreature(subject)) return onInitiative(subject);
  if (!is("savingthrow")) return modifiersOn(subject, ["check", `check.${ability}`, `skill.${skill}`] as RollTag[]);
  const tags = [
    "save",
    `save.${is("deathsave") ? "death" : ability}`,
    is("concentration") && "concentration",
  ] as RollTag[];
  return [...modifiersOn(subject, tags), ...against(subject, sourceOf(config), tags)];
}

export function onDamage({ actor, item, type }: Activity5e): Applicable {
  const own = modifiersOn(actor, ["damage"], type === "attack" ? item.id : undefined);
  return type === "heal" ? own : [...own, ...against(actor, targets(), ["damage"])];
}

export const causesOf = (found: Applicable): Text[] =>
  unique(found.map(({ condition }) => condition)).map((condition) => {
    const modifiers = found.filter((each) => each.condition === condition).map(({ modifier }) => modifier);
    return t("roll.cause", { cause: condition.name, effects: describeModifiers(modifiers) });
  });

/** Says why, if something makes the attempt impossible. */
export function isForbidden(found: Applicable): boolean {
  const ban = found.find(({ modifier }) => modifier.kind === "failure" && modifier.chance >= 100);
  if (ban) notify(causesOf([ban])[0]!);
  return !!ban;
}

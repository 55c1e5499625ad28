/**
 * Finds the modifiers that touch a roll: the roller's own, those of its riders, and those that depend on its target.
 */

import { describeModifiers } from "../../rules/engine/describe.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import { modifiersFor, type ModifierGroup, type RollTag } from "../../rules/engine/modifiers.ts";
import type { Occasion, Rider } from "../../rules/engine/occasion.ts";
import { seesRoll } from "../../rules/engine/secrets.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import type { RollConfig } from "../host/hooks.ts";
import { isCreature, targetedActors, world, type Activity5e, type Actor5e } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { config as settings } from "../settings/store.ts";
import { cardOf, d20Occasion, initiativeTags, readAttack, rollerOf, soleTarget } from "./occasion.ts";
import { isConcerned, subjectOf } from "./situation.ts";
import { viewerOf } from "./viewer.ts";

/** Modifiers that touch a roll, each with the group that it belongs to. */
export type Applicable = ReturnType<typeof modifiersFor>;

const isExposure = ({ modifier }: Applicable[0]) => modifier.kind === "exposes";

export const has = (found: Applicable, kind: Applicable[0]["modifier"]["kind"]): boolean =>
  found.some(({ modifier }) => modifier.kind === kind);

export const isRider = (modifierGroup: ModifierGroup): modifierGroup is Rider => "group" in modifierGroup;

/**
 * Whether a group counts only once the dialog has closed. That is so for a rider, and for the result of a roll that
 * this user could not see.
 */
export const comesLate = (modifierGroup: ModifierGroup): boolean =>
  isRider(modifierGroup) || !seesRoll(viewerOf(), modifierGroup);

/** Whether any rule that is on adds modifiers or riders to single rolls. */
export const heedsRolls = (): boolean => settings().active.some(({ queries }) => queries.rolling ?? queries.riders);

/** The creature's lasting modifiers that match these tags. */
export function modifiersOn(actor: unknown, tags: RollTag[], gear?: string): Applicable {
  return isConcerned(actor)
    ? modifiersFor(subjectOf(actor).modifierGroups(), tags, gear).filter((each) => !isExposure(each))
    : [];
}

/**
 * The modifiers that depend on the roller's opponents. One roll serves all its targets, so it gets only those that hold
 * against every one.
 */
function against(actor: unknown, others: unknown[], tags: RollTag[]): Applicable {
  if (!isCreature(actor) || !others.length || !others.every(isConcerned) || others.some((other) => other === actor))
    return [];
  const roller = subjectOf(actor);
  const [first = [], ...rest] = others.map((other) => {
    const target = subjectOf(other);
    const exposures = modifiersFor(target.modifierGroups(), tags).filter(isExposure);
    return [...modifiersFor(roller.modifierGroupsAgainst(target), tags), ...exposures];
  });
  return first.filter(({ modifierGroup }) =>
    rest.every((found) => found.some((each) => each.modifierGroup.id === modifierGroup.id)),
  );
}

const targets = () => [...world().user.targets].map(({ actor }) => actor);

const hinders = ({ modifiers }: ModifierGroup) =>
  modifiers.some(({ kind }) => kind === "disadvantage" || kind === "failure");

/**
 * The groups for one roll. An attack at several targets is helped only by what holds against all, and hindered by what
 * holds against any.
 */
function againstEach(subject: Subject, occasion: Occasion): ModifierGroup[] {
  const uuids = occasion.attack && !occasion.target ? unique(targetedActors()).map(({ uuid }) => uuid) : [];
  if (uuids.length < 2) return subject.modifierGroupsOn(occasion);
  const lists = uuids.map((target) => subject.modifierGroupsOn({ ...occasion, target }));
  const isShared = (modifierGroup: ModifierGroup) =>
    lists.every((list) => same(byId(list, modifierGroup.id), modifierGroup));
  const kept = lists.flat().filter((modifierGroup) => hinders(modifierGroup) || isShared(modifierGroup));
  return kept.filter((modifierGroup) => byId(kept, modifierGroup.id) === modifierGroup);
}

/** The modifier groups that hold for this one roll, including the riders that were chosen for it and are allowed. */
export function modifierGroupsOn(actor: unknown, occasion: Occasion, chosen: string[] = []): ModifierGroup[] {
  if (!isCreature(actor) || !heedsRolls()) return [];
  const subject = subjectOf(actor);
  const offered = chosen.length ? subject.riders(occasion).filter(({ refusal }) => !refusal) : [];
  return [...againstEach(subject, occasion), ...chosen.flatMap((id) => byId(offered, id) ?? [])];
}

export const onInitiative = (actor: Actor5e): Applicable => modifiersOn(actor, initiativeTags(actor));

/** The targets of an attack, or the creature from whose card a save was started. */
function opponents(config: RollConfig, { tags }: Occasion): unknown[] {
  if (tags.includes("attack")) return targets();
  const card = tags.includes("save") ? cardOf(config) : undefined;
  const source = card?.getAssociatedItem() && card.getAssociatedActor();
  return source ? [source] : [];
}

export function onD20Test(config: RollConfig, grip?: string): Applicable {
  const [roller, occasion] = [rollerOf(config), d20Occasion(config, grip)];
  const { tags, attack } = occasion;
  return [
    ...modifiersOn(roller, tags, attack?.gear),
    ...against(roller, opponents(config, occasion), tags),
    ...modifiersFor(modifierGroupsOn(roller, occasion, config.openWoundsRiders), tags, attack?.gear),
  ];
}

export function onDamage(activity: Activity5e, mode?: string): Applicable {
  const { actor, item, type } = activity;
  const gear = type === "attack" ? item.id : undefined;
  const own = modifiersOn(actor, ["damage"], gear);
  if (type === "heal") return own;
  const occasion: Occasion = {
    tags: ["damage"],
    target: soleTarget(actor),
    ...(gear && { attack: readAttack(activity, mode) }),
  };
  const rolling = modifiersFor(modifierGroupsOn(actor, occasion), occasion.tags, gear);
  return [...own, ...against(actor, targets(), occasion.tags), ...rolling];
}

/**
 * The lines that name what modified a roll. For a rider they list all that it does, including its effect on the damage.
 */
export const causesOf = (found: Applicable, riders: Rider[] = []): Text[] =>
  [...unique(found.map(({ modifierGroup }) => modifierGroup)).filter(({ id }) => !byId(riders, id)), ...riders].map(
    (modifierGroup) => {
      const touching = found.filter((each) => each.modifierGroup === modifierGroup).map(({ modifier }) => modifier);
      const effects = describeModifiers(isRider(modifierGroup) ? modifierGroup.modifiers : touching);
      return effects.length ? t("roll.cause", { cause: modifierGroup.name, effects }) : modifierGroup.name;
    },
  );

/** Whether a modifier makes the attempt impossible. If so, the user is told why. */
export function isForbidden(found: Applicable): boolean {
  const ban = found.find(({ modifier }) => modifier.kind === "failure" && modifier.chance >= 100);
  for (const cause of causesOf(ban ? [ban] : [])) notify(cause);
  return !!ban;
}

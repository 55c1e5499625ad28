/** Describes one of dnd5e's rolls as the rules see it: its tags, its attack and its target. */

import { ABILITIES } from "../../rules/engine/creature.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { RollTag } from "../../rules/engine/modifiers.ts";
import type { Attack, Occasion } from "../../rules/engine/occasion.ts";
import { limbTag, type Armament } from "../../rules/wounds/body/attack-tags.ts";
import type { RollConfig } from "../host/hooks.ts";
import {
  isCreature,
  targetedActors,
  world,
  type Activity5e,
  type Actor5e,
  type Item5e,
  type Message5e,
  type RollParts,
} from "../host/documents.ts";
import { inFeet } from "./distance.ts";
import { aidOf } from "./aids.ts";
import { identifierOf } from "./identity.ts";

export const activityOf = ({ subject }: RollConfig): Activity5e | undefined =>
  subject && "item" in subject ? subject : undefined;

export function rollerOf(config: RollConfig): Actor5e | undefined {
  const actor = activityOf(config)?.actor ?? config.subject;
  return isCreature(actor) ? actor : undefined;
}

/** The card that the roll was started from. */
export function cardOf({ event }: RollConfig): Message5e | undefined {
  const card = (event?.target as HTMLElement | undefined)?.closest?.<HTMLElement>("[data-message-id]");
  return world().messages.get(card?.dataset.messageId ?? "");
}

/**
 * The ability chosen for each roll. dnd5e keeps the dialog's choice on the roll that it builds, and not in the
 * configuration.
 */
const chosenAbilities = new WeakMap<RollConfig, string>();

/** Remembers the ability with which a roll was last built: a skill or tool check's, or on dnd5e 6 an attack's. */
export function noteAbility(config: RollConfig, { data, options }: RollParts): void {
  const ability = activityOf(config) ? options?.ability : (config.skill ?? config.tool) && data?.abilityId;
  if (ability) chosenAbilities.set(config, ability);
}

const abilityOf = (config: RollConfig): string | undefined => chosenAbilities.get(config) ?? config.ability;

/**
 * Describes an attack. `chosen` is the ability that the roll uses in place of the activity's own, where dnd5e 6 offers
 * a choice.
 */
export function readAttack(activity: Activity5e, mode = "", chosen?: string): Attack {
  const { item } = activity;
  const { properties, prof, range: own } = item.system;
  const type = activity.getActionType(mode);
  const melee = type.startsWith("m");
  const range = item.type === "weapon" && !activity.range?.override ? own : activity.range;
  const length = melee && range === own ? own?.reach : range?.value;
  return {
    gear: item.id,
    weapon: type.endsWith("wak"),
    melee,
    mode: mode || (properties?.has("two") ? "twoHanded" : ""),
    properties: [...(properties ?? [])],
    damageTypes: unique((activity.damage?.parts ?? []).flatMap(({ types }) => [...types])),
    ability: ABILITIES.find((id) => id === (chosen ?? activity.ability)) ?? null,
    proficient: prof?.hasProficiency ?? true,
    range: inFeet(Number(length) || 0, range?.units) || 5,
  };
}

/** The UUID of the user's target, if there is exactly one and it is not the roller. */
export function soleTarget(roller: Actor5e | null | undefined): string | undefined {
  const [target, ...others] = unique(targetedActors());
  return others.length || target === roller ? undefined : target?.uuid;
}

/** Drops the tags that do not apply. dnd5e's ids are plain strings, and an unknown one simply matches no modifier. */
const tagsOf = (...tags: (string | false | undefined)[]) => tags.filter((tag): tag is RollTag => !!tag);

export const initiativeTags = (actor: Actor5e): RollTag[] =>
  tagsOf("check", `check.${actor.system.attributes.init?.ability || "dex"}`);

/** What decides which limb an attack with this item takes. A flask or a torch is held as a weapon is. */
export function armamentOf(item: Item5e, mode = ""): Armament {
  const { type, properties = [] } = item.system;
  const identifier = identifierOf(item);
  const kind = item.type === "spell" ? "spell" : ["weapon", "consumable"].includes(item.type) ? "weapon" : "other";
  const natural = type?.value === "natural" || identifier === "unarmed-strike";
  return { identifier, kind, natural, properties: [...properties], mode };
}

function attackOccasion(activity: Activity5e, config: RollConfig, grip: string | undefined): Occasion {
  const attack = readAttack(activity, grip ?? config.attackMode, abilityOf(config));
  // The last grip used is only the dialog's default, and a versatile weapon may yet be taken in one hand.
  const bothHands = grip ? grip === "twoHanded" : attack.properties.includes("two");
  const tags = [
    "attack",
    !attack.melee && "attack.ranged",
    bothHands && "attack.twoHanded",
    grip?.endsWith("offhand") && "attack.offhand",
    // A hook is worn in place of a hand, so it needs none.
    aidOf(activity.item) !== "hook" && limbTag(armamentOf(activity.item, grip)),
  ];
  return { tags: unique(tagsOf(...tags)), attack, target: soleTarget(activity.actor) };
}

/** Describes a d20 test. `grip` is an attack's mode, once the dialog has chosen it. */
export function d20Occasion(config: RollConfig, grip?: string): Occasion {
  const { skill, tool, hookNames = [] } = config;
  const ability = abilityOf(config);
  const is = (name: string) => hookNames.some((each) => each.toLowerCase() === name);
  const [activity, roller] = [activityOf(config), rollerOf(config)];
  if (activity) return attackOccasion(activity, config, grip);
  if (roller && is("initiativedialog")) return { tags: initiativeTags(roller) };
  if (is("savingthrow")) {
    const tags = ["save", `save.${is("deathsave") ? "death" : ability}`, is("concentration") && "concentration"];
    return { tags: tagsOf(...tags) };
  }
  const { skills, tools } = roller?.system ?? {};
  const tags = ["check", `check.${ability}`, skill && `skill.${skill}`, tool && `tool.${tool}`];
  const proficient = [skills?.[skill ?? ""], tools?.[tool ?? ""]].some((each) => (each?.value ?? 0) >= 1);
  return { tags: tagsOf(...tags), proficient };
}

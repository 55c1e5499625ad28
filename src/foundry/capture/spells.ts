/**
 * Applies what hinders spellcasting, such as an injured throat, and tells a spell's targets that they have received it.
 */

import type { RollTag } from "../../rules/engine/modifiers.ts";
import { castLost } from "../../rules/magic/casts/stages.ts";
import { listen } from "../host/hooks.ts";
import {
  findActor,
  ID,
  isCreature,
  isDocument,
  targetedActors,
  type Activity5e,
  type Data,
} from "../host/documents.ts";
import { priceIn } from "../read/price.ts";
import { reportFailure } from "../host/notices.ts";
import { isForbidden, modifiersOn, onD20Test } from "../read/roll-modifiers.ts";
import { tell } from "../authority/dry-run.ts";
import { reportUse } from "./cures.ts";

/** The caster's modifiers that touch this spell's components or its concentration. */
function hindrances({ actor, item, duration }: Activity5e) {
  const needs = (property: string) => item.type === "spell" && item.system.properties?.has(property);
  const tags: RollTag[] = [];
  if (needs("vocal")) tags.push("cast.verbal");
  if (needs("somatic")) tags.push("cast.somatic");
  if (duration?.concentration) tags.push("cast.concentration");
  return tags.length ? modifiersOn(actor, tags) : [];
}

export function watchSpells(): void {
  /** The uses that are real casts. The Consume button on a card fires the consumption hooks too. */
  const casts = new WeakSet<Data>();

  listen("dnd5e.preUseActivity", (activity, usage) => {
    // A spell that a rule held back passed these checks when it was first cast.
    if (usage[ID]) return true;
    casts.add(usage);
    // The roll would be refused too, but only after the slot or the charge had gone.
    const pays = activity.type === "attack" && (activity.item.type === "spell" || usage.hasConsumption);
    return !isForbidden([...hindrances(activity), ...(pays ? onD20Test({ subject: activity }) : [])]);
  });

  // This hook fires after the slot is spent, and before concentration begins or a card is posted. It cannot wait for a
  // Roll, so the die is thrown directly.
  listen("dnd5e.postActivityConsumption", (activity, usage, message) => {
    const chances = hindrances(activity).map(({ modifier }) => (modifier.kind === "failure" ? modifier.chance : 0));
    const chance = casts.has(usage) ? Math.max(0, ...chances) : 0;
    const roll = chance && new foundry.dice.terms.Die({ faces: 100 }).randomFace();
    if (!activity.actor || !chance || roll > chance) return true;
    const failure = { spell: activity.item.name, roll, chance, price: priceIn(message) };
    tell(activity.actor, castLost, failure).catch((error) => reportFailure(error, "castLost"));
    return false;
  });

  listen("dnd5e.postUseActivity", (activity, usage, { message }) => {
    if (!isCreature(activity.actor)) return undefined;
    const held = usage[ID];
    const targets = held ? held.targets.flatMap((uuid) => findActor(uuid) ?? []) : targetedActors();
    return reportUse(activity, activity.actor, targets, isDocument(message, "ChatMessage") ? message : undefined);
  });
}

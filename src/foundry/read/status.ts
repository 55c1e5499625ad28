/** What the public API tells this user of a creature or an item. It tells no more than the user's screen does. */

import { byId } from "../../rules/engine/lists.ts";
import { dcShown, seesPrompt } from "../../rules/engine/secrets.ts";
import { creatureStatus, gearStatus } from "../../rules/status.ts";
import type { Actor5e, Item5e } from "../host.ts";
import { say } from "../language.ts";
import { holderSubject } from "./loose-items.ts";
import { readActor, subjectOf } from "./situation.ts";
import { isUnidentified, mayInspect, mayNotice, viewerOf } from "./viewer.ts";

const UNKNOWN = {
  woundThreshold: null,
  injuryThreshold: null,
  grit: null,
  injuryModifier: null,
  openWounds: null,
  band: null,
  hitPoints: null,
  exhaustion: null,
};

/** Every player reads the cards of a character who is in sight, and so may ask after it. */
const isOpen = (actor: Actor5e) => mayInspect(actor) || (actor.type === "character" && mayNotice(actor));

export function statusOf(actor: Actor5e) {
  const [reading, viewer] = [readActor(actor), viewerOf()];
  const prompts = reading.journal.prompts
    .filter((prompt) => seesPrompt(viewer, prompt, actor.isOwner))
    .map(({ roll, ...prompt }) =>
      roll && "dc" in roll && !dcShown(viewer, prompt.text, roll.dc) && !viewer.isGM ? prompt : { ...prompt, roll },
    );
  const status = creatureStatus(subjectOf(actor, reading), prompts, say);
  if (isOpen(actor)) return status;
  const bleeding = status.bleeding && !reading.creature.hidden;
  return { ...UNKNOWN, bleeding, injuries: [], scars: [], prompts: [], conditions: [] };
}

export function itemStatusOf(item: Item5e) {
  if (isUnidentified(item) || (item.actor && !isOpen(item.actor))) return { level: null, notches: null, broken: null };
  const subject = holderSubject(item);
  return gearStatus(subject, byId(subject.creature.gear, item.id));
}

/** Works out what a creature's owner is reminded of during its turn. Nothing is stored for it. */

import { ID, isCreature, world, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { currentTurn } from "../../foundry/read/combat.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { currentForm } from "../../foundry/read/forms.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { isDead } from "../../rules/engine/creature.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import type { Modifier } from "../../rules/engine/modifiers.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { actionButtons, type Button } from "../parts/controls.ts";
import { modifierLines } from "../parts/modifier-lines.ts";
import { playersOf } from "./players.ts";

export interface ReminderLine {
  text: Words;
  icon: string;
  buttons: Button[];
}

/** The running turn, if this user plays it. The GM plays the turn of a creature none of whose players is connected. */
export function ownTurn(): { key: string; actor: Actor5e } | undefined {
  const running = world().combats.contents.filter(({ active, started }) => active && started);
  const turns = running.flatMap((combat) => {
    const [key, fighter] = [currentTurn(combat), combat.turns[combat.turn ?? 0]?.actor];
    return key && isCreature(fighter) ? { key, actor: currentForm(fighter) } : [];
  });
  const isLeftToPlayer = (actor: Actor5e) => world().user.isGM && playersOf(actor).some(({ active }) => active);
  return turns.find(({ actor }) => actor.isOwner && !isLeftToPlayer(actor));
}

/** Every modifier is also an effect, so a creature with no effect of ours and no such rule's state need not be read. */
const mayBeReminded = (actor: Actor5e) =>
  actor.effects.contents.some(({ _source }) => ID in _source.flags) ||
  config().active.some(({ id, display }) => display.reminders && id in flagsOf(actor));

/** The statuses that only mark a token, or that have a line of their own. */
const MARKERS = ["bleeding", "owWounded", "owInjured"];

const mattersInTurn = (modifier: Modifier) =>
  modifier.kind === "status"
    ? !MARKERS.includes(modifier.id)
    : !["maxHpLoss", "exhaustionFloor"].includes(modifier.kind);

function hindrances(actor: Actor5e, subject: Subject): ReminderLine[] {
  const lines = modifierLines(actor, subject.modifierGroups(), ({ heading, name }) => heading ?? name);
  return lines.flatMap(({ name, icon, modifiers }) => {
    const all = describeModifiers(modifiers.filter(mattersInTurn));
    const effects = all.filter((effect) => say(effect) !== say(name));
    // The effects have "and" in them, so they are set apart by semicolons.
    const listed = effects.length && effects.reduce((first, second) => t("card.joined", { first, second }));
    const text = listed ? t("roll.cause", { cause: name, effects: listed }) : name;
    return all.length ? { text, icon, buttons: [] } : [];
  });
}

/** What the rules have to remind the creature's owner of, and then what modifies the creature. */
export function reminderLines(actor: Actor5e): ReminderLine[] {
  const subject = mayBeReminded(actor) && subjectOf(actor);
  if (!subject || isDead(subject.creature)) return [];
  const owed = subject.rules.flatMap((rule) =>
    (rule.display.reminders?.(subject.view(rule)) ?? []).map(({ text, icon, actions = [], target }) => {
      const offered = actionButtons(subject, rule, true, target).filter(({ id = "" }) => actions.includes(id));
      // It is the creature's own turn, so nobody is asked who helps it.
      const buttons = subject.canAct ? offered.map((each) => ({ ...each, helper: actor.uuid })) : [];
      return { text, icon, buttons };
    }),
  );
  return [...owed, ...hindrances(actor, subject)];
}

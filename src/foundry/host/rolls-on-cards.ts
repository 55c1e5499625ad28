/**
 * Keeps a save or check that a rule asked for off the chat log, so that the rule's card can show it. dnd5e still makes
 * the roll, with its dialog and all its hooks.
 */

import * as v from "valibot";
import type { Rolled } from "../../rules/engine/questions.ts";
import { TextSchema } from "../../rules/engine/text.ts";
import { appearanceOf } from "../read/creature.ts";
import { defaultAudience } from "../read/viewer.ts";
import { config } from "../settings/store.ts";
import { ID, world, type Actor5e, type Data } from "./documents.ts";
import { listen } from "./hooks.ts";

/** As much of a roll as a card shows. */
interface Thrown {
  formula: string;
  dice: { results: { result?: number; active?: boolean }[] }[];
}

/** The message that each roll would have had. It names what modified the roll. */
const withheld = new WeakMap<object, Data>();

/** The roll dialog sets `rollMode` if it was shown. Foundry 13 calls the public mode `publicroll`, and 14 `public`. */
const isPublic = ({ rollMode }: Data) =>
  typeof rollMode === "string" ? rollMode.startsWith("public") : !defaultAudience().seenBy;

/**
 * The GM may want the messages, and a rule such as hero points changes a roll from its message. With no GM connected,
 * the card may have to wait for one, and the roll would not be seen until then.
 */
const needsMessages = () => !config().options.rollsOnCards || config().system.revisableRolls || !world().users.activeGM;

export function keepRollsOnCards(): void {
  listen("dnd5e.postD20TestRollConfiguration", ([roll], test, _dialog, message) => {
    // A death save is dnd5e's own business, and Foundry alone decides who reads a roll that is not public.
    if (!roll || !test[ID] || test.hookNames?.includes("deathSave") || !isPublic(message)) return;
    if (message.create === false || needsMessages()) return;
    message.create = false;
    withheld.set(roll, message);
  });
}

/** The formula with the faces after each of its dice, such as `2d20kh [4, 17] + 5`. */
export function withFaces({ formula, dice }: Thrown): string {
  const faces = dice.map(({ results }) => results.map(({ result }) => result).join(", "));
  return formula.replace(/\b\d*d\d+[\w=<>]*/g, (term) => `${term} [${faces.shift()}]`).replace(/ \+ 0\b(?!\.)/g, "");
}

/** What a card is to show of a roll, if that roll's message was withheld. */
export function shownOnCard(roller: Actor5e, roll: Thrown): Rolled["shown"] {
  const message = withheld.get(roll);
  if (!message) return undefined;
  const causes = foundry.utils.getProperty(message, `data.flags.${ID}.causes`);
  const { name } = appearanceOf(roller);
  return { name, formula: withFaces(roll), causes: v.is(v.array(TextSchema), causes) ? causes : [] };
}

const hurried = new WeakSet<Event>();

/** Marks a click as one whose roll needs no dialog. dnd5e's keys for advantage and disadvantage still count. */
export function withoutDialog<E extends Event>(click: E): E {
  hurried.add(click);
  return click;
}

/** Whether dnd5e may show its dialog for the roll that this click started. */
export const allowsDialog = (click: Event | undefined): boolean => !!click && !hurried.has(click);

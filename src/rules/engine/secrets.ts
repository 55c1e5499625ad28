/**
 * The one filter for secrets. Rules write down everything that happened, and whatever is drawn for a user passes
 * through here first, so a change of dnd5e's visibility settings also applies to what was stored before it.
 *
 * These mark a secret:
 * - `seenBy`, on a note, a prompt, a message's arguments or a text's: the players who could see the roll behind it.
 * - `dcFrom`, among a text's arguments: who set its DC.
 * - `rolledBy`, among a text's arguments: the NPC whose total it gives on another creature's card.
 * - `public` and `gmOnly`, on a note.
 */

import * as v from "valibot";
import type { Text, Words } from "./text.ts";

/** The ids of the users who may see a roll that was not public. A GM always may. A public roll has none. */
export const SeenBySchema = v.optional(v.array(v.string()));
export type SeenBy = v.InferOutput<typeof SeenBySchema>;

export interface Rolls {
  seenBy?: SeenBy;
}

/** A `dcFrom` is one of these, or else a user's id or a creature's UUID. */
export const DC_FROM = {
  /** The rules work the DC out from what everyone knows. */
  rule: "rule",
  gm: "gm",
  /** The DC is the total of a roll that was not public. */
  hiddenRoll: "hiddenRoll",
} as const;

/** What one user may know. */
export interface Viewer {
  id: string;
  isGM: boolean;
  knowsDc(from: string): boolean;
  knowsArmorClass(): boolean;
}

/** Texts that report any rule's roll. A decision marks them with the origin of the DC that it rolled against. */
const RESULTS = ["roll.passed", "roll.failed", "naturals.countsAs"];

/**
 * The texts whose DC, or the named slot, may be another creature's number or the GM's. It is taken to be the GM's
 * unless the text has a `dcFrom`. The DC of any other text is the rules' own.
 */
const BORROWED: Record<string, string | undefined> = {
  ...Object.fromEntries(RESULTS.map((key) => [key, "dc"])),
  "wounds.ask": "dc",
  "conditions.ask": "dc",
  "conditions.askBurn": "dc",
  "conditions.burnLeft": "dc",
  "conditions.offer.owBurned": "dc",
  "conditions.offer.owShocked": "dc",
  "medicine.ask.poison": "dc",
  "medicine.ask.disease": "dc",
  "martial.askCharge": "dc",
  "travel.ask.trailblaze": "dc",
  "contest.ask": "total",
  // This text's total includes a bonus that depends on the level of the rival's spell.
  "duels.rolled": "total",
};

const isText = (value: unknown): value is Text => typeof value === "object" && value !== null && "key" in value;

/** Lists a text and every text in its slots. */
function textsIn(words: unknown, found: Text[] = []): Text[] {
  if (Array.isArray(words)) for (const each of words) textsIn(each, found);
  else if (isText(words)) {
    found.push(words);
    for (const slot in words.args) textsIn(words.args[slot], found);
  }
  return found;
}

const ownOrigin = ({ key, args }: Text): string =>
  typeof args?.dcFrom === "string" ? args.dcFrom : BORROWED[key] ? DC_FROM.gm : DC_FROM.rule;

/** Who set the DC that a prompt's text asks for. */
export const dcOrigin = (text: Text): string =>
  textsIn(text)
    .map(ownOrigin)
    .find((from) => from !== DC_FROM.rule) ?? DC_FROM.rule;

export const seesRoll = ({ id, isGM }: Viewer, { seenBy }: Rolls): boolean => isGM || !seenBy || seenBy.includes(id);

/** Those who could see all of these rolls, ready to spread into a note, an event or a text's arguments. */
export function seenByAll(...rolls: Rolls[]): { seenBy?: string[] } {
  let all: SeenBy;
  for (const { seenBy } of rolls) if (seenBy) all = (all ?? seenBy).filter((id) => seenBy.includes(id));
  return all ? { seenBy: all } : {};
}

/** The slots of this text that the viewer may not read. Texts inside its slots have their own. */
function secretSlots(viewer: Viewer, text: Text): string[] {
  const { key, args } = text;
  if (!args || viewer.isGM) return [];
  const dc = BORROWED[key] ?? "dc";
  const hidden = [
    dc in args && !viewer.knowsDc(ownOrigin(text)) && dc,
    "ac" in args && key.startsWith("sunder.") && !viewer.knowsArmorClass() && "ac",
    Array.isArray(args.seenBy) && !args.seenBy.includes(viewer.id) && "total",
    typeof args.rolledBy === "string" && !viewer.knowsDc(args.rolledBy) && "total",
  ];
  return hidden.filter((slot) => slot !== false);
}

/**
 * The text without its secrets, or nothing if it has none. A rule may count a roll as meeting its DC, so the total is
 * given as it was thrown.
 */
export function concealed(viewer: Viewer, text: Text): Text | undefined {
  const slots = secretSlots(viewer, text);
  if (!slots.length) return undefined;
  const { thrown } = text.args ?? {};
  const args = Object.entries({ ...text.args, ...(thrown !== undefined && { total: thrown }) });
  return { key: text.key, args: Object.fromEntries(args.filter(([slot]) => !slots.includes(slot))) };
}

/**
 * Tracks the secret rolls and DCs that one step rests on, and marks that step's notes and prompts so that rules need
 * not.
 */
export class Secrecy implements Rolls {
  seenBy: SeenBy;
  /** Who set the DC that is being rolled against. */
  dcFrom: string = DC_FROM.rule;
  /** The total of the latest roll, before any rule changed it. */
  thrown: number | undefined;
  /** The NPC that made the latest roll, if it did so for another creature. */
  rolledBy: string | undefined;

  /** From here on, the step follows from this roll, or from the roll behind this event or message. */
  follow(cause: object): void {
    if ("seenBy" in cause && v.is(SeenBySchema, cause.seenBy))
      this.seenBy = seenByAll(this, { seenBy: cause.seenBy }).seenBy;
  }

  /** Runs the handler of a roll against a DC with this origin. */
  against(dcFrom: string, run: () => void): void {
    const outer = this.dcFrom;
    this.dcFrom = dcFrom;
    run();
    this.dcFrom = outer;
  }

  /** Marks a prompt, or the arguments of a message, with who may see it. */
  mark<T extends object>(outcome: T): T & Rolls {
    return { ...outcome, ...seenByAll(this, outcome) };
  }

  markNote<T extends Rolls & { text: Text; detail?: Words | undefined }>(note: T): T {
    for (const { key, args } of textsIn([note.text, note.detail])) {
      if (!args || !RESULTS.includes(key)) continue;
      args.dcFrom ??= this.dcFrom;
      if (this.rolledBy) args.rolledBy = this.rolledBy;
      if (this.thrown !== undefined && args.total === args.dc && args.total !== this.thrown) args.thrown = this.thrown;
    }
    return this.mark(note);
  }
}

interface Line extends Rolls {
  rule: string;
  text: Text;
  detail?: Words | undefined;
  tone?: "harm" | "good" | "plain" | "warning" | undefined;
  public?: Text | undefined;
  gmOnly?: boolean | undefined;
  isRoll?: boolean | undefined;
}

/** A roll on a card was a character's and public, so it is shown whole, whoever it was made for. */
function asOnlookersSee(note: Line): Line[] {
  const { rule, tone, public: text } = note;
  return note.isRoll ? [note] : text ? [{ rule, tone, text }] : [];
}

/**
 * The notes that a viewer is shown. `informed` is whether the viewer may know the creature's numbers; anyone else is
 * told only what an onlooker would see. Small print goes with a concealed number, since it is that number's arithmetic.
 */
function notesShown(viewer: Viewer, notes: Line[], informed: boolean): Line[] {
  const seen = notes.filter((note) => seesRoll(viewer, note));
  if (!informed) return seen.flatMap(asOnlookersSee);
  return seen
    .filter(({ gmOnly }) => viewer.isGM || !gmOnly)
    .map((note) => (secretSlots(viewer, note.text).length ? { ...note, detail: undefined } : note));
}

/** A question that follows from a hidden roll would give that roll away, so only those who must answer it see it. */
export const seesPrompt = (viewer: Viewer, prompt: Rolls & { gm?: boolean | undefined }, isOwner: boolean): boolean =>
  seesRoll(viewer, prompt) || (isOwner && !prompt.gm);

/** The DC of a prompt's roll, or 0 where the viewer may not know it. */
export const dcShown = (viewer: Viewer, text: Text, dc: number): number =>
  viewer.isGM || viewer.knowsDc(dcOrigin(text)) ? dc : 0;

/** One creature's share of a card. */
interface Share<P> {
  npc: boolean;
  /** Whether the creature's token was hidden, or the step was whispered. */
  hidden: boolean;
  notes: Line[];
  prompts: P[];
}

/** What a viewer is shown of one creature's share of a card. `isOwner` is whether the viewer owns that creature. */
export function shareShown<P extends Parameters<typeof seesPrompt>[1]>(
  viewer: Viewer,
  { npc, hidden, notes, prompts }: Share<P>,
  isOwner: boolean,
): { notes: Line[]; prompts: P[] } {
  const insider = viewer.isGM || isOwner;
  if (hidden && !insider) return { notes: [], prompts: [] };
  const informed = insider || !npc;
  return {
    notes: notesShown(viewer, notes, informed),
    prompts: informed ? prompts.filter((prompt) => seesPrompt(viewer, prompt, isOwner)) : [],
  };
}

import type { Text, Words } from "./text.ts";

export type Tone = "harm" | "good" | "plain" | "warning";

export const PLACES = ["head", "neck", "chest", "abdomen", "arm", "leg", "body"] as const;
export type Place = (typeof PLACES)[number];

/** A spot on the body map. `weight` runs from 0 (a scar) to 5 (mortal). */
export interface Mark {
  place: Place;
  side: "left" | "right";
  weight: number;
  label: Text;
}

export interface Row {
  name: Words;
  /** What the rule's targeted actions are offered for. */
  target?: string;
  icon?: string;
  tone?: Tone;
  value?: Words;
  detail?: Words;
  tags?: Words[];
  mark?: Mark;
  /** The players who could see the roll that it follows from, if that was not public. */
  seenBy?: string[] | undefined;
  /** The triage board lists it whatever its tone. */
  pressing?: boolean;
  /** The seconds until it kills or drops the creature, by which the triage board sorts. */
  timeLeft?: number;
}

/** A rule's part of the Wounds tab, as data. */
export interface Panel {
  title: Text;
  summary?: Text;
  meter?: { value: number; max: number };
  stats?: { label: Text; value: string; detail: Text }[];
  rows?: Row[];
  /** Keeps the rule's own buttons off this panel. */
  plain?: boolean;
  gmOnly?: boolean;
}

/** The data from which a rule's part of the Wounds tab, and of the strip in a sheet's header, is drawn. */

import type { Text, Words } from "./text.ts";

export type Tone = "harm" | "good" | "plain" | "warning";

export const PLACES = ["head", "neck", "chest", "abdomen", "arm", "leg", "wing", "tail", "body"] as const;
export type Place = (typeof PLACES)[number];

/** Puts a row on the body map. */
export interface Mark {
  /** It is an injury unless this says otherwise. A loss has its part drawn as absent. */
  kind?: "injury" | "scar" | "loss" | "aid";
  place: Place;
  part?: "hand" | "foot" | "eye" | "ear" | "jaw" | null | undefined;
  side?: "left" | "right" | undefined;
  /** Whether a leg is known to be a foreleg. Any other leg of a four-legged creature is drawn as a hind leg. */
  fore?: boolean;
  /** How grave it is, from 0 (harmless) to 5 (mortal). */
  weight: number;
  /** An aid's identifier, by which the map knows how to draw it. */
  aid?: string;
  /** Its name on the map, where the row's own name does not say where it is. */
  label?: Words;
}

export interface Row {
  name: Words;
  /** The `target` that the rule's targeted actions get when they are pressed on this row. */
  target?: string;
  icon?: string;
  tone?: Tone;
  value?: Words;
  detail?: Words;
  tags?: Words[];
  mark?: Mark;
  /** The players who could see the roll that this row follows from, if that was not public. */
  seenBy?: string[] | undefined;
  /** Has the triage board list the row whatever its tone. */
  pressing?: boolean;
  /** The seconds until this kills or drops the creature. The triage board sorts by it. */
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
  /** Draws it beside the body map, or under it as its caption. A panel with a row on the map is always beside it. */
  byMap?: "beside" | "under";
}

/** One entry of the strip in a sheet's header. Pressing it turns to the rule's panel. */
export interface Chip {
  /** The few words that are always in view. */
  label: Words;
  icon?: string;
  /** How grave it is, on the scale of a `Mark`. At 0, nothing is wrong. */
  weight: number;
  /** The heading of its tooltip, which is also its name for a screen reader. */
  title: Words;
  /** The sentences under that heading. */
  lines?: Words[];
  /** Short facts that follow the sentences. */
  tags?: Words[];
  /** Texts that name terms of the glossary, whose meanings end the tooltip. */
  terms?: Words[];
  /** The `target` of the row that it leads to. */
  target?: string;
}

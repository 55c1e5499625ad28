/** The words of the rules with their meanings, which tooltips and the players' handout are made from. */

import type { Config } from "../engine/config.ts";
import { byId, same } from "../engine/lists.ts";
import { t, type Text } from "../engine/text.ts";
import { duration, MINUTE } from "../engine/units.ts";
import { AID_TERMS } from "./aids.ts";
import { ANATOMY_TERMS } from "./anatomy.ts";
import { CARE_TERMS } from "./care.ts";
import { MAIMING_TERMS } from "./maiming.ts";
import { MEDICINE_TERMS } from "./medicine.ts";
import type { Term } from "./term.ts";
import { VITALITY_TERMS } from "./vitality.ts";
import { WOUND_TERMS } from "./wounds.ts";

export const TERMS: Term[] = [
  ...WOUND_TERMS,
  ...ANATOMY_TERMS,
  ...MAIMING_TERMS,
  ...MEDICINE_TERMS,
  ...CARE_TERMS,
  ...AID_TERMS,
  ...VITALITY_TERMS,
];

const byKey = new Map<string, Term[]>();
for (const term of TERMS)
  for (const key of [term.name.key, ...(term.keys ?? [])]) byKey.set(key, [...(byKey.get(key) ?? []), term]);

/**
 * The terms that a text names, leaving aside the texts in its slots. Its key says which. A text whose key is too general
 * for that, such as "DC 12", has the id of its term in the argument `term`.
 */
export function termsOf({ key, args }: Text): Term[] {
  if (args?.term) return TERMS.filter(({ id }) => id === args.term);
  // Where several terms' names share a key, as the grades' do, the slots tell them apart.
  return byKey.get(key)?.filter(({ name }) => name.key !== key || !name.args || same(name.args, args)) ?? [];
}

/** A term as one world plays it. */
export interface Entry extends Pick<Term, "id" | "rule" | "name"> {
  /** Whole sentences, in reading order. */
  meaning: Text[];
}

const exactTime = (count: number): Text => (count % 60 ? t("unit.minutes", { count }) : duration(count * MINUTE));

/** What fills the slots of a passage: each house number by its option's name, with minutes as a length of time. */
export const houseNumbers = ({ options }: Config): Text["args"] =>
  Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) =>
      typeof value === "number" ? [[name, name.endsWith("Minutes") ? exactTime(value) : value]] : [],
    ),
  );

export function entryOf({ id, rule, name, passages }: Term, config: Config): Entry {
  const chosen = (passages?.(config) ?? [id]).filter((passage) => passage !== false);
  const numbers = houseNumbers(config);
  return { id, rule, name, meaning: chosen.map((passage) => t(`meaning.${passage}`, numbers)) };
}

/** The terms of the rules that are on, with the world's own house numbers. */
export const glossary = (config: Config): Entry[] =>
  TERMS.filter(({ rule }) => byId(config.active, rule))
    .map((term) => entryOf(term, config))
    .filter(({ meaning }) => meaning.length);

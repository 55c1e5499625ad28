/** Text that is stored untranslated and put into the user's language when it is shown, and the errors that carry it. */

import * as v from "valibot";

/** A sentence not yet in any language: a key under `OPENWOUNDS.` in `lang/`, and what fills its `{slots}`. */
export interface Text {
  key: string;
  args?: Record<string, Words | number | Words[]>;
}

/** A plain string is somebody's own text, and is shown exactly as typed. */
export type Words = Text | string;

export const TextSchema: v.GenericSchema<Text> = v.object({
  key: v.string(),
  args: v.exactOptional(
    v.record(
      v.string(),
      v.lazy(() => v.union([v.number(), v.array(WordsSchema), WordsSchema])),
    ),
  ),
});

export const WordsSchema: v.GenericSchema<Words> = v.union([v.string(), TextSchema]);

/**
 * Makes a text, as in `t("wounds.closed", { count: 2 })`. A `count` slot picks the plural form, and a list is joined
 * with "and".
 */
export const t = (key: string, args?: Text["args"]): Text => (args ? { key, args } : { key });

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** An error whose message is meant for the person at the table. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text.key);
    this.text = text;
  }
}

/** A well-formed request that the state of play does not allow, or that there is no need for. */
export class Unavailable extends Refusal {}

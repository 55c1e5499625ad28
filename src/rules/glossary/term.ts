/** What an entry of the glossary is. */

import type { Config } from "../engine/config.ts";
import { t, type Text } from "../engine/text.ts";

/** A word of the rules that explains itself. */
export interface Term {
  id: string;
  /** The rule that it belongs to, whose page of the manual has its meaning. */
  rule: string;
  name: Text;
  /** The keys in `lang/` of the texts that name it, besides its own name. */
  keys?: string[];
  /**
   * The strings under `meaning.` in `lang/` that explain it under these settings. Without this, it is the one with the
   * term's id. Each string quotes the manual word for word, and a slot in it is the name of a house number.
   * A term with no passage is not in use.
   */
  passages?(config: Config): (string | false)[];
}

/** A term that has no name elsewhere in `lang/`. */
export const named = (rule: string, id: string, ...keys: string[]): Term => ({ id, rule, name: t(`term.${id}`), keys });

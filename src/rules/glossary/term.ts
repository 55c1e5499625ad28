/** What an entry of the glossary is. */

import type { Config } from "../engine/config.ts";
import type { Text } from "../engine/text.ts";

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
   */
  passages?(config: Config): (string | false)[];
}

/** The inputs that say what an injury is, and the reading of a keyword line that was typed by hand. */

import { freeText } from "../../engine/fields.ts";
import type { View } from "../../engine/rule.ts";
import { Refusal, t } from "../../engine/text.ts";
import type { Effects } from "./effects.ts";
import type { KnownStatus } from "./keyword-list.ts";
import { LIMITS, parseKeywords } from "./keywords.ts";
import { NAME_LENGTH } from "./own-row.ts";

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The statuses that the world has. */
    knownStatuses: readonly KnownStatus[];
  }
}

export const wordingFields = (name = "", description = "", keywords = "") => ({
  name: { ...freeText(name), limit: NAME_LENGTH, label: t("editor.field.name") },
  description: { ...freeText(description), limit: LIMITS.text, label: t("editor.field.description") },
  keywords: { ...freeText(keywords), limit: LIMITS.text, label: t("editor.field.keywords") },
});

/** Reads a line that must hold only keywords. Anything else is refused, since it would silently do nothing. */
export function readLine(line: string, statuses: readonly KnownStatus[]): Effects {
  try {
    const { effects, description, unread } = parseKeywords(line, statuses);
    const word = unread[0] ?? description;
    if (word) throw new Refusal(t("editor.unread", { word: word.slice(0, 80) }));
    return effects;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(t("editor.badLine", { reason: error.text })) : error;
  }
}

/** Links are turned into changes by the host, before a line reaches the rules. */
export function effectsIn(view: View, line: string): Effects {
  const effects = readLine(line, view.read("knownStatuses"));
  if (effects.links) throw new Refusal(t("editor.unresolved"));
  return effects;
}

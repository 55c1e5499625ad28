/** Decides which rows of the injury tables match what the GM has typed and chosen in the injury browser. */

import { t, type Text } from "../../rules/engine/text.ts";
import { FUNCTIONS, type Effects } from "../../rules/wounds/injuries/effects.ts";

export const FILTERS = ["table", "plan", "place", "severity", "effect"] as const;
export type Filter = (typeof FILTERS)[number];

/** What a row can be found by. Its `text` has been through `searchable`. */
export type Findable = Record<Filter, readonly string[]> & { text: string };

/** A filter that is empty lets every row through. */
export type Query = Record<Filter | "search", string>;

/** The effects to filter by, each with its name and its test. */
export const EFFECTS: { id: string; name: Text; isIn(effects: Effects): unknown }[] = [
  ...FUNCTIONS.map((id) => ({ id, name: t(`function.${id}`), isIn: ({ grades }: Effects) => grades[id] })),
  ...(
    [
      "bleeding",
      "weaken",
      "conditions",
      "drop",
      "corrodes",
      "loses",
      "disadvantage",
      "changes",
      "trauma",
      "exposed",
      "surgery",
      "terminal",
    ] as const
  ).map((id) => ({ id, name: t(`editor.effect.${id}`), isIn: (effects: Effects) => effects[id] })),
  { id: "permanent", name: t("injuries.outlook.permanent"), isIn: ({ recovery }) => recovery === "permanent" },
];

/** Text without its case, accents and apostrophes, and with a space for any other punctuation. */
export const searchable = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ");

/** Makes the test for one query. A row must hold every word of the search, in any order. */
export function matching(query: Query): (row: Findable) => boolean {
  const words = searchable(query.search).split(" ");
  return (row) =>
    FILTERS.every((name) => !query[name] || row[name].includes(query[name])) &&
    words.every((word) => row.text.includes(word));
}

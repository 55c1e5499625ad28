import { matchName, number, type Fields } from "../../engine/fields.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { deedsOf, MENTOR, scoreWith, type Renown } from "./state.ts";

export const factionName = (name: string): Words => (name === MENTOR ? t("renown.mentor") : name);

/**
 * Those that the GM has listed, then any other with which one of these characters still has a score, and the mentor.
 * The world's other faction actors may be a secret, so they are named only `forGm`.
 */
export function factionsOf(listed: string, views: View<Renown>[], { forGm = false } = {}): string[] {
  const actors = forGm ? (views[0]?.read("renown").factions ?? []).map(({ name }) => name) : [];
  const former = views.flatMap((view) =>
    deedsOf(view).flatMap(({ faction }) => (scoreWith(view, faction) ? faction : [])),
  );
  const names = [...listed.split(/[,;\n]/).map((name) => name.trim()), ...actors, ...former];
  const distinct = names.filter((name, i) => name && matchName([MENTOR, ...names.slice(0, i)], name) === undefined);
  return [...distinct, MENTOR];
}

export const deedFields = (factions: string[]) =>
  ({
    faction: { type: "choice", default: factions[0]!, choices: factions, name: factionName },
    renownChange: number(1, -99, 99),
    renownReason: { type: "text", default: "" },
  }) satisfies Fields;

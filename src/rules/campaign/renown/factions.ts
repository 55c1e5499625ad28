import { matchName, number, type Fields } from "../../engine/fields.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { MENTOR, scoreWith, type Renown } from "./state.ts";

export const factionName = (name: string): Words => (name === MENTOR ? t("renown.mentor") : name);

/** The GM's, then any other with which one of these characters still has a score, and the mentor. */
export function factionsOf(listed: string, views: View<Renown>[]): string[] {
  const former = views.flatMap((view) =>
    view.state.deeds.flatMap(({ faction }) => (scoreWith(view, faction) ? faction : [])),
  );
  const names = [...listed.split(/[,;\n]/).map((name) => name.trim()), ...former];
  const distinct = names.filter((name, i) => name && matchName([MENTOR, ...names.slice(0, i)], name) === undefined);
  return [...distinct, MENTOR];
}

export const deedFields = (factions: string[]) =>
  ({
    faction: { type: "choice", default: factions[0]!, choices: factions, name: factionName },
    renownChange: number(1, -99, 99),
    renownReason: { type: "text", default: "" },
  }) satisfies Fields;

/** Reads a creature's languages, and their names, for the languages rule. */

import { additionsTo } from "../../foundry/compat/effects.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { provide } from "../../foundry/read/readings.ts";
import { traitName } from "../../foundry/read/traits.ts";
import { unique } from "../../rules/engine/lists.ts";

const PATH = "system.traits.languages";

export default function provideLanguages(): void {
  provide("languageName", () => (id) => (id.includes(":") ? id : traitName("languages", id)));
  provide("ownLanguages", (actor) => {
    const stored = foundry.utils.getProperty(actor._source, PATH) as { value?: string[]; custom?: string } | undefined;
    // This rule's own effect adds languages too, and those must not earn points.
    const given = additionsTo(actor, `${PATH}.value`).filter(({ effect }) => flagsOf(effect).rule !== "languages");
    const custom = (stored?.custom ?? "").split(";").map((name) => name.trim());
    const all = [...(stored?.value ?? []), ...given.flatMap(({ values }) => values), ...custom];
    return unique(all).filter((id) => id && id !== "ALL");
  });
}

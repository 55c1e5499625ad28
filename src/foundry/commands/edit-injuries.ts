/** Adds and changes injuries for the API, from a name, a description and a keyword line. */

import { byId, isRecord } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { readLine } from "../../rules/wounds/injuries/edit-fields.ts";
import type { Effects } from "../../rules/wounds/injuries/effects.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { keywordLine } from "../../rules/wounds/injuries/keyword-line.ts";
import type { Actor5e, Data } from "../host/documents.ts";
import { withLinksResolved, worldStatuses } from "../read/keyword-links.ts";
import { readActor, subjectOf } from "../read/situation.ts";
import { requireGm } from "../settings/store.ts";
import { takeAction } from "./actions.ts";

const FIELDS = ["name", "description", "keywords"];

const injuriesOf = (actor: Actor5e) => subjectOf(actor, readActor(actor)).view(injuries).state.injuries;

/** Turns links into changes. A link that leads to nothing of use is refused in a whole sentence. */
export const withLinks = (effects: Effects): Promise<Effects> =>
  withLinksResolved(effects).catch((error) => {
    throw error instanceof Refusal ? new Refusal(t("editor.badLink", { reason: error.text })) : error;
  });

/** Checks what a macro has passed, and turns the links in its keyword line into changes. */
async function inputsFrom(given: unknown): Promise<Data> {
  requireGm();
  const isKnown = ([name, value]: [string, unknown]) =>
    FIELDS.includes(name) && (value === undefined || typeof value === "string");
  if (!isRecord(given) || !Object.entries(given).every(isKnown)) throw new Refusal(t("editor.badFields"));
  if (typeof given.keywords !== "string") return given;
  return { ...given, keywords: keywordLine(await withLinks(readLine(given.keywords, worldStatuses()))) };
}

/** Resolves to the new injury's id, or to false if another module's hook has cancelled it. */
export async function addInjury(actor: Actor5e, given: unknown): Promise<string | false> {
  const inputs = await inputsFrom(given);
  const before = injuriesOf(actor);
  await takeAction(actor, "addInjury", { inputs });
  const name = String(inputs.name).trim();
  return injuriesOf(actor).findLast((injury) => injury.name === name && !byId(before, injury.id))?.id ?? false;
}

export async function editInjury(actor: Actor5e, id: string, given: unknown): Promise<boolean> {
  const inputs = await inputsFrom(given);
  if (!byId(injuriesOf(actor), id)) throw new Refusal(t("editor.noSuchInjury", { name: actor.name, id: String(id) }));
  return takeAction(actor, "editInjury", { target: id, inputs });
}

/** Finds what the injury editor starts from: an injury that a creature has, a row of a table, or a blank one, and what it offers. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { injuryTable } from "../../foundry/read/injury-tables.ts";
import { worldStatuses } from "../../foundry/read/keyword-links.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { byId } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { DAY } from "../../rules/engine/units.ts";
import { bodyOf, hasSite, HUMANOID } from "../../rules/wounds/body/plans.ts";
import { noEffects, SEVERITIES } from "../../rules/wounds/injuries/effects.ts";
import { effectsOf } from "../../rules/wounds/injuries/giving.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { injuryAt } from "../../rules/wounds/injuries/state.ts";
import { isGone } from "../../rules/wounds/injuries/suiting.ts";
import { resultOf, severityOf, standing, TABLE_IDS } from "../../rules/wounds/injuries/table.ts";
import { draftOf, type Draft } from "./draft.ts";
import type { Offer } from "./kinds.ts";

export const blankDraft = (): Draft => draftOf("", "", { ...noEffects(), recovery: { amount: "7", unit: DAY } });

/** The injury as it stands now, with the time that it has left. */
export function draftOfInjury(actor: Actor5e, id: string): Draft | undefined {
  const view = subjectOf(actor).view(injuries);
  const injury = injuryAt(view, id);
  return injury && draftOf(say(injury.name), say(injury.description), effectsOf(view, injury));
}

/** What the editor's lists offer for this creature. With none, they offer a humanoid's places and no more. */
export function offerFor(actor: Actor5e | undefined): Offer {
  const view = actor && subjectOf(actor).view(injuries);
  const body = view ? bodyOf(view) : HUMANOID;
  return {
    statuses: worldStatuses(),
    has: (site) => hasSite(body, site) && !(view && isGone(view, site)),
    plan: body.plan,
    isOn: (rule) => !!view?.isOn(rule),
  };
}

/** `target` is `<table>/<row>`, as the injury browser gives it. */
export async function draftOfRow(target: string): Promise<Draft> {
  const [tableId, rowId] = target.split("/");
  const id = TABLE_IDS.find((each) => each === tableId);
  const table = id && (await injuryTable(id));
  const row = table && byId(table.rows, rowId);
  if (!table || !row) throw new Refusal(t("ownTable.missingRow"));
  const severity = row.effects.severity ?? SEVERITIES[severityOf(standing(table, resultOf(table, row)))];
  return draftOf(say(row.name), say(row.description), { ...row.effects, severity });
}

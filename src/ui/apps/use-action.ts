/** Takes an action for a user who pressed its button, after asking who helps and for any inputs. */

import { previewEvent } from "../../foundry/authority/preview.ts";
import { aimedAt, mayKnowNumbers } from "../../foundry/commands/actions.ts";
import { takeItemAction } from "../../foundry/commands/items.ts";
import { findActor, isCreature, selectedActors, world } from "../../foundry/host/documents.ts";
import type { Actor5e, Item5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { currentForm, isSetAside } from "../../foundry/read/forms.ts";
import { holderSubject } from "../../foundry/read/loose-items.ts";
import { hindranceTo } from "../../foundry/read/reach.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { isTreatment } from "../../rules/core/treatment.ts";
import { freeText, matchName, oneOf, type Fields } from "../../rules/engine/fields.ts";
import { unique } from "../../rules/engine/lists.ts";
import { ACTION_ITEM } from "../../rules/engine/portable-actions.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { ActionDialog, type ActionForm, type ActionValues } from "./action-dialog.ts";
import { takeOrAppeal } from "./overrule.ts";
import { openWindow } from "./registry.ts";

/** The user's own creatures that might help: those selected, the user's character, the party and the patient. */
export function ownHelpers(patient?: Actor5e): Actor5e[] {
  const candidates = [...selectedActors(), world().user.character, ...partyActors(), patient].filter(isCreature);
  return unique(candidates.map(currentForm)).filter((actor) => actor.isOwner && !isSetAside(actor));
}

/** The user's own creatures. Those who can help now come first, and among them the patient comes last. */
function helpersFor(subject: Subject, patient: Actor5e, action: string, target: string | undefined): Actor5e[] {
  const rank = (helper: Actor5e) => {
    try {
      const isHindered =
        isTreatment(subject.prepare({ action, target, helper: helper.uuid }).action) && hindranceTo(helper, patient);
      return Number(helper === patient) + (isHindered ? 2 : 0);
    } catch {
      return 4;
    }
  };
  return ownHelpers(patient).sort((a, b) => rank(a) - rank(b));
}

/** The field for choosing one of these helpers. The first is its default. */
export const helperField = (helpers: Actor5e[]) => oneOf(helpers.map(({ uuid, name }) => ({ id: uuid, name })));

function inputsOf(subject: Subject, id: string, target: string | undefined): Fields {
  const { rule, action } = subject.action(id);
  return (!action.immediate && action.inputs?.(subject.view(rule), target)) || {};
}

/** Takes the action at once if there is nothing to ask or to preview. */
async function askAndTake(form: ActionForm): Promise<void> {
  if (Object.keys(form.fields).length || form.preview) await new ActionDialog(form).show();
  else await form.take({});
}

/** A macro or an item has no click of its own. With this in its place, dnd5e still shows its roll dialogs. */
const pretendClick = () => ({ target: document.body }) as unknown as Event;

/** Takes an action as its button does. An aimed action that cannot be taken says so before it asks for anything. */
export async function useAction(
  actor: Actor5e,
  typed: string,
  event: Event = pretendClick(),
  given: { target?: string | undefined; helper?: string | undefined; overrule?: boolean } = {},
): Promise<void> {
  const ids = RULES.flatMap(({ actions }) => Object.keys(actions));
  const id = matchName(ids, typed) ?? typed;
  const subject = subjectOf(actor);
  const { action } = subject.action(id);
  if (action.window) {
    await openWindow(action.window, actor, given.target, { action: id, helper: given.helper });
    return;
  }
  const target = action.aimed ? aimedAt(given.target) : given.target;
  if (action.aimed) subject.prepare({ action: id, target });

  const fields = { ...inputsOf(subject, id, target) };
  // The DC that would be suggested is that of the patient's infection. Left blank, it is used without being shown.
  const hidesDc = isTreatment(action) && "dc" in fields && !mayKnowNumbers(actor);
  if (hidesDc) fields.dc = freeText();
  let { helper } = given;
  if (action.access === "helper" && !helper) {
    const helpers = helpersFor(subject, actor, id, target);
    helper = helpers[0]?.uuid;
    if (!helper) throw new Refusal(t("error.noHelper"));
    if (helpers.length > 1) fields.helper = helperField(helpers);
  }
  async function take({ helper: chosen = helper, ...inputs }: ActionValues) {
    if (hidesDc && !String(inputs.dc).trim()) delete inputs.dc;
    const options = { target, helper: findActor(String(chosen ?? "")), inputs, event };
    const taken = await takeOrAppeal(actor, id, { ...options, overrule: given.overrule === true });
    if (taken && action.advances) await game.time.advance(action.advances);
  }
  const preview = (inputs: ActionValues) => previewEvent(actor, { type: "action", action: id, target, inputs });
  await askAndTake({ id, name: subject.creature.name, fields, take, preview: action.previews ? preview : undefined });
}

/** Takes an action on an item that no creature holds. */
export const useItemAction = (item: Item5e, id: string): Promise<void> =>
  askAndTake({
    id,
    name: item.name,
    fields: inputsOf(holderSubject(item), id, item.id),
    take: (inputs) => takeItemAction(item, id, { inputs }),
  });

/** Makes the use of an action's item take that action, in place of posting the item's card. */
export function watchActionItems(): void {
  listen("dnd5e.preUseActivity", ({ actor, item: { identifier } }, { event }) => {
    if (!identifier.startsWith(ACTION_ITEM) || !isCreature(actor)) return true;
    const click = (event ?? undefined) as Event | undefined;
    useAction(actor, identifier.slice(ACTION_ITEM.length), click).catch((error) => reportFailure(error, identifier));
    return false;
  });
}

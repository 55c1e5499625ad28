/** Pressing an action's button: asks who helps and for any inputs, if there is anything to ask. */

import { takeAction } from "../foundry/commands.ts";
import { findActor, isCreature, selectedActors, world, type Actor5e, type Data, type Item5e } from "../foundry/host.ts";
import { say } from "../foundry/language.ts";
import { takeItemAction } from "../foundry/item-commands.ts";
import { holderSubject } from "../foundry/read/loose-items.ts";
import { notify } from "../foundry/notices.ts";
import { partyActors } from "../foundry/read/roster.ts";
import { subjectOf } from "../foundry/read/situation.ts";
import type { Fields } from "../rules/engine/fields.ts";
import { unique } from "../rules/engine/lists.ts";
import type { Subject } from "../rules/engine/subject.ts";
import { Refusal, t } from "../rules/engine/text.ts";
import type { Command } from "./controls.ts";
import { fieldView, valueOf } from "./fields.ts";
import { draw, loadTemplates } from "./templates.ts";

/** The user's creatures, likeliest first: one who is able to, and somebody other than the patient. */
function helpersFor(subject: Subject, patient: Actor5e, action: string, target: string | undefined): Actor5e[] {
  const all = unique([...selectedActors(), world().user.character, ...partyActors(), patient]);
  const rank = (helper: Actor5e) => {
    try {
      subject.prepare({ action, target, helper: helper.uuid });
      return Number(helper === patient);
    } catch {
      return 2;
    }
  };
  return all.filter((actor): actor is Actor5e => isCreature(actor) && actor.isOwner).sort((a, b) => rank(a) - rank(b));
}

function inputsOf(subject: Subject, id: string, target: string | undefined): Fields {
  const { rule, action } = subject.action(id);
  return (!action.immediate && action.inputs?.(subject.view(rule), target)) || {};
}

export async function pressAction(actor: Actor5e, { id = "", target, helper }: Command, event: Event): Promise<void> {
  const subject = subjectOf(actor);
  const { action } = subject.action(id);
  const fields = inputsOf(subject, id, target);
  if (action.access === "helper" && !helper) {
    const choices = helpersFor(subject, actor, id, target).map(({ uuid }) => uuid);
    helper = choices[0];
    if (!helper) throw new Refusal(t("error.noHelper"));
    if (choices.length > 1)
      fields.helper = { type: "choice", default: helper, choices, name: (uuid) => findActor(uuid)?.name ?? "" };
  }
  await withInputs(id, subject.creature.name, fields, async ({ helper: chosen = helper, ...inputs }) => {
    const taken = await takeAction(actor, id, { target, helper: findActor((chosen as string) ?? ""), inputs, event });
    if (taken && action.advances) await game.time.advance(action.advances);
  });
}

export const pressItemAction = (item: Item5e, id: string): Promise<void> =>
  withInputs(id, item.name, inputsOf(holderSubject(item), id, item.id), (inputs) =>
    takeItemAction(item, id, { inputs }),
  );

/** What is refused comes back to the dialog as it was typed. */
async function withInputs(
  id: string,
  name: string,
  fields: Fields,
  take: (values: Data) => Promise<unknown>,
): Promise<void> {
  if (!Object.keys(fields).length) return void (await take({}));
  for (let values: Data | null = {}; (values = await ask(id, name, fields, values));) {
    try {
      return void (await take(values));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.text);
    }
  }
}

async function ask(id: string, name: string, fields: Fields, values: Data): Promise<Data | null> {
  await loadTemplates("field", "action");
  const rows = Object.entries(fields).map(([key, field]) =>
    fieldView(key, field, values[key] ?? field.default, field.label ?? t(`input.${key}`), `inputHint.${key}`),
  );
  const read = (_: Event, { form }: HTMLButtonElement) =>
    Object.fromEntries(
      [...form!.querySelectorAll<HTMLInputElement>("[name]")].map((input) => [input.name, valueOf(input)]),
    );
  const label = say(t(`action.${id}.name`));
  const result: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["dnd5e2", "open-wounds"],
    window: { title: say(t("dialog.title", { action: label, name })) },
    position: { width: 420 },
    content: draw("action", { fields: rows }),
    buttons: [{ action: "ok", label: say(t("dialog.confirm")), default: true, callback: read }],
  });
  return result as Data | null;
}

/** Pressing an action's button: asks who helps and for any inputs, if there is anything to ask. */

import { takeAction } from "../foundry/commands.ts";
import { findActor, isCreature, selectedActors, world, type Actor5e, type Data, type Item5e } from "../foundry/host.ts";
import { hasText, say } from "../foundry/language.ts";
import { takeItemAction } from "../foundry/item-commands.ts";
import { holderSubject } from "../foundry/read/loose-items.ts";
import { partyActors } from "../foundry/read/roster.ts";
import { subjectOf } from "../foundry/read/situation.ts";
import type { Fields } from "../rules/engine/fields.ts";
import { unique } from "../rules/engine/lists.ts";
import type { Subject } from "../rules/engine/subject.ts";
import { Refusal, t } from "../rules/engine/text.ts";
import type { Command } from "./controls.ts";
import { fieldView, valueOf } from "./fields.ts";
import { draw } from "./templates.ts";
import { showWindow } from "./windows/frame.ts";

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

export const pressItemAction = (item: Item5e, id: string): Promise<unknown> =>
  withInputs(id, item.name, inputsOf(holderSubject(item), id, item.id), (inputs) =>
    takeItemAction(item, id, { inputs }),
  );

/** The window stays open, as it was filled in, until the action has been taken. It then says why not. */
async function withInputs(id: string, name: string, fields: Fields, take: (values: Data) => Promise<unknown>) {
  if (!Object.keys(fields).length) return take({});
  const rows = Object.entries(fields).map(([key, field]) =>
    fieldView(key, field, field.default, field.label ?? t(`input.${key}`), `inputHint.${key}`),
  );
  return showWindow("action", {
    title: t("dialog.title", { action: t(`action.${id}.name`), name }),
    icon: "heart-crack",
    width: 440,
    templates: ["field", "action"],
    render: () => draw("action", { fields: rows, about: hasText(`action.${id}.hint`) && say(t(`action.${id}.hint`)) }),
    connect({ root, on, close }) {
      const inputs = [...root.querySelectorAll<HTMLInputElement>("[name]")];
      const [notice, submit] = [root.querySelector<HTMLElement>("[role=alert]")!, root.querySelector("button")!];
      on("submit", async (_, event) => {
        event.preventDefault();
        submit.disabled = true;
        try {
          await take(Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)])));
          await close();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          Object.assign(notice, { hidden: false, textContent: say(error.text) });
        } finally {
          submit.disabled = false;
        }
      });
    },
  });
}

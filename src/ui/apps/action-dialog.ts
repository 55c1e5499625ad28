/** Pressing an action's button: asks who helps and for any inputs, if there is anything to ask. */

import { takeAction } from "../../foundry/commands/actions.ts";
import {
  findActor,
  isCreature,
  selectedActors,
  world,
  type Actor5e,
  type Data,
  type Item5e,
} from "../../foundry/host/documents.ts";
import { hasText, say } from "../../foundry/host/language.ts";
import { takeItemAction } from "../../foundry/commands/items.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { previewEvent } from "../../foundry/authority/preview.ts";
import { currentForm, isSetAside } from "../../foundry/read/forms.ts";
import { holderSubject } from "../../foundry/read/loose-items.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import type { Fields } from "../../rules/engine/fields.ts";
import type { Note } from "../../rules/engine/journal.ts";
import { same, unique } from "../../rules/engine/lists.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Command } from "../parts/controls.ts";
import { fieldView, valueOf } from "../parts/fields.ts";
import { connectPickers } from "../parts/picker.ts";
import { draw } from "../parts/templates.ts";
import { showWindow } from "./frame.ts";

/** The user's creatures, likeliest first: one who is able to, and somebody other than the patient. */
function helpersFor(subject: Subject, patient: Actor5e, action: string, target: string | undefined): Actor5e[] {
  const candidates = [...selectedActors(), world().user.character, ...partyActors(), patient].filter(isCreature);
  const all = unique(candidates.map(currentForm)).filter((actor) => !isSetAside(actor));
  const rank = (helper: Actor5e) => {
    try {
      subject.prepare({ action, target, helper: helper.uuid });
      return Number(helper === patient);
    } catch {
      return 2;
    }
  };
  return all.filter(({ isOwner }) => isOwner).sort((a, b) => rank(a) - rank(b));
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
  const take = async ({ helper: chosen = helper, ...inputs }: Data) => {
    const taken = await takeAction(actor, id, { target, helper: findActor((chosen as string) ?? ""), inputs, event });
    if (taken && action.advances) await game.time.advance(action.advances);
  };
  const preview = (inputs: Data) =>
    previewEvent(actor, { type: "action", action: id, target, inputs: inputs as never });
  await withInputs(id, subject.creature.name, fields, take, action.previews ? preview : undefined);
}

export const pressItemAction = (item: Item5e, id: string): Promise<unknown> =>
  withInputs(id, item.name, inputsOf(holderSubject(item), id, item.id), (inputs) =>
    takeItemAction(item, id, { inputs }),
  );

type Preview = (values: Data) => Promise<Note[]>;

/** What the card would say, or why there would be none. */
async function outlook(preview: Preview, values: Data): Promise<string> {
  const notes: Omit<Note, "rule">[] = await preview(values).catch((error) =>
    error instanceof Refusal ? [{ text: error.text, tone: "warning" }] : Promise.reject(error),
  );
  return draw("outlook", {
    lines: notes.map(({ text, detail, tone = "plain" }) => ({ tone, text: say(text), detail: detail && say(detail) })),
  });
}

/** The window stays open, as it was filled in, until the action has been taken. It then says why not. */
async function withInputs(
  id: string,
  name: string,
  fields: Fields,
  take: (values: Data) => Promise<unknown>,
  preview?: Preview,
) {
  if (!Object.keys(fields).length && !preview) return take({});
  const rows = Object.entries(fields).map(([key, field]) =>
    fieldView(key, field, field.default, field.label ?? t(`input.${key}`), `inputHint.${key}`),
  );
  return showWindow("action", {
    title: t("dialog.title", { action: t(`action.${id}.name`), name }),
    icon: "heart-crack",
    width: 440,
    templates: ["field", "action", "outlook"],
    render: () =>
      draw("action", {
        fields: rows,
        previews: !!preview,
        about: hasText(`action.${id}.hint`) && say(t(`action.${id}.hint`)),
      }),
    connect(frame) {
      const { root, on, close } = frame;
      const inputs = [...root.querySelectorAll<HTMLInputElement>("[name]")];
      const values = () => Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
      const notice = root.querySelector<HTMLElement>("[role=alert]")!;
      const submit = root.querySelector<HTMLButtonElement>("[type=submit]")!;
      async function refresh() {
        notice.hidden = true;
        const asked = values();
        const html = preview && (await outlook(preview, asked));
        if (html && same(asked, values())) root.querySelector(".ow-outlook")!.innerHTML = html;
      }
      on("input", refresh);
      refresh().catch((error) => reportFailure(error, id));
      on("submit", async (_, event) => {
        event.preventDefault();
        submit.disabled = true;
        try {
          await take(values());
          await close();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          Object.assign(notice, { hidden: false, textContent: say(error.text) });
        } finally {
          submit.disabled = false;
        }
      });
      return connectPickers(frame);
    },
  });
}

/** The dialog that asks for an action's inputs. It stays open, as it was filled in, until the action has been taken. */

import { hasText, say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import type { Fields } from "../../rules/engine/fields.ts";
import type { Note } from "../../rules/engine/journal.ts";
import { same } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { lineView } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { browseItems, chooseDropped } from "../parts/picker.ts";
import { templatePath } from "../parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";

/** What was typed or chosen, by the name of the field. */
export type ActionValues = Record<string, string | boolean>;

export interface ActionForm {
  id: string;
  /** The name of the creature or item that the action is for. */
  name: string;
  fields: Fields;
  take(values: ActionValues): Promise<unknown>;
  /** Works out what the action's card would say. */
  preview?: ((values: ActionValues) => Promise<Note[]>) | undefined;
}

export class ActionDialog extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-action",
    window: { icon: "fa-solid fa-heart-crack" },
    position: { width: 440 },
    form: { handler: ActionDialog.#onSubmit },
    actions: { browse: (_event, button) => browseItems(button) },
  };

  static override PARTS = {
    fields: { template: templatePath("action") },
    outlook: { template: templatePath("action-outlook") },
    footer: { template: templatePath("action-footer") },
  };

  readonly #form: ActionForm;
  #outlook: Omit<Note, "rule">[] = [];
  /** Why the action was refused when it was last submitted. */
  #refusal = "";
  #isTaking = false;

  constructor(form: ActionForm) {
    super({ window: { title: say(t("dialog.title", { action: t(`action.${form.id}.name`), name: form.name })) } });
    this.#form = form;
  }

  /** A render of the fields would reset what has been filled in, so nothing at the table causes one. */
  protected override onTopicChange(): void {}

  protected override async _prepareContext() {
    const { id, fields } = this.#form;
    return {
      about: hasText(`action.${id}.hint`) && say(t(`action.${id}.hint`)),
      fields: Object.entries(fields).map(([key, field]) =>
        fieldView(key, field, field.default, field.label ?? t(`input.${key}`), `inputHint.${key}`),
      ),
      previews: !!this.#form.preview,
      lines: this.#outlook.map(lineView),
      refusal: this.#refusal,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("input", () => this.#updateOutlook());
    this.#updateOutlook().catch((error) => reportFailure(error, this.#form.id));
    if (!this.element.querySelector("[data-drops]")) return;
    this.listen("dragover", (_, event) => event.preventDefault());
    this.listen("drop", (_, event) => chooseDropped(this.element, event));
  }

  /** Shows what the card would say, or why there would be no card. */
  async #updateOutlook(): Promise<void> {
    this.#refusal = "";
    this.refresh("footer");
    const values = this.values();
    const notes = await this.#form.preview?.(values).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return [{ text: error.text, tone: "warning" as const }];
    });
    if (!notes || !same(values, this.values())) return;
    this.#outlook = notes;
    this.refresh("outlook");
  }

  static async #onSubmit(this: ActionDialog): Promise<void> {
    if (this.#isTaking) return;
    this.#isTaking = true;
    try {
      await this.#form.take(this.values());
      await this.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refusal = say(error.text);
      this.refresh("footer");
    } finally {
      this.#isTaking = false;
    }
  }
}

/** The settings window. Each change is saved as soon as it is made. */

import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { openQuestions, saveSettings } from "../../foundry/settings/save.ts";
import { config } from "../../foundry/settings/store.ts";
import { withOption, withPreset, withRule, type Settings } from "../../rules/engine/config.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { exportSettings, withChanges } from "../../rules/engine/transfer.ts";
import { RULES } from "../../rules/registry.ts";
import { COMMON_ACTIONS } from "../parts/clicks.ts";
import { button } from "../parts/controls.ts";
import { valueOf } from "../parts/fields.ts";
import { targetOf } from "../parts/press.ts";
import { templatePath } from "../parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";
import { previewImport, type ImportPreview } from "./settings-import.ts";
import { settingsView, SWITCH, type SettingsState } from "./settings-view.ts";

export default class SettingsWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-settings",
    window: { title: "OPENWOUNDS.window.settings", icon: "fa-solid fa-heart-crack" },
    position: { width: 640, height: 720 },
    form: { handler: SettingsWindow.#onChange, submitOnChange: true },
    actions: {
      manual: COMMON_ACTIONS.manual,
      open: COMMON_ACTIONS.open,
      async preset(_event, { dataset }) {
        await saveSettings((settings) => withPreset(RULES, settings, dataset.id));
      },
      export() {
        foundry.utils.saveDataToFile(exportSettings(config()), "application/json", "open-wounds-settings.json");
      },
      import: SettingsWindow.#onChooseFile,
      apply: SettingsWindow.#onApplyImport,
      dismiss: SettingsWindow.#onDismissImport,
    },
  };

  static override PARTS = {
    tools: { template: templatePath("settings-tools") },
    import: { template: templatePath("settings-import") },
    rules: { template: templatePath("settings"), templates: [templatePath("rule-settings")] },
  };

  readonly #state: SettingsState = { search: "", edits: new Map(), questions: new Map() };
  #imported: ImportPreview | undefined;

  protected override topics() {
    return [];
  }

  protected override async _prepareContext() {
    const imported = this.#imported;
    const apply = imported?.changes.length ? [button({ ow: "apply" }, t("transfer.apply"), { primary: true })] : [];
    return {
      ...settingsView(this.#state),
      tools: [
        button({ ow: "export" }, t("transfer.export"), { icon: "file-export" }),
        button({ ow: "import" }, t("transfer.import"), { icon: "file-import" }),
      ],
      imported: imported && { ...imported, buttons: [...apply, button({ ow: "dismiss" }, t("transfer.cancel"))] },
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("input", ({ type, value }) => {
      if (type !== "search") return;
      this.#state.search = value;
      this.refresh("rules");
    });
    this.#updateQuestions().catch((error) => reportFailure(error, "settings"));
  }

  async #updateQuestions(): Promise<void> {
    this.#state.questions = new Map((await openQuestions()).map(({ option, question }) => [option, [say(question)]]));
    this.refresh();
  }

  async #save(name: string, typed: unknown): Promise<void> {
    const { edits } = this.#state;
    const change = (settings: Settings) =>
      name.startsWith(SWITCH)
        ? withRule(RULES, settings, name.slice(SWITCH.length), typed)
        : withOption(RULES, settings, name, typed);
    // Until the value is saved, a render for another reason must not put the old value back.
    const pending = { typed, messages: [] };
    edits.set(name, pending);
    const settle = (edit: { typed?: unknown; messages: string[] }) =>
      edits.get(name) === pending && edits.set(name, edit);
    try {
      settle({ messages: (await saveSettings(change, { asks: true })).map(say) });
    } catch (error) {
      settle(error instanceof Refusal ? { typed, messages: [say(error.text)] } : { messages: [] });
      if (!(error instanceof Refusal)) throw error;
    }
    await this.#updateQuestions();
  }

  /** Only the field that changed is saved, so that two GMs can edit the settings at once. */
  static async #onChange(this: SettingsWindow, event: Event): Promise<void> {
    const field = targetOf(event);
    if (field.name) return this.#save(field.name, valueOf(field));
    const file = field.files?.[0];
    if (!file) return;
    this.#imported = await previewImport(file).finally(() => (field.value = ""));
    this.refresh("import");
  }

  static #onChooseFile(this: SettingsWindow): void {
    this.element.querySelector<HTMLElement>("[type=file]")?.click();
  }

  static async #onApplyImport(this: SettingsWindow): Promise<void> {
    const changes = this.#imported?.changes ?? [];
    await saveSettings((settings) => withChanges(RULES, settings, changes));
    this.#state.edits.clear();
    this.#imported = undefined;
    await this.#updateQuestions();
  }

  static #onDismissImport(this: SettingsWindow): void {
    this.#imported = undefined;
    this.refresh("import");
  }
}

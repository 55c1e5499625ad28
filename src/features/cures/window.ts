/** The editor of the table of cures. Each change is saved as soon as it is made. */

import { isDocument, loadDocument } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { identifierOf } from "../../foundry/read/identity.ts";
import { saveSettings } from "../../foundry/settings/save.ts";
import { config } from "../../foundry/settings/store.ts";
import { resolveConfig, withOption } from "../../rules/engine/config.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import {
  DEFAULT_TABLE,
  entryIn,
  parseIdentifier,
  parseTable,
  tableOf,
  writeTable,
} from "../../rules/wounds/convalescence/cures/table.ts";
import type { Entry } from "../../rules/wounds/convalescence/cures/table.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";
import { button } from "../../ui/parts/controls.ts";
import { valueOf } from "../../ui/parts/fields.ts";
import { readDrop } from "../../ui/parts/picker.ts";
import { targetOf } from "../../ui/parts/press.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { entryView, withField } from "./entries.ts";

const stored = () => tableOf(String(config().options.cures));

export default class CuresWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-cure-table",
    window: { title: "OPENWOUNDS.window.cures", icon: "fa-solid fa-hand-holding-medical" },
    position: { width: 560, height: 680 },
    form: { handler: CuresWindow.#onChange, submitOnChange: true },
    actions: { remove: CuresWindow.#onRemove, reset: CuresWindow.#onReset, putBack: CuresWindow.#onPutBack },
  };

  static override PARTS = {
    add: { template: templatePath("cures-add") },
    status: { template: templatePath("cures-status") },
    entries: { template: templatePath("cures"), scrollable: [""] },
  };

  /** What the last change did, or why it was refused. */
  #status: { text: Text; isRefusal?: true; putBack?: Entry[] } | undefined;
  /** The entry that was added or asked for last, which is unfolded. */
  #current = "";

  protected override topics() {
    return [];
  }

  protected override async _prepareContext() {
    const { text, isRefusal, putBack } = this.#status ?? {};
    return {
      status: text && say(text),
      isRefusal,
      putBack: putBack && button({ ow: "putBack" }, t("cures.editor.putBack"), { icon: "rotate-left" }),
      reset: button({ ow: "reset" }, t("cures.editor.reset"), { icon: "rotate-left" }),
      entries: stored().map((entry) => entryView(entry, entry.identifier === this.#current)),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("dragover", (_, event) => event.preventDefault());
    this.listen("drop", (_, event) => this.#onDrop(event));
  }

  /** Changes the table as it is stored at that moment, so that two GMs can edit it at once. */
  async #save(change: (table: Entry[]) => Entry[]): Promise<boolean> {
    try {
      await saveSettings((settings) => {
        const table = parseTable(String(resolveConfig(RULES, settings).options.cures));
        return withOption(RULES, settings, "cures", writeTable(change(table)));
      });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#status = { text: error.text, isRefusal: true };
      return false;
    } finally {
      this.refresh();
    }
  }

  /** A new entry goes first, where it is in view. */
  #add(typed: string): Promise<boolean> {
    return this.#save((table) => {
      const identifier = parseIdentifier(typed);
      const listed = entryIn(table, identifier);
      this.#current = listed?.identifier ?? identifier;
      if (listed) throw new Refusal(t("cures.editor.listed", { identifier: listed.identifier }));
      this.#status = { text: t("cures.editor.added", { identifier }) };
      return [{ identifier, mode: "all", cures: [], dead: false }, ...table];
    });
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { uuid } = readDrop(event);
    if (!uuid) return;
    event.preventDefault();
    const item = await loadDocument(uuid);
    if (isDocument(item, "Item")) await this.#add(identifierOf(item));
    else this.#status = { text: t("cures.editor.notAnItem"), isRefusal: true };
    this.refresh();
  }

  /** Submitting the form adds what has been typed. Any other change is to one field of an entry. */
  static async #onChange(this: CuresWindow, event: Event): Promise<void> {
    const typed = this.element.querySelector<HTMLInputElement>("[name=identifier]");
    if (event.type === "submit" && typed) {
      if (await this.#add(typed.value)) typed.value = "";
      return;
    }
    const input = targetOf(event);
    const { entry: identifier, field = "" } = input.dataset;
    if (!identifier) return;
    const value = valueOf(input);
    this.#status = undefined;
    this.#current = "";
    await this.#save((table) =>
      table.map((entry) => (entry.identifier === identifier ? withField(entry, field, value) : entry)),
    );
  }

  static async #onRemove(this: CuresWindow, _event: Event, { dataset: { id = "" } }: HTMLElement): Promise<void> {
    await this.#save((table) => {
      this.#status = { text: t("cures.editor.removed", { identifier: id }), putBack: table };
      return table.filter(({ identifier }) => identifier !== id);
    });
  }

  static async #onReset(this: CuresWindow): Promise<void> {
    await this.#save((table) => {
      // A second press must not forget the table that the first one replaced.
      const putBack = writeTable(table) === DEFAULT_TABLE ? this.#status?.putBack : table;
      this.#status = { text: t("cures.editor.wasReset"), ...(putBack && { putBack }) };
      return parseTable(DEFAULT_TABLE);
    });
  }

  static async #onPutBack(this: CuresWindow): Promise<void> {
    const former = this.#status?.putBack;
    this.#status = undefined;
    await this.#save((table) => former ?? table);
  }
}

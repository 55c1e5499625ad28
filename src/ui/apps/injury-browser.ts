/** The injury browser. The GM gives a row to the creature that it was opened for, or drags one onto any sheet. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { DRAG_TYPE } from "../../foundry/capture/injury-commands.ts";
import { injure } from "../../foundry/commands/injure.ts";
import { say } from "../../foundry/host/language.ts";
import { injuryTable } from "../../foundry/read/injury-tables.ts";
import { t } from "../../rules/engine/text.ts";
import { describeEffects } from "../../rules/wounds/injuries/describe-effects.ts";
import { severityName } from "../../rules/wounds/injuries/words.ts";
import {
  MAIN_TABLES,
  resultOf,
  standing,
  tableFor,
  type InjuryRow,
  type InjuryTable,
} from "../../rules/wounds/injuries/table.ts";
import { toolButton } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { targetOf } from "../parts/press.ts";
import { templatePath } from "../parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";

function rowView(table: InjuryTable, row: InjuryRow, actor: Actor5e | undefined) {
  const [{ min, max }, result] = [row, resultOf(table, row)];
  return {
    result,
    range: min === max ? min : `${min}–${max}`,
    name: say(row.name),
    severity: say(severityName(standing(table, result))),
    description: say(row.description),
    tags: (row.prose ? [t("injuries.outlook.lasts")] : describeEffects(row.effects)).map(say),
    give: actor && toolButton({ ow: "give", id: String(result) }, t("browser.give", { name: actor.name }), "plus"),
  };
}

export default class InjuryBrowser extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-injuries",
    window: { title: "OPENWOUNDS.window.injuries", icon: "fa-solid fa-book-medical" },
    position: { width: 560, height: 680 },
    form: { handler: InjuryBrowser.#onChooseTable, submitOnChange: true },
    actions: { give: InjuryBrowser.#onGive },
  };

  static override PARTS = { rows: { template: templatePath("injury-browser") } };

  readonly #actor: Actor5e | undefined;
  #tableId = tableFor(undefined);

  constructor({ actor }: { actor?: Actor5e | undefined }) {
    super();
    this.#actor = actor;
  }

  protected override topics() {
    return this.#actor ? [this.#actor.uuid] : [];
  }

  protected override async _prepareContext() {
    const id = this.#tableId;
    const table = await injuryTable(id);
    const name = (each: string) => t(`table.${each}`);
    const field = { type: "choice", default: id, choices: MAIN_TABLES, name } as const;
    return {
      picker: fieldView("table", field, id, t("input.table"), "browser.hint"),
      rows: table.rows.map((row) => rowView(table, row, this.#actor)),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("dragstart", ({ dataset }, { dataTransfer }) => {
      const data = { type: DRAG_TYPE, table: this.#tableId, result: Number(dataset.result) };
      dataTransfer?.setData("text/plain", JSON.stringify(data));
    });
  }

  static async #onChooseTable(this: InjuryBrowser, event: Event): Promise<void> {
    this.#tableId = tableFor(targetOf(event).value);
    this.refresh();
  }

  static async #onGive(this: InjuryBrowser, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (this.#actor) await injure(this.#actor, this.#tableId, dataset.id);
  }
}

/** Every row of the tables in use, to give to the creature that it was opened for or to drag onto any sheet. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { DRAG_TYPE } from "../../foundry/capture/injury-commands.ts";
import { injure } from "../../foundry/commands/injure.ts";
import { say } from "../../foundry/host/language.ts";
import { injuryTable } from "../../foundry/read/injury-tables.ts";
import { t } from "../../rules/engine/text.ts";
import { describeEffects } from "../../rules/wounds/injuries/describe-effects.ts";
import { severityName } from "../../rules/wounds/injuries/words.ts";
import { MAIN_TABLES, resultOf, standing, tableFor, type InjuryRow } from "../../rules/wounds/injuries/table.ts";
import { toolButton } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { draw } from "../parts/templates.ts";
import type { WindowContent } from "./frame.ts";

export default async function injuryBrowser(actor: Actor5e | undefined): Promise<WindowContent> {
  let id = tableFor(undefined);
  let table = await injuryTable(id);
  const picker = {
    type: "choice",
    default: id,
    choices: MAIN_TABLES,
    name: (each: string) => t(`table.${each}`),
  } as const;
  const give = (result: number) =>
    toolButton({ ow: "give", id: String(result) }, t("browser.give", { name: actor!.name }), "plus");
  function rowView(row: InjuryRow) {
    const [{ min, max }, result] = [row, resultOf(table, row)];
    return {
      result,
      range: min === max ? min : `${min}–${max}`,
      name: say(row.name),
      severity: say(severityName(standing(table, result))),
      description: say(row.description),
      tags: (row.prose ? [t("injuries.outlook.lasts")] : describeEffects(row.effects)).map(say),
      give: actor && give(result),
    };
  }
  return {
    icon: "book-medical",
    width: 560,
    height: 680,
    templates: ["field", "injury-browser"],
    render: () =>
      draw("injury-browser", {
        picker: fieldView("table", picker, id, t("input.table"), "browser.hint"),
        rows: table.rows.map(rowView),
      }),
    connect(frame) {
      frame.on("change", async ({ value }) => {
        table = await injuryTable((id = tableFor(value)));
        frame.redraw();
      });
      frame.on("dragstart", ({ dataset }, { dataTransfer }) => {
        dataTransfer?.setData(
          "text/plain",
          JSON.stringify({ type: DRAG_TYPE, table: id, result: Number(dataset.result) }),
        );
      });
      return { give: (command) => injure(actor!, id, command.id) };
    },
  };
}

/** Connects the `/injury` chat command, and the dropping of injuries and roll tables on a sheet. */

import { listen } from "../host/hooks.ts";
import { isCreature } from "../host/documents.ts";
import { injure, injureDropped, injureSelected, injureWithRow } from "../commands/injure.ts";
import { reportFailure } from "../host/notices.ts";
import { config } from "../settings/store.ts";

/** The `type` in the drag data of a row from the injury browser. */
export const DRAG_TYPE = "OpenWoundsInjury";

export function watchInjuryCommands(): void {
  const isOn = () => config().values.injuries !== "off";
  // Starts a command, and returns false to stop Foundry from handling the same input.
  const run = (work: Promise<unknown>) => (work.catch((error) => reportFailure(error, "injury")), false);

  // Foundry 14's chat input sends its text as markup.
  listen("chatMessage", (_, text) => {
    const words = /^\/injury(?:\s+(.*))?$/is.exec(text.replace(/<[^>]*>|&nbsp;/g, " ").trim());
    return !words || !isOn() || run(injureSelected(words[1] ?? ""));
  });
  listen("dropActorSheetData", (actor, _, { type, uuid, table, result, row }) => {
    if (!isCreature(actor) || !isOn()) return true;
    if (type === DRAG_TYPE) return run(row ? injureWithRow(actor, table, row) : injure(actor, table, result));
    if (uuid && (type === "RollTable" || type === "TableResult")) run(injureDropped(actor, uuid));
    return true;
  });
}

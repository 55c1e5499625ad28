import type { Settings } from "../rules/engine/config.ts";
import type { Text } from "../rules/engine/text.ts";
import { TABLE_IDS, tableOption } from "../rules/injuries/table.ts";
import { drained } from "./queue.ts";
import { changeSettings } from "./settings.ts";
import { readRollTable } from "./tables.ts";

/**
 * Saves new settings and waits for this client to act on them. A newly chosen injury table is read first: one past a
 * limit is refused, and whatever else in it was not understood is returned.
 */
export async function saveSettings(change: (current: Settings) => Settings): Promise<Text[]> {
  const problems: Text[] = [];
  await changeSettings(async (current) => {
    const next = change(current);
    for (const name of TABLE_IDS.map(tableOption)) {
      const uuid = next.options[name] as string;
      if (uuid && uuid !== current.options[name]) problems.push(...(await readRollTable(uuid)).problems);
    }
    return next;
  });
  await drained();
  return problems;
}

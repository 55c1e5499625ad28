/** Saves the world's settings, and checks the injury tables that they name. */

import type { Settings } from "../../rules/engine/config.ts";
import { Refusal, type Text } from "../../rules/engine/text.ts";
import { MAIN_TABLES, TABLE_IDS, tableOption, worstOption } from "../../rules/wounds/injuries/table.ts";
import { drained } from "../authority/queue.ts";
import { changeSettings } from "./store.ts";
import { readChosenTable, withHowToAnswer } from "../read/injury-tables.ts";

/**
 * The option that says which end of a table is worst belongs to that table. So it is cleared when the table is
 * replaced, and moves along when the table is chosen for another damage type.
 */
function withAnswers({ options: before }: Settings, next: Settings): Settings {
  const options = { ...next.options };
  for (const id of MAIN_TABLES) {
    const [table, worst] = [tableOption(id), worstOption(id)];
    if (options[table] === before[table] || options[worst] !== before[worst]) continue;
    const elsewhere = MAIN_TABLES.find((other) => options[table] && before[tableOption(other)] === options[table]);
    if (elsewhere || before[table]) options[worst] = (elsewhere && before[worstOption(elsewhere)]) ?? "unsaid";
  }
  return { ...next, options };
}

/**
 * Saves new settings and waits for this client to act on them. A newly chosen injury table is read first. One that is
 * too large is refused, and anything else that the GM should know about it is returned. That includes the question of
 * which end is worst, unless the caller `asks` that in its own way.
 */
export async function saveSettings(change: (current: Settings) => Settings, { asks = false } = {}): Promise<Text[]> {
  const notices: Text[] = [];
  await changeSettings(async (current) => {
    const next = withAnswers(current, change(current));
    for (const id of TABLE_IDS) {
      const isNew = next.options[tableOption(id)] !== current.options[tableOption(id)];
      const own = isNew && (await readChosenTable(id, next.options));
      if (!own) continue;
      notices.push(...own.problems, ...own.remarks);
      if (own.question && !asks) notices.push(withHowToAnswer(id, own.question));
    }
    return next;
  });
  await drained();
  return notices;
}

/** The questions about the chosen tables that the GM has yet to answer, each with the option that answers it. */
export async function openQuestions(): Promise<{ option: string; question: Text }[]> {
  const asked = MAIN_TABLES.map(async (id) => {
    const own = await readChosenTable(id).catch((error) =>
      error instanceof Refusal ? undefined : Promise.reject(error),
    );
    return own?.question ? { option: worstOption(id), question: own.question } : [];
  });
  return (await Promise.all(asked)).flat();
}

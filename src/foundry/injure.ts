/** Injuries given by hand: from the API, the `/injury` command, or a drop on a sheet. */

import { damageName } from "../rules/core/damage.ts";
import { matchName, number, parseField } from "../rules/engine/fields.ts";
import { Refusal, t } from "../rules/engine/text.ts";
import { MAIN_TABLES, tableOption } from "../rules/injuries/table.ts";
import { takeAction } from "./commands.ts";
import { ID, isCreature, selectedActors, type Actor5e, type Table5e, type TableResult5e } from "./host.ts";
import { say } from "./language.ts";
import { config } from "./settings.ts";

/** By id, or by its name in the user's language. */
function tableNamed(given: unknown): string {
  const typed = typeof given === "string" ? given : JSON.stringify(given ?? undefined);
  if (!typed?.trim()) return "generic";
  const names = MAIN_TABLES.map((id) => say(damageName(id)));
  const table = matchName(MAIN_TABLES, typed) ?? MAIN_TABLES[names.indexOf(matchName(names, typed) ?? "")];
  if (!table) throw new Refusal(t("error.unknownDamage", { name: typed.slice(0, 40), known: names.join(", ") }));
  return table;
}

export function injure(actor: Actor5e, damageType?: string, typedResult?: unknown, card?: string): Promise<boolean> {
  const rolls = typedResult === undefined || typedResult === null;
  const result = rolls ? 0 : Math.max(1, parseField(number(1, -99, 999), typedResult, t("input.result")) as number);
  return takeAction(actor, "rollInjury", { inputs: { table: tableNamed(damageType), result }, card });
}

/** `words` is a damage type, a result, or both. */
export async function injureSelected(words: string): Promise<void> {
  const [, type, result] = /^(.*?)[\s,]*(\d+)?$/.exec(words)!;
  const [actors, card] = [selectedActors().filter(isCreature), foundry.utils.randomID()];
  if (!actors.length) throw new Refusal(t("error.noSelection"));
  for (const actor of actors) await injure(actor, type, result, card);
}

/** One of the compendium's tables or a GM's chosen one, or a row of either. Anything else is not ours to handle. */
export async function injureDropped(actor: Actor5e, uuid: string): Promise<void> {
  const document = (await fromUuid(uuid as never)) as Table5e | TableResult5e | null;
  const table = document && "range" in document ? document.parent : document;
  const id = MAIN_TABLES.find((each) => config().options[tableOption(each)] === table?.uuid) ?? table?.flags[ID]?.table;
  if (MAIN_TABLES.some((each) => each === id))
    await injure(actor, id as string, "range" in document! ? document.range[0] : undefined);
}

/** Runs the self-check, which tries on temporary documents each thing that the module assumes of Foundry and dnd5e. */

import { unique } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { ID } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { watchFailures } from "../../foundry/host/notices.ts";
import { config } from "../../foundry/settings/store.ts";
import { CORE_CHECKS } from "./core.ts";
import { Scratch, settled, type Checks } from "./scratch.ts";
import { SYSTEM_CHECKS } from "./system.ts";

export const HOST_CHECKS: Checks = { ...CORE_CHECKS, ...SYSTEM_CHECKS };

export const titleOf = (id: string): string => say(t(`selfCheck.check.${id}`));

/** Collects the errors that nobody waits for: those in hooks, ours or others', and those in loose promises. */
function watchErrors(scratch: Scratch) {
  const errors: string[] = [];
  const note = (error: unknown, where: string) =>
    void errors.push(`${where}: ${error instanceof Error ? error.message : String(error)}`);
  const watching = new AbortController();
  const { signal } = watching;
  // A browser's notices about layout come as this event too, but without an error.
  addEventListener("error", ({ error }) => error && note(error, "uncaught"), { signal });
  addEventListener("unhandledrejection", ({ reason }) => note(reason, "uncaught"), { signal });
  signal.addEventListener("abort", watchFailures(note));
  scratch.on("error", (where: string, error: Error) => note(error, where));
  return { errors, stop: () => watching.abort() };
}

/** Runs one check. It rejects with what went wrong, whether in the check itself or in anything that it set off. */
export async function runCheck(check: Checks[string]): Promise<void> {
  const scratch = new Scratch();
  const { errors, stop } = watchErrors(scratch);
  try {
    await check(scratch).finally(() => scratch.clear());
  } finally {
    await settled();
    stop();
  }
  if (errors.length) throw new Error(unique(errors).join("; "));
}

export interface Result {
  id: string;
  failure?: string;
}

/** The results as text to paste into a bug report, so not translated. It has versions and rule settings, and no names. */
export function reportOf(results: Result[]): string {
  const modules = [...game.modules].filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${ID} self-check: ${results.filter(({ failure }) => !failure).length} of ${results.length} passed`,
    `Foundry ${game.version}, ${game.system.id} ${game.system.version}`,
    `Modules: ${modules.join(", ")}`,
    `Rules: ${JSON.stringify(config().values)}`,
    ...results.map(({ id, failure }) => (failure ? `FAIL ${id}: ${failure}` : `ok   ${id}`)),
  ].join("\n");
}

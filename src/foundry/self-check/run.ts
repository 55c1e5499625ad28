/** Tries, on scratch documents, each thing that the module assumes of its host. */

import { t } from "../../rules/engine/text.ts";
import { ID } from "../host.ts";
import { say } from "../language.ts";
import { drained } from "../queue.ts";
import { config } from "../settings.ts";
import { CORE_CHECKS } from "./core.ts";
import { Scratch, type Checks } from "./scratch.ts";
import { SYSTEM_CHECKS } from "./system.ts";

export const HOST_CHECKS: Checks = { ...CORE_CHECKS, ...SYSTEM_CHECKS };

export const titleOf = (id: string): string => say(t(`selfCheck.check.${id}`));

/** Rejects with what went wrong. The module is let finish with the scratch documents before they go. */
export async function runCheck(check: Checks[string]): Promise<void> {
  const scratch = new Scratch();
  try {
    await check(scratch);
  } finally {
    await drained();
    await scratch.clear();
  }
}

export interface Result {
  id: string;
  failure?: string;
}

/** For pasting into a bug report, so it is not translated. It holds versions and rule settings, and no names. */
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

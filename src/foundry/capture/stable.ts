/**
 * Removes the Stable status from a creature that has regained hit points, even if no rule has stored anything on it.
 */

import { listen } from "../host/hooks.ts";
import { HP, isCreature, type Actor5e } from "../host/documents.ts";
import { reportFailure } from "../host/notices.ts";
import { isAuthority } from "../authority/permissions.ts";
import { enqueue } from "../authority/queue.ts";
import { isAnyRuleOn } from "../settings/store.ts";

const isUpAndStable = ({ statuses, system }: Actor5e) => statuses.has("stable") && !!system.attributes.hp.value;

export function watchStable(): void {
  listen("updateActor", (actor, changed) => {
    if (!isCreature(actor) || !foundry.utils.getProperty(changed, `${HP}.value`)) return;
    if (!isUpAndStable(actor) || !isAnyRuleOn() || !isAuthority(actor)) return;
    enqueue(async () => isUpAndStable(actor) && actor.toggleStatusEffect("stable", { active: false })).catch((error) =>
      reportFailure(error, actor.uuid),
    );
  });
}

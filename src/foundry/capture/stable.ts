/** Ends the Stable status at 1 hit point on a creature that the rules have stored nothing on, and so never look at. */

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

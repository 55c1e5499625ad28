/** Takes a rule's action on an item, whether or not a creature holds it. */

import { Decision } from "../../rules/engine/decision.ts";
import { journalSlice } from "../../rules/engine/journal.ts";
import type { AskHost } from "../../rules/engine/questions.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { takeAction, type ActionOptions } from "./actions.ts";
import { askOthers, tellOthers } from "../host/hooks.ts";
import { isCreature, type Item5e } from "../host/documents.ts";
import { enqueue } from "../authority/queue.ts";
import type { Fault } from "../read/flags.ts";
import { standIn, standInSituation } from "../read/loose-items.ts";
import { requireGm } from "../settings/store.ts";
import { reconcileEnchantments } from "../write/enchantments.ts";
import { gearUpdate } from "../write/updates.ts";

/** On an item that no creature holds, only the GM's actions apply, and they post no card. */
export async function takeItemAction(item: Item5e, action: string, options: ActionOptions = {}): Promise<boolean> {
  if (isCreature(item.actor)) return takeAction(item.actor, action, { ...options, target: item.id });
  requireGm();
  await enqueue(async () => {
    const faults: Fault[] = [];
    const [before, after] = [standIn(item, faults), standIn(item)];
    if (faults.length) throw new Refusal(t("error.halted", { name: item.name }));
    const host = ((_, { hook, data }: { hook: string; data: object }) => askOthers(hook, null, data)) as AskHost;
    const decision = new Decision(after, journalSlice.initial(), standInSituation(), host);
    if (decision.action(action).action.access !== "gm") throw new Refusal(t("error.noHolder", { name: item.name }));
    decision.act({ action, target: item.id, inputs: options.inputs as never });
    const [[was], [now]] = [before.gear, after.gear];
    if (was && now) await item.update(gearUpdate(was, now, faults));
    await reconcileEnchantments([item]);
    for (const { hook, data } of decision.announcements) tellOthers(hook, null, data);
  });
  return true;
}

/** Makes the use of a medical kit, from a sheet or the hotbar, open the Treat window in place of dnd5e's card. */

import { activitiesOf, isCreature, type Activity5e, type Data, type Item5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { gearIdentifier } from "../../foundry/read/kits.ts";
import { config } from "../../foundry/settings/store.ts";
import { KIT_IDENTIFIER } from "../../rules/core/kits.ts";
import { TreatWindow } from "../../ui/apps/treat.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    "dnd5e.preDisplayCard": [item: Item5e & { displayCard(message: Data): Promise<unknown> }, message: Data];
  }
}

interface UsableActivity extends Activity5e {
  id: string;
  use(usage: Data): Promise<unknown>;
}

/** Marks the use, or the card, that a user has asked for from the window. */
const AS_USUAL = "openWoundsAsUsual";

/** The rules whose treatments are the reason to carry a kit. With none of them on, a kit is left to dnd5e. */
const RULES_WITH_KITS = ["medicine", "field-healing", "injuries", "bleeding"];

/** Returns whether the item is a kit, for which the window is opening. */
function openFor(item: Item5e, useAsUsual: () => Promise<unknown>): boolean {
  const { actor, name } = item;
  if (!isCreature(actor) || !actor.isOwner || !KIT_IDENTIFIER.test(gearIdentifier(item))) return false;
  if (!config().active.some(({ id }) => RULES_WITH_KITS.includes(id))) return false;
  new TreatWindow({ actor, kit: { name, useAsUsual } }).show().catch((error) => reportFailure(error, "treat"));
  return true;
}

export default function connectKits(): void {
  // Nothing has been spent when this hook fires. Healing that somebody has added to a kit is no treatment of ours.
  listen("dnd5e.preUseActivity", (activity, usage) => {
    const { id, type, item, actor } = activity as UsableActivity;
    if (usage[AS_USUAL] || type === "heal") return true;
    // The hook's activity belongs to a copy of the item, which will be out of date by then.
    const current = () =>
      (activitiesOf(actor?.items.get(item.id) ?? item) as UsableActivity[]).find((each) => each.id === id);
    return !openFor(item, async () => current()?.use({ [AS_USUAL]: true }));
  });
  // All that dnd5e does with an item that has no activity is to post its description.
  listen("dnd5e.preDisplayCard", (item, message) => {
    if (message[AS_USUAL] || message.create === false || activitiesOf(item).length) return true;
    return !openFor(item, () => item.displayCard({ [AS_USUAL]: true }));
  });
}

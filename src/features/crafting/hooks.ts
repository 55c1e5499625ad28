/** Stops a broken item from being used, and tells the crafting rule when a shoddy one has been. */

import { tell } from "../../foundry/authority/dry-run.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { isCreature, type Item5e } from "../../foundry/host/documents.ts";
import { notify, reportFailure } from "../../foundry/host/notices.ts";
import { readGear } from "../../foundry/read/gear.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { reconcileLooseItems } from "../../foundry/write/enchantments.ts";
import { t } from "../../rules/engine/text.ts";
import { gradeOf } from "../../rules/gear/crafting/quality.ts";
import { CRAFT_USE } from "../../rules/gear/crafting/state.ts";

/** The grade of an item that is being used. A weapon has none here, because the rule tests it on its attack rolls. */
function gradeInUse(item: Item5e) {
  const gear = readGear(item);
  return gear && gear.kind !== "weapon" ? gradeOf(gear.state.crafting) : undefined;
}

export default function watchCraftedItems(): void {
  listenWhile("crafting", "dnd5e.preUseActivity", ({ item }) => {
    if (gradeInUse(item) !== "broken") return true;
    notify(t("crafting.isBroken", { item: item.name }));
    return false;
  });
  listenWhile("crafting", "dnd5e.postUseActivity", ({ actor, item }) => {
    if (!isCreature(actor) || gradeInUse(item) !== "shoddy") return undefined;
    const usedUp = item.type === "consumable" && Number(item.system.uses?.max) <= 1;
    return tell(actor, CRAFT_USE, { gear: usedUp ? "" : item.id, name: item.name });
  });
  // Workmanship shows on an item as an enchantment. Nothing else updates those of items that no creature holds.
  onSettingChange("config", () => {
    if (isDecidingGm()) reconcileLooseItems().catch((error) => reportFailure(error, "crafting"));
  });
}

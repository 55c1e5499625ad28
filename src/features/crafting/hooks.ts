import { t } from "../../rules/engine/text.ts";
import { gradeOf } from "../../rules/gear/crafting/quality.ts";
import { CRAFT_USE } from "../../rules/gear/crafting/state.ts";
import { isCreature, type Item5e } from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { deciding } from "../../foundry/host/lazy.ts";
import { notify, reportFailure } from "../../foundry/host/notices.ts";
import { readGear } from "../../foundry/read/gear.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";

/** A weapon is judged by its attack rolls, and armor by the blows that it takes. */
function gradeInUse(item: Item5e) {
  const gear = readGear(item);
  return gear && gear.kind !== "weapon" ? gradeOf(gear.state.crafting) : undefined;
}

export default function (): void {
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
  // Nothing else looks at items that no creature holds.
  onSettingChange("config", () => {
    if (!isDecidingGm()) return;
    deciding()
      .then(() => import("../../foundry/write/enchantments.ts"))
      .then(({ reconcileLooseItems }) => reconcileLooseItems())
      .catch((error) => reportFailure(error, "crafting"));
  });
}

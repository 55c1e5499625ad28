/** Connects the hooks that the rules of magic share: those that stop, hold and release a spell, and its boons. */

import { onActorChange } from "../../foundry/authority/watch.ts";
import type { Activity5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { provide } from "../../foundry/read/readings.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { watchBoons } from "./boons.ts";
import type { SpellActivity } from "./documents.ts";
import { admit, letThrough } from "./gate.ts";
import { advanceCasts } from "./held.ts";
import { readMagic, readSurges } from "./read.ts";

const isAnyOn = () => ["spell-checks", "slotless-casting", "spell-duels", "stealth-casting"].some(isOn);

const isSpell = (activity: Activity5e): activity is SpellActivity => activity.item.type === "spell";

const advanceAll = () => markedActors().forEach(advanceCasts);

export default function watchCasts(): void {
  provide("magic", readMagic);
  provide("surges", readSurges);

  listen(
    "dnd5e.preUseActivity",
    (activity, ...configs) => !isSpell(activity) || !isAnyOn() || admit(activity, ...configs),
  );
  listen(
    "dnd5e.postActivityConsumption",
    (activity, usage, message) => !isSpell(activity) || letThrough(activity, usage, message),
  );
  watchBoons();

  // A held spell must go on even if its rule has been switched off, or its player has left.
  onActorChange(advanceCasts);
  onSettingChange("config", advanceAll);
  listen(["ready", "userConnected"], advanceAll);
}

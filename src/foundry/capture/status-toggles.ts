/** Turns a click on a status that a rule owns, in the token HUD or on the sheet, into that rule's action. */

import { statusEffect } from "../compat/foundry.ts";
import { listen, type WriteOptions } from "../host/hooks.ts";
import { ID, isCreature, world, type Effect5e } from "../host/documents.ts";
import { takeAction } from "../commands/actions.ts";
import { reportFailure } from "../host/notices.ts";
import { flagsOf } from "../read/flags.ts";
import { config } from "../settings/store.ts";

/** Returns false, which cancels Foundry's own change, if a rule's action is taken instead. */
function redirect(effect: Effect5e, options: WriteOptions, side: "on" | "off"): boolean {
  const toggles = config().active.flatMap((rule) => Object.entries(rule.display.toggles ?? {}));
  const [target, toggle] = toggles.find(([status]) => statusEffect(status)?._id === effect.id) ?? [];
  const action = (world().user.isGM || toggle?.owners) && toggle?.[side];
  const foreign = side === "off" && !flagsOf(effect).rule;
  if (!action || foreign || options[ID] || !isCreature(effect.parent)) return true;
  takeAction(effect.parent, action, { target }).catch((error) => reportFailure(error, action));
  return false;
}

export function watchStatusToggles(): void {
  listen("preCreateActiveEffect", (effect, _, options) => redirect(effect, options, "on"));
  listen("preDeleteActiveEffect", (effect, options) => redirect(effect, options, "off"));
}

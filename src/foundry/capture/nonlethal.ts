/** Says whether damage that is being applied was marked as nonlethal. */

import type { DamageOptions } from "../host/hooks.ts";
import { config } from "../settings/store.ts";
import { messageOf } from "./source.ts";

/** The ids of the damage cards on which this user has ticked Nonlethal. */
export const nonlethalCards = new Set<string>();

/** Whether any rule that is on handles nonlethal damage. */
export const takesNonlethal = (): boolean => config().active.some((rule) => rule.on?.nonlethal);

export const isNonlethal = (options: DamageOptions): boolean =>
  takesNonlethal() && (!!options.nonlethal || nonlethalCards.has(messageOf(options)?.id ?? ""));

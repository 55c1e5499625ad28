import type { DamageOptions } from "../host/hooks.ts";
import { config } from "../settings/store.ts";
import { messageOf } from "./source.ts";

/** The damage cards on which this user has ticked Nonlethal. */
export const nonlethalCards = new Set<string>();

export const takesNonlethal = (): boolean => config().active.some((rule) => rule.on?.nonlethal);

export const isNonlethal = (options: DamageOptions): boolean =>
  takesNonlethal() && (!!options.nonlethal || nonlethalCards.has(messageOf(options)?.id ?? ""));

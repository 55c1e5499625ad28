/** dnd5e works out damage by type in one hook and applies a bare total in another. A note carries the types across. */

import type { Hit } from "../../rules/engine/events.ts";
import { sum } from "../../rules/engine/lists.ts";
import type { DamageOptions, HostHooks } from "../host/hooks.ts";

const NOT_HIT_POINTS = ["temphp", "maximum", "midi-none", "vitality"];

/**
 * The key is not the module's id, which would mark the write as ours when midi-qol passes these options to the update.
 */
const KEY = "openWoundsDamage";

/**
 * What is known of some damage. It is plain JSON, because midi-qol sends it between clients and stores it on its card.
 */
export interface DamageNote {
  /**
   * Identifies the attack where there is no chat card, so that applying the same damage again is not a second attack.
   */
  id: string;
  /** The damage, less any healing. */
  amount: number;
  parts: Hit["parts"];
  /** Whether the roll is healing, even if it was applied as damage. */
  heals: boolean;
  /** Whether an immunity or a multiplier of 0 stopped all of it. */
  stopped: boolean;
}

declare module "../host/hooks.ts" {
  interface DamageOptions {
    [KEY]?: DamageNote;
  }
  interface MidiOptions {
    [KEY]?: DamageNote;
  }
}

/**
 * Leaves a note on the options. It does no more than that, because the hook also fires for each preview in the damage
 * tray.
 */
export function noteDamage(...[, damages, options]: HostHooks["dnd5e.calculateDamage"]): void {
  const counted = damages.filter(({ type = "" }) => !NOT_HIT_POINTS.includes(type));
  const parts = counted.filter(({ type, value }) => value > 0 && type !== "healing");
  const note: DamageNote = {
    id: foundry.utils.randomID(),
    amount: Math.trunc(sum(counted, ({ value }) => value)),
    parts: parts.map(({ type = "", value }) => ({ type: type === "none" ? "" : type, value })),
    heals: !parts.length && counted.every(({ type, value }) => type === "healing" || !value),
    stopped: counted.every(({ active }) => active?.multiplier === 0),
  };
  options[KEY] = note;
  // Of all the options, midi-qol's card keeps only dnd5e's and its own.
  if (options.midi) options.midi[KEY] = note;
}

export const noteOn = (options: DamageOptions): DamageNote | undefined => options[KEY] ?? options.midi?.[KEY];

/** Whether the options have been stored on midi-qol's card since the damage was worked out. */
export const wasStored = (options: DamageOptions): boolean => !options[KEY];

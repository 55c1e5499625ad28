/** Describes dnd5e's d20 rolls, and names on a roll's message what modified it. */

import type { Text } from "../../rules/engine/text.ts";
import { ID, type Data, type Message5e, type Roll5e } from "./documents.ts";

export interface D20 {
  total?: number;
  number: number;
  faces: number;
  modifiers: string[];
}

export interface D20Roll extends Roll5e {
  d20: D20;
  data?: object;
  terms: unknown[];
  resetFormula(): void;
}

/** A message's roll, if it is a d20 test. */
export function d20In({ rolls: [roll] }: Message5e): D20Roll | undefined {
  return roll?.d20 && "advantageMode" in roll.options ? (roll as D20Roll) : undefined;
}

export const isInitiative = (message: Message5e): boolean => !!message.flags.core?.initiativeRoll;

const CAUSES = `flags.${ID}.causes`;

const causesIn = (data: unknown) => (foundry.utils.getProperty(data ?? {}, CAUSES) ?? []) as Text[];

/** Names more causes on a roll whose message is still being configured. */
export function addCauses(message: Data, causes: Text[]): void {
  if (causes.length) foundry.utils.setProperty(message, `data.${CAUSES}`, [...causesIn(message.data), ...causes]);
}

/** Names more causes on a message that is about to be created. */
export function addCausesTo(message: Message5e, causes: Text[]): void {
  if (causes.length) message.updateSource({ flags: { [ID]: { causes: [...causesIn(message._source), ...causes] } } });
}

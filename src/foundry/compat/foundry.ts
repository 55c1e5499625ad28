/** What differs between Foundry 13 and 14. */

import type { Data, Effect5e } from "../host/documents.ts";
import { isV14 } from "./versions.ts";

/** The update that deletes one key of an object. */
export function deletion(path: string, key: string): Data {
  if (!isV14()) return { [`${path}.-=${key}`]: null };
  const { operators } = foundry.data as unknown as { operators: { ForcedDeletion: new () => object } };
  return { [`${path}.${key}`]: new operators.ForcedDeletion() };
}

const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

export interface EffectChange {
  key: string;
  type: keyof typeof MODES;
  value: string;
  priority: number;
}

export function changesData(changes: EffectChange[]): Data {
  if (isV14()) return { system: { changes: changes.map((change) => ({ ...change, phase: "initial" })) } };
  return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: MODES[type] })) };
}

/** dnd5e 5 applies an enchantment that has an `origin`, and 6 one that transfers. 6 would take it for magic. */
export function enchantmentData(changes: EffectChange[], origin: string): Data {
  const data = { type: "enchantment", origin, transfer: true, ...changesData(changes) };
  return isV14() ? foundry.utils.mergeObject(data, { system: { magical: false } }) : data;
}

/** Compares only what we set. Foundry 14 may store a value as a number, and dnd5e 6 adds fields. */
export function hasChanges(effect: Effect5e, wanted: EffectChange[]): boolean {
  type Stored = { key: string; value: unknown; type?: string; mode?: number }[];
  const source = effect._source as { changes?: Stored; system?: { changes?: Stored } };
  const stored = (isV14() ? source.system?.changes : source.changes) ?? [];
  return (
    stored.length === wanted.length &&
    wanted.every(({ key, type, value }, i) => {
      const change = stored[i];
      return (
        change?.key === key &&
        String(change.value) === value &&
        (isV14() ? change.type === type : change.mode === MODES[type])
      );
    })
  );
}

/** Foundry 14 no longer infers a token icon from an effect's statuses. */
export function iconData(): Data {
  const modes = (CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON?: { ALWAYS?: number } }).ACTIVE_EFFECT_SHOW_ICON;
  return modes?.ALWAYS === undefined ? {} : { showIcon: modes.ALWAYS };
}

interface StatusEffect {
  id: string;
  _id?: string;
  img?: string;
  statuses?: string[];
}

/** Foundry 13 keeps a list. Foundry 14 keeps a proxy that looks like one, but is changed only by id. */
export const statusEffect = (id: string): StatusEffect | undefined =>
  (Object.values(CONFIG.statusEffects) as StatusEffect[]).find((status) => status.id === id);

/** Returns the function that removes it again. */
export function addStatusEffect(status: StatusEffect & Data): () => void {
  if (isV14()) {
    const byId = CONFIG.statusEffects as unknown as Record<string, StatusEffect>;
    byId[status.id] = status;
    return () => delete byId[status.id];
  }
  const list = () => CONFIG.statusEffects as StatusEffect[];
  list().push(status);
  return () => {
    const index = list().findIndex(({ id }) => id === status.id);
    if (index >= 0) list().splice(index, 1);
  };
}

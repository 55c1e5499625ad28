/** Builds and reads the data that differs between Foundry 13 and 14. */

import { same } from "../../rules/engine/lists.ts";
import type { Change } from "../../rules/engine/modifiers.ts";
import type { Data, Effect5e } from "../host/documents.ts";
import { isV14 } from "./versions.ts";

/** The update that deletes one key of an object. */
export function deletion(path: string, key: string): Data {
  if (!isV14()) return { [`${path}.-=${key}`]: null };
  const { operators } = foundry.data as unknown as { operators: { ForcedDeletion: new () => object } };
  return { [`${path}.${key}`]: new operators.ForcedDeletion() };
}

/** The numbers of Foundry 13, which has no mode that subtracts. */
export const MODES = { custom: 0, multiply: 1, add: 2, subtract: 2, downgrade: 3, upgrade: 4, override: 5 };

export interface EffectChange {
  key: string;
  type: keyof typeof MODES;
  value: string;
  priority: number;
}

/** A change that a GM wrote. To subtract in Foundry 13 is to add the opposite, which dnd5e also reads on a set. */
export function typedChange({ key, mode, value: typed, priority = 10 * MODES[mode] }: Change): EffectChange {
  const value = typed.trim();
  if (mode !== "subtract" || isV14()) return { key, type: mode, value, priority };
  const opposite = Number(value) ? String(-Number(value)) : /^\w+$/.test(value) ? `-${value}` : `-(${value})`;
  return { key, type: "add", value: opposite, priority };
}

/** Whether a stored value is this text, or what the text means as JSON. */
function isValue(stored: unknown, text: string): boolean {
  try {
    return stored === text || String(stored) === text || same(stored, JSON.parse(text));
  } catch {
    return false;
  }
}

/** The part of an effect's data that holds its changes. */
export function changesData(changes: EffectChange[]): Data {
  if (isV14()) return { system: { changes: changes.map((change) => ({ ...change, phase: "initial" })) } };
  return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: MODES[type] })) };
}

/**
 * The data of an enchantment. dnd5e 5 applies one that has an `origin`, and dnd5e 6 one that transfers. dnd5e 6 must
 * also be told that it is not magical.
 */
export function enchantmentData(changes: EffectChange[], origin: string): Data {
  const data = { type: "enchantment", origin, transfer: true, ...changesData(changes) };
  return isV14() ? foundry.utils.mergeObject(data, { system: { magical: false } }) : data;
}

/**
 * Whether an effect has exactly these changes. Only the fields that we set are compared, because Foundry 14 may store a
 * value as a number and dnd5e 6 adds fields.
 */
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
        isValue(change.value, value) &&
        (isV14() ? change.type === type : change.mode === MODES[type])
      );
    })
  );
}

/** The data that shows an effect's icon on its token. Foundry 14 no longer infers that from the effect's statuses. */
export function iconData(): Data {
  const modes = (CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON?: { ALWAYS?: number } }).ACTIVE_EFFECT_SHOW_ICON;
  return modes?.ALWAYS === undefined ? {} : { showIcon: modes.ALWAYS };
}

interface StatusEffect {
  id: string;
  _id?: string;
  name?: string;
  img?: string;
  statuses?: string[];
}

/** Finds a status by its id. Foundry 13 keeps them in a list, and Foundry 14 in a proxy that is changed only by id. */
export const statusEffect = (id: string): StatusEffect | undefined =>
  (Object.values(CONFIG.statusEffects) as StatusEffect[]).find((status) => status.id === id);

/** Finds the status whose toggle makes an effect with this id. */
export const statusWithEffectId = (effectId: string): StatusEffect | undefined =>
  (Object.values(CONFIG.statusEffects) as StatusEffect[]).find(({ _id }) => _id === effectId);

/** The id that dnd5e gives to the effect of a status. */
export const effectIdOf = (status: string): string => `dnd5e${status}`.slice(0, 16).padEnd(16, "0");

/** Adds a status to the token HUD, and returns the function that removes it again. */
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

/**
 * Rolls a save that works like a death save. dnd5e's own method would refuse a creature that has hit points, and would
 * apply the result where Undo cannot reach it.
 */

import type { Actor5e, Data, Roll5e, RollParts } from "../host/documents.ts";
import { isV6 } from "./versions.ts";

interface DeathSaveSettings {
  bonuses?: { save?: string };
  roll?: { mode?: number; bonus?: string; min?: number | null; max?: number | null };
}

/** dnd5e 6 refuses a save's message that has no ability unless it is marked in this way. */
const markedAsDeathSave = (): Data =>
  isV6() ? { system: { type: "death" } } : { flags: { dnd5e: { roll: { type: "death" } } } };

/** Takes the arguments of `rollSavingThrow`, and adds the bonus, mode and limits that the sheet gives death saves. */
export function rollAsDeathSave(actor: Actor5e, config: Data, dialog: Data, message: Data): Promise<Roll5e[] | null> {
  const death: DeathSaveSettings = actor.system.attributes.death ?? {};
  const { mode, min, max } = death.roll ?? {};
  const [given] = (config.rolls ?? []) as RollParts[];
  const parts = [
    isV6() ? death.roll?.bonus : death.bonuses?.save,
    actor.flags.dnd5e?.diamondSoul && String(actor.system.attributes.prof),
    ...(given?.parts ?? []),
  ].filter(Boolean);
  const options = {
    ...(mode === 1 && { advantage: true }),
    ...(mode === -1 && { disadvantage: true }),
    ...(min && { minimum: min }),
    ...(max && { maximum: max }),
  };
  const flavor = game.i18n.localize("DND5E.DeathSavingThrow");
  const data = foundry.utils.mergeObject({ flavor, ...markedAsDeathSave() }, (message.data ?? {}) as Data);
  const save = { ...config, saveType: "death", hookNames: ["deathSave"], rolls: [{ parts, options }] };
  return actor.rollSavingThrow(save, dialog, { ...message, data });
}

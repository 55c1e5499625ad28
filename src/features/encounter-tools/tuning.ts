/** Writes Health and Scale up to a monster's sheet. The numbers that it began with are stored in the same write. */

import {
  hitPointsAfter,
  isTuned,
  tuned,
  tuningSlice,
  untuned,
  type Build,
  type Tuning,
} from "../../rules/campaign/encounter-tools/build.ts";
import { modifier } from "../../rules/engine/creature.ts";
import { same } from "../../rules/engine/lists.ts";
import { readSlice, writeSlice } from "../../rules/engine/slices.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { schedule } from "../../foundry/authority/schedule.ts";
import { HP, ID, ownWrite, type Actor5e, type Data } from "../../foundry/host/documents.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { readCreature } from "../../foundry/read/creature.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { requireGm } from "../../foundry/settings/store.ts";

const KEY = "encounter-tools";

export function buildOf({ _source }: Actor5e): Build {
  const { attributes, details } = _source.system as unknown as {
    attributes: { hp: { max: number | null; formula?: string } };
    details: { cr: number | null };
  };
  return { max: attributes.hp.max ?? 0, formula: attributes.hp.formula ?? "", cr: details.cr };
}

const storedTuning = (actor: Actor5e) => readSlice(tuningSlice, flagsOf(actor)[KEY]);

export const tuningOf = (actor: Actor5e): Tuning => storedTuning(actor).value;

/** With `isAdvancement`, dnd5e treats the write as it does a new level, and so as neither damage nor healing. */
function write(actor: Actor5e, build: Build, tuning: Tuning, details?: Data): Promise<unknown> {
  const update = {
    [`${HP}.max`]: build.max,
    [`${HP}.formula`]: build.formula,
    [`${HP}.value`]: hitPointsAfter(actor.system.attributes.hp.value, buildOf(actor), build),
    "system.details.cr": build.cr,
    [`flags.${ID}.${KEY}`]: writeSlice(tuningSlice, tuning),
  };
  return actor.update(update, { diff: false, isAdvancement: true, ...ownWrite(details) });
}

export async function writeUntuned(actor: Actor5e, details?: Data): Promise<void> {
  const tuning = tuningOf(actor);
  if (isTuned(tuning)) await write(actor, untuned(buildOf(actor), tuning), tuningSlice.initial(), details);
}

/** Queues a GM's change to a monster, and then updates the penalties that follow from its hit points. */
function change(actor: Actor5e, job: () => Promise<unknown>): Promise<void> {
  requireGm();
  return enqueue(job).then(() => schedule(actor.uuid));
}

export const untune = (actor: Actor5e): Promise<void> => change(actor, () => writeUntuned(actor));

export const tune = (actor: Actor5e, how: Parameters<typeof tuned>[2]): Promise<void> =>
  change(actor, async () => {
    const [{ value, fault }, creature] = [storedTuning(actor), readCreature(actor)];
    if (fault) throw new Refusal(t("error.halted", { name: creature.name }));
    const next = tuned(
      { name: creature.name, build: buildOf(actor), conModifier: modifier(creature, "con") },
      value,
      how,
    );
    if (!same(next, value)) await write(actor, next.written, next);
  });

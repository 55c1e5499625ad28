/** The sources of advantage and disadvantage that are known without asking the roller. */

import type { Side, Sources } from "../../rules/dice/vantage.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { ModifierGroup } from "../../rules/engine/modifiers.ts";
import { modeFields, sheetSources, type D20Test } from "../../foundry/compat/roll-modes.ts";
import { effectKeys } from "../../foundry/host/effect-keys.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { isRider, type Applicable } from "../../foundry/read/roll-modifiers.ts";

const onSide = (found: Applicable, side: Side) =>
  found.filter(({ modifier: { kind } }) => (kind === "exposes" ? "advantage" : kind) === side);

/** A condition is one source, however many of its modifiers touch the roll. */
export const conditionsFor = (found: Applicable, side: Side): ModifierGroup[] =>
  unique(onSide(found, side).map(({ modifierGroup }) => modifierGroup));

/** dnd5e's and ours. What our effects have put among dnd5e's is counted once. */
export function knownSources(actor: Actor5e, test: D20Test, found: Applicable): Sources {
  const fields = modeFields(test);
  const sheet = sheetSources(actor, test);
  const standing = found.filter(({ modifierGroup }) => !isRider(modifierGroup));
  const count = (side: Side) => {
    const projected = onSide(standing, side)
      .flatMap(({ modifier, modifierGroup }) => ("rule" in modifierGroup ? effectKeys(modifier) : []))
      .filter((key) => fields.some((field) => key === `${field}.mode`));
    return Math.max(0, sheet[side] - projected.length) + conditionsFor(standing, side).length;
  };
  return { advantage: count("advantage"), disadvantage: count("disadvantage") };
}

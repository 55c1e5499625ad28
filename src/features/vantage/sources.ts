/** Counts the sources of advantage and disadvantage that are known without asking the roller. */

import { modeFields, sheetSources, type D20Test } from "../../foundry/compat/roll-modes.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { effectKeys } from "../../foundry/host/effect-keys.ts";
import { isRider, type Applicable } from "../../foundry/read/roll-modifiers.ts";
import type { Side, Sources } from "../../rules/dice/vantage.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { ModifierGroup } from "../../rules/engine/modifiers.ts";

/** The modifiers that give a roll this side. An opponent's `exposes` gives it advantage. */
const onSide = (found: Applicable, side: Side) =>
  found.filter(({ modifier: { kind } }) => (kind === "exposes" ? "advantage" : kind) === side);

/** A modifier group is one source, however many of its modifiers touch the roll. */
const groupsOnSide = (found: Applicable, side: Side): ModifierGroup[] =>
  unique(onSide(found, side).map(({ modifierGroup }) => modifierGroup));

/** The ids of the chosen riders that give a roll this side. */
export const ridersOnSide = (found: Applicable, side: Side): string[] =>
  groupsOnSide(found, side).flatMap((group) => (isRider(group) ? group.id : []));

/** Adds the sources that dnd5e keeps on the actor to those of the module's rules, leaving out the riders. */
export function knownSources(actor: Actor5e, test: D20Test, found: Applicable): Sources {
  const fields = modeFields(test);
  const sheet = sheetSources(actor, test);
  const standing = found.filter(({ modifierGroup }) => !isRider(modifierGroup));
  const count = (side: Side) => {
    // The module's own active effects are among the sheet's sources, and must not count twice.
    const alsoOnSheet = onSide(standing, side)
      .flatMap(({ modifier, modifierGroup }) => ("rule" in modifierGroup ? effectKeys(modifier) : []))
      .filter((key) => fields.some((field) => key === `${field}.mode`));
    return Math.max(0, sheet[side] - alsoOnSheet.length) + groupsOnSide(standing, side).length;
  };
  return { advantage: count("advantage"), disadvantage: count("disadvantage") };
}

/** Gathers a creature's modifiers into the lines that the tab and the turn's reminder show. */

import { speedsOf } from "../../foundry/compat/dnd5e.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { same } from "../../rules/engine/lists.ts";
import { SPEEDS, type Modifier, type ModifierGroup } from "../../rules/engine/modifiers.ts";
import type { Text } from "../../rules/engine/text.ts";

/** That a penalty spares flight is not worth saying of a creature that cannot fly. */
function withoutIdleException(modifier: Modifier, actor: Actor5e): Modifier {
  if (modifier.kind !== "speed") return modifier;
  const { only, ...everySpeed } = modifier;
  const sparesOnlyFlight = only && SPEEDS.every((speed) => only.includes(speed) === (speed !== "fly"));
  return sparesOnlyFlight && !speedsOf(actor).fly ? everySpeed : modifier;
}

/** One line for each group. Those that have a heading share a line where `nameOf` gives them the same name. */
export function modifierLines(actor: Actor5e, groups: ModifierGroup[], nameOf: (group: ModifierGroup) => Text) {
  const lines: ModifierGroup[] = [];
  for (const group of groups) {
    const name = nameOf(group);
    const modifiers = group.modifiers.map((modifier) => withoutIdleException(modifier, actor));
    const line = group.heading && lines.find((each) => same(each.name, name));
    if (line) line.modifiers.push(...modifiers);
    else lines.push({ ...group, name, modifiers });
  }
  return lines;
}

/** A wizard with a focus and free hands. Its spells are evocations of level 1 unless a test says otherwise. */

import { modifiersFor } from "../../../src/rules/engine/modifiers.ts";
import { Subject } from "../../../src/rules/engine/subject.ts";

// prettier-ignore
export const spell = (identifier, rest) => ({
  id: identifier, identifier, name: identifier, level: 1, school: "evo", components: ["verbal", "somatic", "material"],
  ritual: false, slotted: true, prepared: "yes", usedUp: false, priced: false, supply: 0, ...rest,
});

/** What the module's own effects would put on its spell attacks. */
function attackBonus(creature, game) {
  const found = modifiersFor(new Subject(creature, game.world).modifierGroups(), ["attack"]);
  return found.flatMap(({ modifier }) => (modifier.kind === "bonus" ? modifier.value : [])).join(" + ");
}

export const readings = {
  magic: (creature, game) => ({
    spells: creature.spells.map((identifier) => spell(identifier)),
    classes: [{ identifier: "wizard", levels: creature.level }],
    attackBonus: attackBonus(creature, game),
    lucky: false,
    focus: true,
    hands: [],
    inventory: [],
  }),
  surges: () => null,
};

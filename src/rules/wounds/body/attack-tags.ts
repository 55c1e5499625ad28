/** Says which limb an attack is made with, as a tag that the penalties for limbs are put on. */

import type { RollTag } from "../../engine/modifiers.ts";

/** What is known of an attack's item, and how it is held. */
export interface Armament {
  /** The item's identifier, such as `longsword` or `bite`. */
  identifier: string;
  kind: "weapon" | "spell" | "other";
  /** Whether it is a natural weapon or an unarmed strike. */
  natural: boolean;
  /** dnd5e's keys, such as `two` and `somatic`. */
  properties: string[];
  /** dnd5e's attack mode, such as `twoHanded` or `thrown-offhand`, or nothing. */
  mode: string;
}

/** Some of dnd5e's own monsters list these as simple weapons, and not as natural ones. */
export const PART_OF_THE_BODY = /^(?:(?:bite|claw|fist|slam|tail|talon|wing)s?(?:-attack|-.*-form|$)|hurl-flame)/;

const NATURAL: [RegExp, RollTag][] = [
  [/(?:^|-)(?:claws?|talons?|fists?|hoof|hooves|pincers?|rake|rend|scratch|slam|stomp)(?:-|$)/, "attack.claw"],
  [/(?:^|-)tail(?:-|$)/, "attack.tail"],
  [/(?:^|-)wings?(?:-|$)/, "attack.wing"],
];

/** The tag for the limbs that an attack takes. A bite, an unarmed strike and a spell with no gesture have none. */
export function limbTag({ identifier, kind, natural, properties, mode }: Armament): RollTag | undefined {
  if (kind === "spell") return properties.includes("somatic") ? "attack.gesture" : undefined;
  if (kind === "other" || natural || PART_OF_THE_BODY.test(identifier)) {
    return NATURAL.find(([words]) => words.test(identifier))?.[1];
  }
  if (mode ? mode === "twoHanded" : properties.includes("two")) return "attack.twoHanded";
  return mode.endsWith("offhand") ? "attack.offhand" : "attack.oneHanded";
}

/** Says which limb an attack is made with, as a tag that the penalties for limbs are put on. */

import type { Creature } from "../../engine/creature.ts";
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

/** More of those, which are not held either. */
const ALSO_THE_BODY = /^(?:pseudopod|spit-poison)$|-tail$/;

/** Others list a made weapon, such as a `flame-spear`, as a natural one. */
const MADE =
  /(?:^|-)(?:blade|boulder|bow|chain|club|cudgel|fork|hammer|harpoon|rock|sickle|spear|staff|sword|whip)(?:-|$)/;

const NATURAL: [RegExp, RollTag][] = [
  [
    /(?:^|-)(?:arm|claw|fist|foreleg|grab|hoof|hoove|pincer|rake|rend|scratch|slam|stomp|talon|touch)s?(?:-|$)/,
    "attack.claw",
  ],
  [/(?:^|-)tail(?:-|$)/, "attack.tail"],
  [/(?:^|-)wings?(?:-|$)/, "attack.wing"],
];

const naturalTag = (identifier: string) => NATURAL.find(([words]) => words.test(identifier))?.[1];

/** Whether the creature has an attack with claws, fists or the like. */
export const hasClaws = ({ gear, feats }: Creature): boolean =>
  [...gear.map(({ identifier }) => identifier), ...feats].some((each) => naturalTag(each) === "attack.claw");

/** The tag for the limbs that an attack takes. A bite, an unarmed strike and a spell with no gesture have none. */
export function limbTag({ identifier, kind, natural, properties, mode }: Armament): RollTag | undefined {
  if (kind === "spell") return properties.includes("somatic") ? "attack.gesture" : undefined;
  const isBody = natural ? !MADE.test(identifier) : PART_OF_THE_BODY.test(identifier) || ALSO_THE_BODY.test(identifier);
  if (kind === "other" || isBody) return naturalTag(identifier);
  if (mode === "twoHanded" || (mode !== "oneHanded" && properties.includes("two"))) return "attack.twoHanded";
  return mode.endsWith("offhand") ? "attack.offhand" : "attack.oneHanded";
}

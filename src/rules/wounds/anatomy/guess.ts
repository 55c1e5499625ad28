/** Guesses the build of a creature that is not in the list, from what its sheet says of it. */

import type { Build, Plan } from "../body/plans.ts";

/** What a sheet shows of a body. None of it is a name that a user sees. */
export interface Signs {
  /** The key of its creature type, such as `beast`. It is empty where the type is not that of the body. */
  type: string;
  swarm: boolean;
  /** The speeds that it has of its own, without any spell, item or penalty. */
  speeds: Record<"walk" | "fly" | "swim", number>;
  hovers: boolean;
  /** Whether it carries a weapon, armor or a shield that was made and not grown. */
  armed: boolean;
  /** The identifiers of its attacks and features. */
  features: string[];
  /** The conditions that it is immune to. */
  immunities: string[];
}

/** Matches an identifier that has one of these words. */
const words = (list: string) => new RegExp(`(?:^|-)(?:${list.replaceAll(" ", "|")})s?(?:-|$)`);

const FORMLESS = words("amorphous incorporeal pseudopod swarm");
const HANDS = words("fist slam touch rock");
const MANY_LEGS = words("web pincer ink");
const COILS = words("constrict");
const BEAK = words("beak talon");
const HOOVES = words("hoove ram gore tusk pounce trampling");
const CLAWS = words("claw rend");
const BITE = words("bite");

/** The types whose creatures more often stand on two legs than not. */
const UPRIGHT = ["fey", "fiend", "celestial", "undead", "construct", "elemental"];

function planOf({ type, swarm, speeds: { walk, fly, swim }, hovers, armed, features, immunities }: Signs): Plan {
  const has = (pattern: RegExp) => features.some((feature) => pattern.test(feature));
  const slipsAnyHold = immunities.includes("prone") && immunities.includes("grappled");
  if (swarm || type === "ooze" || slipsAnyHold || has(FORMLESS)) return "shapeless";
  if (armed || type === "humanoid" || type === "giant") return "humanoid";
  if (type === "dragon") return "quadruped";
  if (has(HANDS)) return "humanoid";
  if (type === "plant" || (hovers && walk < fly / 4)) return "shapeless";
  if (has(HOOVES)) return "quadruped";
  if (has(MANY_LEGS)) return "many-legged";
  if (has(COILS) || swim > 3 * walk) return "serpent";
  if (has(BEAK)) return has(CLAWS) ? "quadruped" : "bird";
  const onlyBites = type !== "undead" && has(BITE) && !has(CLAWS);
  if (type !== "beast" && !onlyBites && (UPRIGHT.includes(type) || !has(CLAWS))) return "humanoid";
  return fly && !has(CLAWS) ? "bird" : "quadruped";
}

/** Whatever flies without hovering is taken to have wings. */
export function guessBuild(signs: Signs): Build {
  const plan = planOf(signs);
  return { plan, wings: plan !== "shapeless" && signs.speeds.fly > 0 && !signs.hovers };
}

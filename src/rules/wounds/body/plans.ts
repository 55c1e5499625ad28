/** The plans that bodies are built on, which parts each has, and what it calls them. */

import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { isPaired, PART_IDS, siteOf, type PartId, type Side, type Site } from "./parts.ts";

export const PLANS = ["humanoid", "quadruped", "many-legged", "bird", "serpent", "shapeless"] as const;
export type Plan = (typeof PLANS)[number];

/** How a creature is built. Any plan may have two wings. */
export interface Build {
  plan: Plan;
  wings: boolean;
}

export interface Body extends Build {
  leadingHand: Side;
}

declare module "../../engine/creature.ts" {
  interface Creature {
    /** How the host knows or guesses that it is built. Rules ask `bodyOf`, since the GM may have said otherwise. */
    build?: Build & { guessed?: boolean };
  }
}

declare module "../../engine/facts.ts" {
  interface Facts {
    body: Body;
  }
}

export const HUMANOID: Body = Object.freeze({ plan: "humanoid", wings: false, leadingHand: "right" });

/** The creature's body. While the anatomy rule is off, everyone is a right-handed humanoid. */
export const bodyOf = (view: View): Body => view.fact("body") ?? HUMANOID;

/** How many legs each plan has, at the least. */
export const LEGS: Record<Plan, number> = {
  humanoid: 2,
  quadruped: 4,
  "many-legged": 6,
  bird: 2,
  serpent: 0,
  shapeless: 0,
};

/** Whether a creature that is built so has this site. A shapeless one has only `body`, and perhaps wings. */
export function hasSite({ plan, wings }: Build, { place }: Site): boolean {
  if (place === "wing") return wings;
  if (place === "arm") return plan === "humanoid";
  if (place === "leg") return LEGS[plan] > 0;
  if (place === "tail") return plan === "quadruped";
  return place === "body" || plan !== "shapeless";
}

/** The parts that a creature which is built so can lose. */
export const partsOf = (build: Build): PartId[] => PART_IDS.filter((id) => hasSite(build, siteOf(id)));

/** The sites that a plan has a word of its own for. */
const OWN_WORDS: Partial<Record<Plan, string[]>> = {
  quadruped: ["abdomen"],
  "many-legged": ["jaw"],
  serpent: ["chest", "abdomen"],
};

/** What a site is called, such as "left hand". */
export function siteName(site: Site, plan: Plan = "humanoid"): Text {
  const noun = site.part ?? site.place;
  if (OWN_WORDS[plan]?.includes(noun)) return t(`placeOn.${plan}.${noun}`);
  return t(isPaired(site) && site.side ? `place.${site.side}-${noun}` : `place.${noun}`);
}

export const partName = (id: PartId, plan?: Plan): Text => siteName(siteOf(id), plan);

export const planName = (plan: Plan): Text => t(`plan.${plan}`);

/**
 * Gathers what is wrong with a body. Injuries and lost parts each give plain harms, convalescence eases them, and
 * `penalties.ts` turns what is left into modifiers.
 */

import type { Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { CRIPPLED, IMPAIRED, numbersOf, type BodyFunction, type Grades } from "./grades.ts";
import { contains, isLimb, partAt, type PartId, type Site } from "./parts.ts";
import { bodyOf, hasSite, LEGS, type Body } from "./plans.ts";

/** One injury or lost part, as far as penalties go. */
export interface Harm {
  id: string;
  name: Words;
  site: Site;
  /** Whether its site decides what its Attack and Movement grades touch. If not, they touch every attack and speed. */
  byLimb: boolean;
  grades: Grades;
  /** Whether the part at its site is gone. A lost hand holds nothing, and a lost wing does not fly, whatever the grades. */
  lost: boolean;
  permanent: boolean;
  /** For a loss, whether the creature has adapted. One that has lost its leading hand then leads with the other. */
  adapted?: boolean;
  /** What it does besides its grades, such as disadvantage on a skill. */
  modifiers?: Modifier[];
  /** What is worn in place of a lost hand or arm: what that can hold, and what it takes off attacks that use it. */
  fitting?: { name: Words; holds: "shield" | "anything"; penalty: number };
  /** What has made it milder, such as a crutch. */
  easedBy?: Words[];
}

/** The name of a harm as it stands inside a sentence, where "Lost left leg" becomes "the lost left leg". */
export const midSentence = (name: Words): Words =>
  typeof name !== "string" && name.key === "maiming.lost" ? t("body.theLost", name.args) : name;

/** A creature's harms with whatever helps it. */
export interface Eased {
  harms: Harm[];
  /** The names of the aids that each take up a hand. */
  inHand?: Words[];
  /** A walking speed in feet that takes the place of the one that a Movement grade leaves. */
  walking?: { name: Words; feet: number };
}

declare module "../../engine/facts.ts" {
  interface Facts {
    /** The injuries that are in force. */
    injuryHarms: Harm[];
    /** The lost parts, each with the grades that it would have if it were the only one. */
    lossHarms: Harm[];
    /** The lost parts that count as whole. */
    replacedParts: PartId[];
    /** Eases harms, without changing the ones that it is given. It is asked only of a creature that has some. */
    ease: (harms: Harm[]) => Eased;
  }
}

/** Whether this site is in a part that the creature has lost. */
export const isLost = (view: View, site: Site): boolean =>
  !!view.fact("lossHarms")?.some((loss) => contains(loss.site, site));

/** The function that is Crippled once both of a pair are lost. */
const PAIRS: Record<string, BodyFunction> = { eye: "sight", ear: "hearing", leg: "movement" };

const nounOf = ({ site }: Harm) => site.part ?? site.place;

function withItsPair(loss: Harm, _: number, losses: Harm[]): Harm {
  const crippled = PAIRS[nounOf(loss)];
  const isBoth = crippled && losses.some((other) => other !== loss && nounOf(other) === nounOf(loss));
  return isBoth ? { ...loss, grades: { ...loss.grades, [crippled]: CRIPPLED } } : loss;
}

/** A creature with four legs or more spares a hurt one. */
function onLegs(view: View, body: Body, harm: Harm): Harm {
  const { movement } = harm.grades;
  if (!movement || !harm.byLimb || harm.site.place !== "leg" || LEGS[body.plan] < 4) return harm;
  const milder = Math.max(IMPAIRED, movement - numbersOf(view).spareLegGrades);
  return { ...harm, grades: { ...harm.grades, movement: milder } };
}

/**
 * The harms that count in the creature's present body, before anything eases them. One to a limb that this body lacks,
 * as a wolf's form lacks arms, waits until the creature has that limb again.
 */
export function harmsOf(view: View): Harm[] {
  const [injuries = [], lost = []] = [view.fact("injuryHarms"), view.fact("lossHarms")];
  if (!injuries.length && !lost.length) return [];
  const body = bodyOf(view);
  const replaced = lost.length ? view.fact("replacedParts") : undefined;
  const losses = lost.filter(({ site }) => hasSite(body, site) && !replaced?.some((id) => id === partAt(site)));
  const felt = injuries.filter(({ byLimb, site }) => !byLimb || !isLimb(site) || hasSite(body, site));
  return [...felt, ...losses.map(withItsPair)].map((harm) => onLegs(view, body, harm));
}

/** The creature's harms after adapting, aids and a friend's shoulder. */
export function easedHarms(view: View): Eased {
  const harms = harmsOf(view);
  return (harms.length ? view.fact("ease")?.(harms) : undefined) ?? { harms };
}

/** The worst grade that any of these harms has on a function, or 0. */
export const worstGrade = (harms: Harm[], name: BodyFunction): number =>
  harms.reduce((worst, { grades }) => Math.max(worst, grades[name] ?? 0), 0);

/** Works out which part of the body each equipped aid serves. */

import type { Gear } from "../../../engine/creature.ts";
import { byId } from "../../../engine/lists.ts";
import type { View } from "../../../engine/rule.ts";
import { CRIPPLED, IMPAIRED, type BodyFunction } from "../../body/grades.ts";
import { canHold, handsOf } from "../../body/hands.ts";
import { harmsOf, worstGrade, type Harm } from "../../body/harms.ts";
import { isLimb, partAt, type PartId } from "../../body/parts.ts";
import { isMending } from "../../injuries/recovery.ts";
import { injuriesOf, type Convalescence } from "../state.ts";
import { adapted } from "./adapting.ts";
import { AIDS, type AidId } from "./kinds.ts";

/** An item that is an aid. */
export type Aid = Gear & { aid: AidId };

/** One piece of an aid, and the harms to the one part that it serves. */
export interface Fitting {
  gear: Aid;
  harms: Harm[];
  /** Why it does nothing yet: the stump is still healing, or no hand is free for it. */
  waits?: "stump" | "hand";
}

/** What the aids do for the harms that they serve. */
export interface Fitted {
  fittings: Fitting[];
  /** All the creature's harms, after adapting and with those aids. */
  harms: Harm[];
}

interface Use {
  /** What it is for. Two aids serve the same harm only if this differs, as with a crutch and a splint. */
  need: "hand" | "recovery" | BodyFunction;
  suits: (harm: Harm, view: View<Convalescence>, all: Harm[]) => boolean;
  /** The harm as it is with the aid. */
  ease?: (harm: Harm, gear: Aid, view: View<Convalescence>) => Harm;
}

/** The harm with one of its grades made milder by something. Impaired becomes nothing. */
export function milder(harm: Harm, name: BodyFunction, steps: number, by: NonNullable<Harm["easedBy"]>[number]): Harm {
  const { [name]: grade = 0, ...others } = harm.grades;
  const grades = grade > steps ? { ...others, [name]: grade - steps } : others;
  return { ...harm, grades, easedBy: [...(harm.easedBy ?? []), by] };
}

const easing = (need: BodyFunction, steps: number, suits: Use["suits"]): Use => ({
  need,
  suits: (harm, ...rest) => !!harm.grades[need] && suits(harm, ...rest),
  ease: (harm, gear) => milder(harm, need, steps, gear.name),
});

const forSense = (sense: BodyFunction) => easing(sense, 1, (_, __, all) => worstGrade(all, sense) < CRIPPLED);

const isLostLeg = ({ lost, site }: Harm) => lost && site.place === "leg";

/** Whether the harm slows the creature on the ground, which that to a wing does not. */
export const hindersWalking = ({ grades, byLimb, site }: Harm): boolean =>
  !!grades.movement && !(byLimb && site.place === "wing");

/** The aids that ease a harm, each before any that is less good for the same need. */
const USES: [AidId, Use][] = [
  [
    "jointed-hand",
    {
      need: "hand",
      suits: ({ lost, site }) => lost && site.place === "arm",
      ease: (harm, { name }, { options }) => ({
        ...harm,
        fitting: { name, holds: "anything", penalty: options.jointedHandPenalty },
      }),
    },
  ],
  [
    "hook",
    {
      need: "hand",
      suits: ({ lost, site }) => lost && site.part === "hand",
      ease: (harm, { name }) => ({ ...harm, fitting: { name, holds: "shield", penalty: 0 } }),
    },
  ],
  ["jointed-leg", easing("movement", 2, isLostLeg)],
  ["peg-leg", easing("movement", 1, isLostLeg)],
  ["crutch", easing("movement", 1, ({ site }) => site.place === "leg")],
  ["spectacles", forSense("sight")],
  ["ear-trumpet", forSense("hearing")],
  [
    "splint",
    {
      need: "recovery",
      suits({ id, site }, view) {
        const injury = byId(injuriesOf(view), id);
        return ["arm", "leg"].includes(site.place) && !!injury && isMending(injury) && !injury.stump;
      },
    },
  ],
];

/** The magical aids, with the lost parts that each makes as if whole. */
const REPLACES: [AidId, (loss: Harm) => boolean][] = [
  ["living-limb", ({ site }) => isLimb(site)],
  ["seeing-stone", ({ site }) => site.part === "eye"],
];

const isAnAid = (gear: Gear): gear is Aid => !!gear.aid && gear.quantity > 0;

/** The creature's aids, whether or not they are in use. */
export const aidsOf = ({ creature }: View): Aid[] => creature.gear.filter(isAnAid);

/** Whether wear or a flaw in its making has broken the item. */
export const isBroken = (view: View, { id, state }: Gear): boolean =>
  (!!state.durability && !!view.fact("brokenGear")?.includes(id)) ||
  (!!state.crafting?.broken && view.isOn("crafting"));

/** The aids that count: those that are equipped and not broken. */
export const equippedAids = (view: View): Aid[] =>
  aidsOf(view).filter((gear) => gear.equipped && !isBroken(view, gear));

/** Spectacles serve both eyes, and an ear trumpet both ears. Any other aid serves one limb or one eye. */
const partOf = ({ site }: Harm, need?: Use["need"]) =>
  need === "sight" || need === "hearing" ? need : `${site.side} ${site.place}`;

/**
 * Shares out the pieces of one kind of aid, one to a part. An item serves what it was meant for, and the others serve
 * the parts that are worst off. Each piece of a stack counts, so that a pair of crutches can be one item.
 */
function shareOut(items: Aid[], harms: Harm[], weigh: (harm: Harm) => number, need?: Use["need"]): Fitting[] {
  let open = harms.toSorted((a, b) => weigh(b) - weigh(a));
  const fittings: Fitting[] = [];
  function serve(gear: Aid, harm: Harm | undefined): void {
    if (!harm) return;
    const served = open.filter((each) => partOf(each, need) === partOf(harm, need));
    open = open.filter((each) => !served.includes(each));
    fittings.push({ gear, harms: served });
  }
  for (const gear of items) serve(gear, byId(open, String(gear.state.convalescence?.meantFor)));
  for (const gear of items) {
    const used = fittings.filter((each) => each.gear === gear).length;
    for (let left = gear.quantity - used; left > 0 && open.length; left--) serve(gear, open[0]);
  }
  return fittings;
}

const ofKind = (aids: Aid[], id: AidId) => aids.filter(({ aid }) => aid === id);

/** The magical aids and the losses that they replace. A whole limb is replaced before a hand or a foot. */
function replacements(view: View, aids: Aid[]): Fitting[] {
  return REPLACES.flatMap(([id, suits]) => {
    const items = ofKind(aids, id);
    const losses = items.length ? (view.fact("lossHarms") ?? []).filter(suits) : [];
    return shareOut(items, losses, ({ site }) => Number(!site.part));
  });
}

export const replacedParts = (view: View): PartId[] =>
  replacements(view, equippedAids(view)).flatMap(({ harms }) => harms.flatMap(({ site }) => partAt(site) ?? []));

const isHealing = (view: View, { id }: Harm) => !!byId(view.fact("losses") ?? [], id)?.stump;

function freeHands(view: View, harms: Harm[]): number {
  const hands = handsOf(view, { harms });
  return hands ? [hands.leading, hands.other].filter((hand) => canHold(hand) && hand.grade < CRIPPLED).length : 0;
}

/** Fits every aid that eases a harm. One that has to wait leaves its part to the next best. */
function fitEach(view: View<Convalescence>, unaided: Harm[], aids: Aid[]): Fitted {
  let harms = unaided;
  const fittings: Fitting[] = [];
  const served = new Set<string>();
  let handsTaken = 0;
  for (const [id, { need, suits, ease }] of USES) {
    const items = ofKind(aids, id);
    if (!items.length) continue;
    const { isFitted, takesHand } = AIDS[id];
    const suited = unaided.filter((harm) => !served.has(`${need} ${harm.id}`) && suits(harm, view, unaided));
    const waitsForStump = (harm: Harm) => !!isFitted && isHealing(view, harm);
    const weigh = (harm: Harm) => (waitsForStump(harm) ? -1 : (harm.grades.movement ?? 0));
    for (const fitting of shareOut(items, suited, weigh, need)) {
      fittings.push(fitting);
      if (fitting.harms.some(waitsForStump)) fitting.waits = "stump";
      else if (takesHand && handsTaken >= freeHands(view, harms)) fitting.waits = "hand";
      if (fitting.waits) continue;
      if (takesHand) handsTaken++;
      for (const harm of fitting.harms) served.add(`${need} ${harm.id}`);
      harms = harms.map((harm) => (ease && byId(fitting.harms, harm.id) ? ease(harm, fitting.gear, view) : harm));
    }
  }
  return { fittings, harms };
}

/** Whether other aids have the creature walking with Movement Impaired at worst, which a chair does not better. */
const walksWell = ({ fittings, harms }: Fitted) =>
  worstGrade(harms.filter(hindersWalking), "movement") <= IMPAIRED &&
  fittings.some(({ gear, harms: served, waits }) => !waits && gear.aid !== "splint" && served.some(hindersWalking));

/**
 * What each of these aids serves, and the harms that are left. Someone in a wheeled chair puts their crutches down.
 *
 * @example
 * fit(view).fittings.map(({ gear, harms }) => [gear.aid, harms[0].site]); // [["crutch", { place: "leg", side: "left" }]]
 */
export function fit(view: View<Convalescence>, aids = equippedAids(view), harms = harmsOf(view)): Fitted {
  const unaided = harms.map((harm) => adapted(view, harm));
  if (!aids.length) return { fittings: [], harms: unaided };
  let fitted = fitEach(view, unaided, aids);
  const [chair] = ofKind(aids, "wheeled-chair");
  const carried = unaided.filter(hindersWalking);
  if (chair && carried.length && !walksWell(fitted)) {
    const others = aids.filter(({ aid }) => aid !== "crutch");
    fitted = fitEach(view, unaided, others);
    fitted.fittings.push({ gear: chair, harms: carried });
  }
  return { harms: fitted.harms, fittings: [...replacements(view, aids), ...fitted.fittings] };
}

/** The aids that are doing something now. */
export function aidsInUse(view: View<Convalescence>): Fitting[] {
  const aids = equippedAids(view);
  return aids.length ? fit(view, aids).fittings.filter(({ waits }) => !waits) : [];
}

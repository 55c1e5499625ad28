/** What hurt and lost limbs do to the attacks, shields and spells that need them. */

import { equipped } from "../../engine/creature.ts";
import { unique } from "../../engine/lists.ts";
import {
  bonus,
  disadvantage,
  forbid,
  type Modifier,
  type ModifierGroup,
  type RollTag,
} from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text, type Words } from "../../engine/text.ts";
import { hasClaws } from "./attack-tags.ts";
import { CRIPPLED, GRADES, numbersOf } from "./grades.ts";
import { canGesture, canHold, costOf, handsOf, weaponHand, type Hand, type Hands } from "./hands.ts";
import { easedHarms, worstGrade, type Eased, type Harm } from "./harms.ts";
import { isLimb } from "./parts.ts";
import { bodyOf, siteName, type Body } from "./plans.ts";

/** What Impaired and Damaged each add to the attacks that have this tag. */
export const attackGrades = (view: View, tag: RollTag): Modifier[][] => [
  bonus(-numbersOf(view).impairedPenalty, tag),
  disadvantage(tag),
];

/** An Attack grade on the head or trunk counts for every attack, and so does one on a leg that a humanoid stands on. */
export const countsForEveryAttack = ({ plan }: Body, { byLimb, site }: Harm): boolean =>
  !byLimb || !isLimb(site) || (site.place === "leg" && plan === "humanoid");

/** The attacks that each limb but an arm makes. */
const NATURAL = { leg: "attack.claw", wing: "attack.wing", tail: "attack.tail" } as const;

const gradeWord = (grade: number) => t(`grade.${GRADES[grade - 1]}`);

/** What keeps a hand from being whole and free. */
function troubles({ side, grade, harms, busyWith }: Hand): Text[] {
  const hand = siteName({ place: "arm", part: "hand", side });
  const loss = harms.find(({ lost }) => lost);
  return [
    loss && !loss.fitting && t("body.why.lost", { part: siteName(loss.site) }),
    loss?.fitting && t("body.why.fitted", { part: siteName(loss.site), aid: loss.fitting.name }),
    grade > 0 && t("body.why.hurt", { part: siteName({ place: "arm", side }), grade: gradeWord(grade) }),
    !!busyWith && t("body.why.busy", { part: hand, aid: busyWith }),
  ].filter((text) => typeof text === "object");
}

/** One use of the hands: the hands that it takes, if it can be done at all, and what that costs besides their grades. */
interface Use {
  tag: RollTag;
  hands: Hand[];
  penalty?: number;
}

/** Which hands each kind of attack takes. */
function usesOf(view: View, hands: Hands, general: number): Use[] {
  const { leading, other, shield } = hands;
  const both = [leading, other];
  const best = (some: Hand[]) =>
    some.toSorted((a, b) => costOf(view, a, general) - costOf(view, b, general)).slice(0, 1);
  const main = weaponHand(view, hands, general);
  const penalty = main === other ? numbersOf(view).otherHandPenalty : 0;
  const holding = both.filter(canHold);
  const uses: Use[] = [
    { tag: "attack.oneHanded", hands: main ? [main] : [], penalty },
    { tag: "attack.twoHanded", hands: both.every((hand) => canHold(hand) && hand.grade < CRIPPLED) ? both : [] },
    { tag: "attack.offhand", hands: holding.filter((hand) => hand !== main) },
  ];
  const free = holding.length > 1 ? holding.filter((hand) => hand !== shield) : holding;
  const gesturing = best(both.filter(canGesture));
  // These two would only clutter the tab of a creature that has no such attack.
  if (view.creature.spells.length || !gesturing.length) uses.push({ tag: "attack.gesture", hands: gesturing });
  if (hasClaws(view.creature)) uses.push({ tag: "attack.claw", hands: best(free) });
  return uses;
}

/** The groups for a creature with arms. Each has an attack's tag as its id, and names the hand that is used and why. */
function armGroups(view: View, hands: Hands, general: number): ModifierGroup[] {
  const both = [hands.leading, hands.other];
  const reasons = both.flatMap(troubles);
  if (!reasons.length) return [];
  const causes: Words[] = [
    ...unique(both.flatMap(({ harms }) => harms)).map(({ name }) => name),
    ...both.flatMap(({ busyWith }) => busyWith ?? []),
  ];
  const shared = { icon: "hand", causes, heading: t("body.arms") };
  const group = (id: string, name: Text, modifiers: Modifier[]) => ({ id, name, modifiers, ...shared });
  const isShieldInTheWay = hands.shield === hands.other && troubles(hands.leading).length > 0;
  const shielded = t("body.why.shield", { part: siteName({ place: "arm", side: hands.other.side }) });

  const groups = usesOf(view, hands, general).map(({ tag, hands: used, penalty = 0 }) => {
    const why = tag === "attack.oneHanded" && isShieldInTheWay ? [...reasons, shielded] : reasons;
    const [first, second] = used;
    if (!first) return group(tag, t("body.noHand", { why }), forbid(tag === "attack.gesture" ? "cast.somatic" : tag));
    const grade = Math.max(...used.map((hand) => hand.grade));
    const modifiers = [
      ...bonus(-penalty - Math.max(...used.map((hand) => hand.penalty)), tag),
      ...attackGrades(view, tag).slice(general, grade).flat(),
    ];
    return group(tag, t(`body.uses.${second ? "both" : first.side}`, { why }), modifiers);
  });
  const shield = equipped(view.creature, "shield");
  // A Crippled grade on the head or trunk has taken the shield's bonus already.
  if (shield && !hands.shield && general < CRIPPLED) {
    groups.push(group("shield", t("body.noShield", { why: reasons }), [{ kind: "ac", value: -shield.ac }]));
  }
  return groups;
}

/** The groups for a leg, a wing or the tail, whose Attack grade counts for the attacks that are made with it. */
function naturalGroups(view: View, harms: Harm[], general: number): ModifierGroup[] {
  return Object.entries(NATURAL).flatMap(([place, tag]) => {
    const causes = harms.filter(({ site, grades }) => site.place === place && grades.attack);
    const grade = worstGrade(causes, "attack");
    const worst = causes.find(({ grades }) => grades.attack === grade);
    if (!worst) return [];
    const why = t("body.why.hurt", { part: siteName({ ...worst.site, part: undefined }), grade: gradeWord(grade) });
    const modifiers = attackGrades(view, tag).slice(general, grade).flat();
    const names = causes.map(({ name }) => name);
    return { id: `limb.${place}`, name: t("body.limb", { why }), icon: "paw", modifiers, causes: names };
  });
}

/** What limbs add to the Attack grade that counts for every attack. Only the worse of the two grades counts. */
function allLimbGroups(view: View, eased: Eased): ModifierGroup[] {
  const { harms, inHand } = eased;
  if (!inHand?.length && !harms.some(({ byLimb, lost, grades }) => byLimb && (lost || grades.attack))) return [];
  const body = bodyOf(view);
  const onTrunk = harms.filter((harm) => countsForEveryAttack(body, harm));
  const general = worstGrade(onTrunk, "attack");
  const hands = handsOf(view, eased);
  const onLimbs = harms.filter((harm) => !onTrunk.includes(harm));
  return [...(hands ? armGroups(view, hands, general) : []), ...naturalGroups(view, onLimbs, general)];
}

export const limbGroups = (view: View, eased: Eased): ModifierGroup[] =>
  allLimbGroups(view, eased).filter(({ modifiers }) => modifiers.length);

/** Says which hand an attack uses and why, where an arm is hurt but no penalty comes of it to say so. */
export const unhinderedHand = (view: View, tags: RollTag[]): Text[] =>
  allLimbGroups(view, easedHarms(view))
    .filter(({ id, modifiers }) => !modifiers.length && tags.some((tag) => tag === id))
    .map(({ name }) => name);

/** Combat options: swipes, feints, and wrestling that goes from a grapple to a restraint to a pin. */

import { nameOf } from "../../core/names.ts";
import { distanceTo, SQUARE } from "../../core/space.ts";
import { equipped, setStatus } from "../../engine/creature.ts";
import { choice, oneOf, type Field } from "../../engine/fields.ts";
import { byId, unique } from "../../engine/lists.ts";
import { defineRule, hear, onIn, type View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { bestCheck, challenge, type ContestId } from "../marks/contests.ts";
import { MARKS, type Mark } from "../marks/kinds.ts";
import { endMark, giveMark, markOf, marksOn } from "../marks/marking.ts";
import { marks } from "../marks/marks.ts";
import { FREED, TOPPLED } from "../marks/messages.ts";
import { giveStatus, publicNote } from "../marks/outcomes.ts";
import { sizeOf, specialAttacks, weaponAttacksOf } from "../marks/special-attacks.ts";
import { adjacent, tacticalAction, type Requirement } from "../marks/tactical-action.ts";
import { feint, FEINT } from "./feint.ts";

/** The marks by which the creature is grappled, restrained or pinned, whether by anyone or by one `holder`. */
const holdsOn = (view: View, holder?: string) =>
  marksOn(view).filter(({ kind, other }) => MARKS[kind].ends === "release" && other === (holder ?? other));

const holdersOf = (holds: Mark[]) => unique(holds.map(({ other }) => other));

/** Whether somebody has switched Grappled on by hand, in which case the holder is not known. */
const isHeldByHand = ({ creature }: View) =>
  creature.statuses.includes("grappled") && !creature.projected.includes("grappled");

/** A creature that wields weapons must be proficient with one of them. */
const proficient: Requirement = (view) => {
  const wielded = view.read("arms").filter(({ gear }) => !byId(view.creature.gear, gear)?.natural);
  return wielded.length > 0 && !wielded.some((weapon) => weapon.proficient) && t("needs.proficiency");
};

const noLarger: Requirement = (view, { other }) => sizeOf(other) > sizeOf(view) && t("needs.noLarger");

const atMostOneSizeLarger: Requirement = (view, { other }) => sizeOf(other) > sizeOf(view) + 1 && t("needs.oneSize");

const freeHand: Requirement = (view) =>
  (equipped(view.creature, "shield") || view.read("strikes").some(({ mode }) => /twoHanded|offhand/.test(mode))) &&
  t("needs.freeHand");

/** The creature must have made a melee attack on the target in this turn. Outside combat there are no turns to check. */
const hasAttacked: Requirement = (view, { other: { creature } }) =>
  !!view.creature.moment &&
  !weaponAttacksOf(view).some(({ target, melee }) => melee && [creature.uuid, ""].includes(target)) &&
  t("needs.swung", { name: nameOf(view, creature.uuid) });

const athlete: Requirement = ({ creature }) => !creature.proficiencies.includes("ath") && t("needs.athletics");

const holding =
  (kind: "grappled" | "restrained"): Requirement =>
  (view, { other }) =>
    !markOf(other, kind, view.creature.uuid) &&
    !(kind === "grappled" && isHeldByHand(other)) &&
    t(`needs.${kind}`, { name: nameOf(view, other.creature.uuid) });

const holdingAtAll: Requirement = (view, attempt) =>
  !holdsOn(attempt.other, view.creature.uuid).length && holding("grappled")(view, attempt);

const wrestling = (icon: string, contest: ContestId, requires: Requirement[]) =>
  tacticalAction({
    icon,
    aimed: true,
    requires: [adjacent, ...requires],
    check: (view) => bestCheck(view, ["ath"]),
    run: (ctx, { target }, { total }) => challenge(ctx, contest, target, total, t("cost.attack")),
  });

const feints = specialAttacks({ feint: FEINT });

export const combatOptions = defineRule({
  id: "combat-options",
  icon: "hands-bound",
  switch: onIn("grit"),
  needs: [marks],
  system: () => ({ statusesCount: true, ailments: ["owPinned"] }),
  queries: { riders: feints.riders },
  before: {
    // A grapple becomes a mark, which knows its holder, in place of the plain status that other rules would give.
    seize(ctx, { by: other, why }) {
      if (ctx.creature.immunities.includes("grappled")) return true;
      giveMark(ctx, "grappled", { other, why });
      return false;
    },
  },
  on: {
    // Distance is checked now and not when a token moves, since a holder may be about to drag the other along.
    turnStart(ctx) {
      const broken = holdsOn(ctx).filter(({ other }) => (distanceTo(ctx, other) ?? 0) > SQUARE);
      for (const mark of broken) endMark(ctx, mark);
      for (const holder of holdersOf(broken))
        publicNote(ctx, t("contest.free", { name: nameOf(ctx, holder) }), t("contest.outOfReach"), "good");
    },
  },
  messages: [
    ...feints.messages,
    hear(TOPPLED, (ctx) => giveStatus(ctx, "prone")),
    hear(FREED, (ctx, _, holder) => {
      const holds = holdsOn(ctx, holder);
      if (!holds.some(({ kind }) => kind === "grappled") && isHeldByHand(ctx))
        setStatus(ctx.creature, "grappled", false);
      for (const mark of holds) endMark(ctx, mark);
      publicNote(ctx, t("contest.free", { name: nameOf(ctx, holder) }), undefined, "good");
    }),
  ],
  actions: {
    swipe: tacticalAction({
      icon: "hand-sparkles",
      aimed: true,
      takes: "bonus",
      requires: [adjacent, proficient, atMostOneSizeLarger, freeHand, hasAttacked],
      inputs: () => ({ swipe: choice("grapple", "shove", "trip") }),
      check: (view, { other }) => ({
        ...bestCheck(view, ["ath"]),
        disadvantage: true,
        noAdvantage: !other.creature.statuses.includes("surprised"),
      }),
      run: (ctx, { target, inputs }, { total }) => challenge(ctx, inputs.swipe, target, total, t("cost.bonus")),
    }),
    feint,
    grapple: wrestling("hand-back-fist", "grapple", [atMostOneSizeLarger]),
    restrain: wrestling("hands-bound", "restrain", [proficient, athlete, noLarger, freeHand, holding("grappled")]),
    pin: wrestling("thumbtack", "pin", [proficient, athlete, noLarger, holding("restrained")]),
    letGo: tacticalAction({
      icon: "hand",
      aimed: true,
      takes: null,
      requires: [holdingAtAll],
      run(ctx, { target }) {
        publicNote(ctx, t("contest.letsGo"));
        ctx.tell(target, FREED, {});
      },
    }),
    breakFree: tacticalAction({
      icon: "link-slash",
      whilePinned: true,
      offered: (view) => holdsOn(view).length > 0,
      inputs(view): { holder?: Field } {
        const holders = holdersOf(holdsOn(view)).map((id) => ({ id, name: nameOf(view, id) }));
        return holders.length > 1 ? { holder: oneOf(holders) } : {};
      },
      check: (view) => bestCheck(view, ["ath", "acr"]),
      run(ctx, { inputs }, { total }) {
        const hold = holdsOn(ctx).find(({ other }) => other === (inputs.holder ?? other));
        if (hold) challenge(ctx, "breakFree", hold.other, total, t("cost.action"));
      },
    }),
  },
  display: { page: "tactics", panels: () => [{ title: t("rule.combat-options.name") }] },
});

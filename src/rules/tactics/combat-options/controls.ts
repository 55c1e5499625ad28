import { nameOf } from "../../core/names.ts";
import { distanceTo, SQUARE } from "../../core/space.ts";
import { equipped, setStatus } from "../../engine/creature.ts";
import { choice, type Fields } from "../../engine/fields.ts";
import { byId, unique } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Action, Context, Controls, Shape, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { adjacent, aimed, deed, weaponChoice, type Bar } from "../marks/actions.ts";
import { bestCheck, challenge, type ContestId } from "../marks/contests.ts";
import { MARKS } from "../marks/kinds.ts";
import { marksOn } from "../marks/held.ts";
import { endMark, markOf } from "../marks/marks.ts";
import { FREED, knockProne, tellAll, TOPPLED } from "../marks/outcomes.ts";
import { riderOf, sizeOf, swingsOf } from "../marks/strikes.ts";
import { events, FEINT } from "./events.ts";

const holdsOn = (view: View, holder?: string) =>
  marksOn(view).filter(({ kind, other }) => MARKS[kind]!.ends === "release" && other === (holder ?? other));

/** A grapple that the table made by hand, whose holder is not known. */
const isHeldByHand = ({ creature }: View) =>
  creature.statuses.includes("grappled") && !creature.projected.includes("grappled");

/** Not as a token moves, since the holder may be about to drag the other along. */
function slipAway(ctx: Context): void {
  const loose = holdsOn(ctx).filter(({ other }) => (distanceTo(ctx, other) ?? 0) > SQUARE);
  for (const mark of loose) endMark(ctx, mark);
  for (const holder of unique(loose.map(({ other }) => other)))
    tellAll(ctx, t("contest.free", { name: nameOf(ctx, holder) }), t("contest.outOfReach"), "good");
}

const proficient: Bar = (view) => {
  const arms = view.read("arms").filter(({ gear }) => !byId(view.creature.gear, gear)?.natural);
  return arms.length > 0 && !arms.some((arm) => arm.proficient) && t("needs.proficiency");
};

const larger =
  (by: number): Bar =>
  (view, other) =>
    sizeOf(other) > sizeOf(view) + by && t(by ? "needs.oneSize" : "needs.noLarger");

const freeHand: Bar = (view) =>
  (equipped(view.creature, "shield") || view.read("strikes").some(({ mode }) => /twoHanded|offhand/.test(mode))) &&
  t("needs.freeHand");

/** Out of combat there is no turn to have swung in. */
const swung: Bar = (view, { creature }) =>
  !!view.creature.moment &&
  !swingsOf(view).some(({ target, melee }) => melee && [creature.uuid, ""].includes(target)) &&
  t("needs.swung", { name: nameOf(view, creature.uuid) });

const athlete: Bar = ({ creature }) => !creature.proficiencies.includes("ath") && t("needs.athletics");

const holding =
  (kind: "grappled" | "restrained"): Bar =>
  (view, other) =>
    !markOf(other, kind, view.creature.uuid) &&
    !(kind === "grappled" && isHeldByHand(other)) &&
    t(`needs.${kind}`, { name: nameOf(view, other.creature.uuid) });

const wrestle = (icon: string, contest: ContestId, bars: Bar[]): Action =>
  aimed(icon, [adjacent, ...bars], {
    check: (view) => bestCheck(view, ["ath"]),
    run: (ctx, { target }, { total }) => challenge(ctx, contest, target!, total, t("cost.attack")),
  });

const finesse = weaponChoice(({ properties }) => properties.includes("fin"));

const mayFeint: Bar = (view, other, use) => {
  const arm = finesse.of(view, use);
  return arm ? riderOf("feint", FEINT, view, arm, other).refusal : t("needs.fin");
};

export const controls: Controls<Shape> = {
  ...events,
  on: { ...events.on, turnStart: slipAway },
  hears: [
    ...events.hears,
    hear(TOPPLED, (ctx) => knockProne(ctx)),
    hear(FREED, (ctx, _, holder) => {
      const holds = holdsOn(ctx, holder);
      if (!holds.some(({ kind }) => kind === "grappled") && isHeldByHand(ctx))
        setStatus(ctx.creature, "grappled", false);
      for (const mark of holds) endMark(ctx, mark);
      tellAll(ctx, t("contest.free", { name: nameOf(ctx, holder) }), undefined, "good");
    }),
  ],
  actions: {
    swipe: aimed("hand-sparkles", [adjacent, proficient, larger(1), freeHand, swung], {
      takes: "bonus",
      inputs: () => ({ swipe: choice("grapple", "shove", "trip") }),
      check: (view, { target }) => ({
        ...bestCheck(view, ["ath"]),
        disadvantage: true,
        noAdvantage: !view.other(target!)!.creature.statuses.includes("surprised"),
      }),
      run: (ctx, { target, inputs }, { total }) =>
        challenge(ctx, inputs.swipe as ContestId, target!, total, t("cost.bonus")),
    }),
    feint: aimed("mask", [mayFeint], {
      takes: null,
      inputs: finesse.inputs,
      attack: (view, use) => ({
        gear: finesse.of(view, use)!.gear,
        rider: "feint",
        target: use.target,
        bloodless: true,
      }),
    }),
    grapple: wrestle("hand-back-fist", "grapple", [larger(1)]),
    restrain: wrestle("hands-bound", "restrain", [proficient, athlete, larger(0), freeHand, holding("grappled")]),
    pin: wrestle("thumbtack", "pin", [proficient, athlete, larger(0), holding("restrained")]),
    letGo: aimed(
      "hand",
      [(view, other, use) => !holdsOn(other, view.creature.uuid).length && holding("grappled")(view, other, use)],
      {
        takes: null,
        run(ctx, { target }) {
          tellAll(ctx, t("contest.letsGo"));
          ctx.tell(target!, FREED, {});
        },
      },
    ),
    breakFree: deed("link-slash", [], {
      whilePinned: true,
      offered: (view) => holdsOn(view).length > 0,
      inputs(view): Fields {
        const holders = unique(holdsOn(view).map(({ other }) => other));
        const name = (uuid: string) => nameOf(view, uuid);
        return holders.length > 1 ? { holder: { type: "choice", default: holders[0]!, choices: holders, name } } : {};
      },
      check: (view) => bestCheck(view, ["ath", "acr"]),
      run: (ctx, { inputs }, { total }) =>
        challenge(
          ctx,
          "breakFree",
          (inputs.holder as string | undefined) ?? holdsOn(ctx)[0]!.other,
          total,
          t("cost.action"),
        ),
    }),
  },
  panels: () => [{ title: t("rule.combat-options.name") }],
};

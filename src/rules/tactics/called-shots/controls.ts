import { nameOf } from "../../core/names.ts";
import { equipped } from "../../engine/creature.ts";
import { hear } from "../../engine/rule.ts";
import { onEach } from "../../engine/modifiers.ts";
import type { Context, Controls, Shape, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Kind } from "../marks/kinds.ts";
import { giveMark, markOf } from "../marks/marks.ts";
import { ATTACKED } from "../marks/messages.ts";
import { tellAll } from "../marks/outcomes.ts";
import { HALF, sizeOf, striking, swingsOf, type Need, type Strike, type Struck } from "../marks/strikes.ts";

interface Shot {
  first: Kind;
  second: Kind;
  /** The marks that show that it has taken the same shot. */
  same?: Kind[];
  /** Whether anyone can see that it would do nothing. */
  outOfReach?(target: View, attacker: View | undefined): boolean;
  /** Whether the target's sheet says so. */
  immune?(target: View): boolean;
}

const isImmune = ({ creature }: View, status: string) => creature.immunities.includes(status);

const arm = (first: Kind): Shot => ({
  first,
  second: "numbArm",
  same: ["shieldArm", "twoHandedArm", "offhandArm"],
  outOfReach: (target, attacker) =>
    (!!attacker && sizeOf(target) - sizeOf(attacker) >= 2) ||
    (first === "shieldArm" && !equipped(target.creature, "shield")),
});

const SHOTS: Record<string, Shot> = {
  shieldArmShot: arm("shieldArm"),
  twoHandedArmShot: arm("twoHandedArm"),
  offhandArmShot: arm("offhandArm"),
  earShot: { first: "ringingEar", second: "deafEar" },
  eyeShot: {
    first: "stungEye",
    second: "blindEye",
    immune: (target) => target.read("stats").blindsight > 0 || isImmune(target, "blinded"),
  },
  legShot: {
    first: "lameLeg",
    second: "felledLeg",
    immune: (target) => isImmune(target, "prone") || target.creature.feats.some((id) => id.includes("incorporeal")),
  },
};

/** Before this hit. */
function wasBloodied({ creature, maxHp }: View, { amount, soaked, past = 0 }: Struck): boolean {
  return creature.projected.includes("bloodied") || creature.vitals.hp + amount - soaked - past <= maxHp / 2;
}

function land(ctx: Context, { first, second, same = [first], outOfReach, immune }: Shot, hit: Struck): void {
  if (outOfReach?.(ctx, ctx.other(hit.strike.by)) || immune?.(ctx))
    return ctx.note(t("marks.unaffected"), { detail: t("rule.called-shots.name") });
  const again = same.some((kind) => markOf(ctx, kind));
  giveMark(ctx, first, { value: first === "shieldArm" ? equipped(ctx.creature, "shield")!.ac : 0 });
  if (again || wasBloodied(ctx, hit))
    giveMark(ctx, second, { why: t(again ? "calledShots.again" : "calledShots.bloodied") });
}

const onceATurn: Need = (view) =>
  view.read("strikes").some(({ riders }) => riders.some((id) => Object.hasOwn(SHOTS, id))) && t("needs.onceATurn");

/** A player may aim at an immunity that the character cannot know of. The shot then does nothing. */
const isKnownToFail = ({ outOfReach, immune }: Shot, target: View, attacker: View): boolean =>
  !!outOfReach?.(target, attacker) || (!!immune?.(target) && !target.read("secrets").concealed);

const strikeOf = (shot: Shot): Strike => ({
  trades: true,
  needs: [
    onceATurn,
    (view, _, target) =>
      target &&
      isKnownToFail(shot, target, view) &&
      t("needs.affectable", { name: nameOf(view, target.creature.uuid) }),
  ],
  modifiers: () => [...onEach("noAdvantage", "attack"), HALF],
  struck: (ctx, hit) => land(ctx, shot, hit),
});

export const controls: Controls<Shape> = {
  ...striking(Object.fromEntries(Object.entries(SHOTS).map(([id, shot]) => [id, strikeOf(shot)]))),
  hears: [
    hear(ATTACKED, (ctx, { weapon }) => {
      const tooMany = weapon && markOf(ctx, "numbArm") && swingsOf(ctx).length > 1;
      if (tooMany) tellAll(ctx, t("calledShots.tooMany"), t("mark.numbArm"), "warning");
    }),
  ],
};

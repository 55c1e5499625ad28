/** Called shots: an attacker gives up advantage and half the damage to hamper an arm, an ear, an eye or a leg. */

import { nameOf } from "../core/names.ts";
import { equipped } from "../engine/creature.ts";
import { onEach } from "../engine/modifiers.ts";
import { defineRule, hear, onIn, type Context, type View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import type { Kind } from "./marks/kinds.ts";
import { giveMark, markOf } from "./marks/marking.ts";
import { marks } from "./marks/marks.ts";
import { ATTACKED } from "./marks/messages.ts";
import { publicNote } from "./marks/outcomes.ts";
import {
  HALF_DAMAGE,
  sizeOf,
  specialAttacks,
  weaponAttacksOf,
  type AttackRequirement,
  type SpecialAttack,
  type SpecialHit,
} from "./marks/special-attacks.ts";

interface Shot {
  /** The mark that every hit gives. */
  first: Kind;
  /** The mark that a hit also gives to a bloodied target, or to one that has just taken the same shot. */
  second: Kind;
  /** The marks which show that the target has taken the same shot. By default that is `first`. */
  same?: Kind[];
  /** Whether anyone can see that the shot would do nothing. */
  outOfReach?: (target: View, attacker: View | undefined) => boolean;
  /** Whether the target's sheet says that the shot would do nothing. */
  immune?: (target: View) => boolean;
}

const isImmune = ({ creature }: View, status: string) => creature.immunities.includes(status);

const armShot = (first: Kind): Shot => ({
  first,
  second: "numbArm",
  same: ["shieldArm", "twoHandedArm", "offhandArm"],
  outOfReach: (target, attacker) =>
    (!!attacker && sizeOf(target) - sizeOf(attacker) >= 2) ||
    (first === "shieldArm" && !equipped(target.creature, "shield")),
});

const SHOTS: Record<string, Shot> = {
  shieldArmShot: armShot("shieldArm"),
  twoHandedArmShot: armShot("twoHandedArm"),
  offhandArmShot: armShot("offhandArm"),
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

/** Whether the creature was bloodied before this hit. */
function wasBloodied({ creature, maxHp }: View, { amount, soaked, past = 0 }: SpecialHit): boolean {
  return creature.projected.includes("bloodied") || creature.vitals.hp + amount - soaked - past <= maxHp / 2;
}

function takeShot(ctx: Context, { first, second, same = [first], outOfReach, immune }: Shot, hit: SpecialHit): void {
  if (outOfReach?.(ctx, ctx.other(hit.strike.by)) || immune?.(ctx))
    return ctx.note(t("marks.unaffected"), { detail: t("rule.called-shots.name") });
  const again = same.some((kind) => markOf(ctx, kind));
  const shield = first === "shieldArm" && equipped(ctx.creature, "shield");
  giveMark(ctx, first, { value: shield ? shield.ac : 0 });
  if (again || wasBloodied(ctx, hit))
    giveMark(ctx, second, { why: t(again ? "calledShots.again" : "calledShots.bloodied") });
}

const onceATurn: AttackRequirement = (view) =>
  view.read("strikes").some(({ riders }) => riders.some((id) => Object.hasOwn(SHOTS, id))) && t("needs.onceATurn");

/** An immunity that the character cannot know of does not stop a player from trying. The shot then does nothing. */
const isKnownToFail = ({ outOfReach, immune }: Shot, target: View, attacker: View): boolean =>
  !!outOfReach?.(target, attacker) || (!!immune?.(target) && !target.read("secrets").concealed);

const attackOf = (shot: Shot): SpecialAttack => ({
  trades: true,
  requires: [
    onceATurn,
    (view, _, target) =>
      target &&
      isKnownToFail(shot, target, view) &&
      t("needs.affectable", { name: nameOf(view, target.creature.uuid) }),
  ],
  modifiers: () => [...onEach("noAdvantage", "attack"), HALF_DAMAGE],
  onHit: (ctx, hit) => takeShot(ctx, shot, hit),
});

const shots = specialAttacks(Object.fromEntries(Object.entries(SHOTS).map(([id, shot]) => [id, attackOf(shot)])));

export const calledShots = defineRule({
  id: "called-shots",
  icon: "bullseye",
  switch: onIn("tactical"),
  needs: [marks],
  system: () => ({ statusesCount: true }),
  queries: { riders: shots.riders },
  on: { hit: shots.hit },
  messages: [
    // A numb arm allows one weapon attack a turn. A second is reported, and not forbidden.
    hear(ATTACKED, (ctx: Context, { weapon }) => {
      const tooMany = weapon && markOf(ctx, "numbArm") && weaponAttacksOf(ctx).length > 1;
      if (tooMany) publicNote(ctx, t("calledShots.tooMany"), t("mark.numbArm"), "warning");
    }),
  ],
  display: { page: "tactics" },
});

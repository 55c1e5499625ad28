/** Martial attacks: the special attacks, such as Bash and Charge, that a creature with extra attacks can make. */

import * as v from "valibot";
import { describeDamage, takeDamage } from "../core/damage.ts";
import { exhaust } from "../core/exhaust.ts";
import { actorFlag } from "../core/profile.ts";
import { save, saveResult } from "../core/results.ts";
import { figuresWithin, surroundings } from "../core/space.ts";
import { isStanding, modifier } from "../engine/creature.ts";
import { choice } from "../engine/fields.ts";
import { byId, clamp } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import { bonus, disadvantage } from "../engine/modifiers.ts";
import { defineRule, hear, onIn, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { giveMark } from "./marks/marking.ts";
import { marks } from "./marks/marks.ts";
import { giveStatus, notePush, publicNote } from "./marks/outcomes.ts";
import {
  bestMentalModifier,
  HALF_DAMAGE,
  sizeOf,
  specialAttacks,
  weaponThat,
  type AttackRequirement,
  type SpecialHit,
} from "./marks/special-attacks.ts";

type MartialAttacks = ShapeOf<{ prompts: "charge-save" }>;

/** An Arching Slice that hit the sender has caught this creature too. */
const SLICED = message("sliced", {
  amount: v.number(),
  magical: v.optional(v.boolean()),
  attack: v.string(),
  source: v.string(),
  turn: v.nullable(v.string()),
  onTurn: v.boolean(),
});

/** Matches the identifiers of the features that give a creature more than one attack. */
const MORE_ATTACKS = /^multiattack(?!-defense)|extra-attack|^thirsting-blade$/;

const hasExtraAttacks = (view: View) =>
  actorFlag(
    view,
    "extraAttacks",
    view.creature.feats.some((id) => MORE_ATTACKS.test(id)),
  );

const trained: AttackRequirement = (view) => !hasExtraAttacks(view) && t("needs.extraAttacks");

const melee = (type: string) => weaponThat(type, (attack) => attack.melee && attack.damageTypes.includes(type));

const property = (key: string) => weaponThat(key, ({ properties }) => properties.includes(key));

const isLarger = (target: View, attacker: View | undefined) => !!attacker && sizeOf(target) > sizeOf(attacker);

const noLarger: AttackRequirement = (view, _, target) => target && isLarger(target, view) && t("needs.noLarger");

const halfDamage = () => [HALF_DAMAGE];

const strengthToDamage = ({ creature }: View) => bonus(modifier(creature, "str"), "damage");

const keenBonus = ({ creature }: View) => clamp(Math.floor(bestMentalModifier(creature) / 2), 0, 3);

/** Passes an Arching Slice on from the creature that it hit to the attacker's other foes in reach. */
function sliceOthers(ctx: Context, { strike, natural, attack, source, turn, onTurn }: SpecialHit): void {
  const attacker = ctx.other(strike.by);
  const side = attacker && surroundings(attacker).own?.side;
  const near = attacker ? figuresWithin(attacker, strike.range).filter((figure) => !side || figure.side !== side) : [];
  const caught = near.filter(({ uuid }) => {
    const other = uuid !== ctx.creature.uuid && ctx.other(uuid);
    return other && isStanding(other.creature) && (natural === 20 || strike.total >= other.read("stats").ac);
  });
  const amount = strike.modifier;
  // A hidden creature that is cut must not change what the card says.
  const seemsAlone = amount <= 0 || caught.every(({ uuid }) => ctx.other(uuid)?.creature.hidden);
  const why = t(side === undefined ? "martial.noTokens" : "martial.nobodyElse");
  publicNote(ctx, t("rider.archingSlice.name"), seemsAlone ? why : undefined);
  const magical = !!byId(attacker?.creature.gear ?? [], strike.gear)?.magical;
  if (amount > 0)
    for (const { uuid } of caught) ctx.tell(uuid, SLICED, { amount, magical, attack, source, turn, onTurn });
}

function resistCharge(ctx: Context<MartialAttacks>, { strike }: SpecialHit): void {
  const attacker = ctx.other(strike.by);
  if (!attacker || isLarger(ctx, attacker)) return publicNote(ctx, t("martial.tooLarge"), t("rider.charge.name"));
  const dc = 8 + attacker.creature.proficiency + modifier(attacker.creature, "str");
  ctx.ask("charge-save", {
    ref: "",
    text: t("martial.askCharge", { dc, dcFrom: strike.by }),
    roll: save("str", dc),
  });
}

const attacks = specialAttacks<MartialAttacks>({
  bashPush: {
    requires: [trained, melee("bludgeoning"), noLarger],
    modifiers: strengthToDamage,
    onHit(ctx, { strike }) {
      const why = t("rider.bashPush.name");
      if (isLarger(ctx, ctx.other(strike.by))) publicNote(ctx, t("martial.tooLarge"), why);
      else notePush(ctx, why);
    },
  },
  bashProne: {
    requires: [trained, melee("bludgeoning")],
    modifiers: strengthToDamage,
    onHit: (ctx) => giveStatus(ctx, "prone", t("rider.bashProne.name")),
  },
  archingSlice: { requires: [trained, melee("slashing")], evenIfFelled: true, onHit: sliceOthers },
  deepStab: {
    requires: [trained, melee("piercing")],
    onRoll: (ctx, { hit, target, hitSeenBy }) => hit && giveMark(ctx, "stabbing", { other: target, seenBy: hitSeenBy }),
  },
  expertSnipe: {
    requires: [trained, weaponThat("ranged", (attack) => !attack.melee)],
    modifiers: ({ creature }) => bonus(Math.floor(creature.level), "attack"),
  },
  charge: {
    requires: [trained, weaponThat("twoHanded", (attack) => attack.melee && attack.mode === "twoHanded"), noLarger],
    modifiers: halfDamage,
    onHit: resistCharge,
  },
  step: { requires: [trained, property("lgt")], modifiers: halfDamage, onRoll: (ctx) => giveMark(ctx, "stepping") },
  wallop: {
    requires: [trained, property("hvy")],
    modifiers: ({ creature }) => bonus(creature.proficiency, "damage"),
    onRoll: (ctx) => void ctx.emit("acted", { act: "bonus" }),
  },
  pierce: {
    requires: [trained, melee("piercing")],
    modifiers: (_, target) => [
      ...bonus(target?.read("briefAc") ?? 0, "attack"),
      HALF_DAMAGE,
      { kind: "pastTempHp", on: "damage" },
    ],
  },
  keen: {
    requires: [trained, property("fin"), (view) => !keenBonus(view) && t("needs.keenMind")],
    modifiers: (view) => [...bonus(keenBonus(view), "attack"), HALF_DAMAGE],
  },
  debilitate: {
    requires: [trained, melee("bludgeoning")],
    modifiers: halfDamage,
    onHit: (ctx, { strike }) => giveMark(ctx, "hobbled", { other: strike.by }),
  },
  // Anyone may make this attack, trained or not.
  adrenaline: {
    requires: [],
    modifiers: () => [...disadvantage("attack"), { kind: "critical", on: "damage" }],
    pay: (ctx) => void exhaust(ctx, 1, t("rider.adrenaline.name")),
  },
});

export const martialAttacks = defineRule({
  id: "martial-attacks",
  icon: "hand-fist",
  switch: onIn("tactical"),
  needs: [marks],
  system: () => ({ statusesCount: true }),
  queries: {
    riders: attacks.riders,
    actorOptions: () => ({ extraAttacks: choice("default", "yes", "no") }),
  },
  on: { hit: attacks.hit },
  messages: [
    ...attacks.messages,
    hear(SLICED, (ctx: Context, { amount, magical, turn, ...origin }) => {
      const damage = { type: "slashing", value: amount, ...(magical && { magical }) };
      const hit = { ...takeDamage(ctx, [damage], turn), ...origin };
      ctx.note(t("martial.sliced", { damage: describeDamage([hit]) }), {
        tone: "harm",
        public: t("martial.slicedPublic"),
      });
      if (hit.amount) ctx.emit("hit", hit);
    }),
  ],
  prompts: {
    "charge-save"(ctx, answer) {
      const detail = saveResult("str", answer);
      if (answer.passed) publicNote(ctx, t("martial.staysUp"), detail, "good");
      else giveStatus(ctx, "prone", detail, t("martial.staysUp"));
    },
  },
  display: { page: "tactics" },
});

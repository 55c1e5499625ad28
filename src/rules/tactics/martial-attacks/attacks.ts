import * as v from "valibot";
import { exhaust } from "../../core/exhaust.ts";
import { actorFlag } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import { figuresWithin, surroundings } from "../../core/space.ts";
import { isStanding, modifier } from "../../engine/creature.ts";
import { byId, clamp } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { bonus, disadvantage } from "../../engine/modifiers.ts";
import type { Context, View, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { giveMark } from "../marks/marks.ts";
import { knockProne, pushed, tellAll } from "../marks/outcomes.ts";
import { bestMind, HALF, needing, sizeOf, type Need, type Strike, type Struck } from "../marks/strikes.ts";

/** Somebody else's Arching Slice has caught it too. */
export const SLICED = message("sliced", {
  amount: v.number(),
  magical: v.optional(v.boolean()),
  attack: v.string(),
  source: v.string(),
  turn: v.nullable(v.string()),
  onTurn: v.boolean(),
});

const MORE_ATTACKS = /^multiattack(?!-defense)|extra-attack|^thirsting-blade$/;

const hasExtraAttacks = (view: View) =>
  actorFlag(
    view,
    "extraAttacks",
    view.creature.feats.some((id) => MORE_ATTACKS.test(id)),
  );

const trained: Need = (view) => !hasExtraAttacks(view) && t("needs.extraAttacks");

const melee = (type: string) => needing(type, (attack) => attack.melee && attack.damageTypes.includes(type));

const property = (key: string) => needing(key, ({ properties }) => properties.includes(key));

const isLarger = (target: View, attacker: View | undefined) => !!attacker && sizeOf(target) > sizeOf(attacker);

const noLarger: Need = (view, _, target) => target && isLarger(target, view) && t("needs.noLarger");

const half = () => [HALF];

const strength = ({ creature }: View) => bonus(modifier(creature, "str"), "damage");

const keenness = ({ creature }: View) => clamp(Math.floor(bestMind(creature) / 2), 0, 3);

function sweep(ctx: Context, { strike, natural, attack, source, turn, onTurn }: Struck): void {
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
  tellAll(ctx, t("rider.archingSlice.name"), seemsAlone ? why : undefined);
  const magical = !!byId(attacker?.creature.gear ?? [], strike.gear)?.magical;
  if (amount > 0)
    for (const { uuid } of caught) ctx.tell(uuid, SLICED, { amount, magical, attack, source, turn, onTurn });
}

function charge(ctx: Context, { strike }: Struck): void {
  const attacker = ctx.other(strike.by);
  if (!attacker || isLarger(ctx, attacker)) return tellAll(ctx, t("martial.tooLarge"), t("rider.charge.name"));
  const dc = 8 + attacker.creature.proficiency + modifier(attacker.creature, "str");
  (ctx as Context<Shape>).ask("charge-save", {
    ref: "",
    text: t("martial.askCharge", { dc, dcFrom: strike.by }),
    roll: save("str", dc),
  });
}

export const MARTIAL_ATTACKS: Record<string, Strike> = {
  bashPush: {
    needs: [trained, melee("bludgeoning"), noLarger],
    modifiers: strength,
    struck(ctx, { strike }) {
      const why = t("rider.bashPush.name");
      if (isLarger(ctx, ctx.other(strike.by))) tellAll(ctx, t("martial.tooLarge"), why);
      else pushed(ctx, why);
    },
  },
  bashProne: {
    needs: [trained, melee("bludgeoning")],
    modifiers: strength,
    struck: (ctx) => knockProne(ctx, t("rider.bashProne.name")),
  },
  archingSlice: { needs: [trained, melee("slashing")], fells: true, struck: sweep },
  deepStab: {
    needs: [trained, melee("piercing")],
    rolled: (ctx, { hit, target, hitSeenBy }) => hit && giveMark(ctx, "stabbing", { other: target, seenBy: hitSeenBy }),
  },
  expertSnipe: {
    needs: [trained, needing("ranged", (attack) => !attack.melee)],
    modifiers: ({ creature }) => bonus(Math.floor(creature.level), "attack"),
  },
  charge: {
    needs: [trained, needing("twoHanded", (attack) => attack.melee && attack.mode === "twoHanded"), noLarger],
    modifiers: half,
    struck: charge,
  },
  step: { needs: [trained, property("lgt")], modifiers: half, rolled: (ctx) => giveMark(ctx, "stepping") },
  wallop: {
    needs: [trained, property("hvy")],
    modifiers: ({ creature }) => bonus(creature.proficiency, "damage"),
    rolled: (ctx) => void ctx.emit("acted", { act: "bonus" }),
  },
  pierce: {
    needs: [trained, melee("piercing")],
    modifiers: (_, target) => [
      ...bonus(target?.read("briefAc") ?? 0, "attack"),
      HALF,
      { kind: "pastTempHp", on: "damage" },
    ],
  },
  keen: {
    needs: [trained, property("fin"), (view) => !keenness(view) && t("needs.keenMind")],
    modifiers: (view) => [...bonus(keenness(view), "attack"), HALF],
  },
  debilitate: {
    needs: [trained, melee("bludgeoning")],
    modifiers: half,
    struck: (ctx, { strike }) => giveMark(ctx, "hobbled", { other: strike.by }),
  },
  adrenaline: {
    needs: [],
    modifiers: () => [...disadvantage("attack"), { kind: "critical", on: "damage" }],
    pay: (ctx) => void exhaust(ctx, 1, t("rider.adrenaline.name")),
  },
};

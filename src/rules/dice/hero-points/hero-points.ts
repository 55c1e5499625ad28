/**
 * Hero points: a character spends one to improve a d20 roll that is already in the chat log, its own or an ally's.
 * The action is taken on the creature that rolled, and the character that pays is its helper.
 * `features/hero-points/` draws the buttons and rewrites the roll's message.
 */

import * as v from "valibot";
import type { NoInputs } from "../../engine/actions.ts";
import { number } from "../../engine/fields.ts";
import { RECORD_LIMIT } from "../../engine/journal.ts";
import { byId, sum } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import type { Rolled } from "../../engine/questions.ts";
import {
  defineRule,
  hear,
  onIn,
  withInputs,
  type Action,
  type Context,
  type ShapeOf,
  type Use,
  type View,
} from "../../engine/rule.ts";
import { seenByAll } from "../../engine/secrets.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";
import { isOutdatedDeathSave, recountDeathSave } from "./death-save.ts";
import type { PostedRoll } from "./posted-roll.ts";

const MOST_POINTS = 99;

/** What a point can buy. Each is also the id of its action. */
const BENEFIT_IDS = ["heroDie", "heroReroll", "heroPass"] as const;
type BenefitId = (typeof BENEFIT_IDS)[number];

/** A roll on which a point has been spent. */
export const HelpedSchema = v.object({
  /** The id of the roll's chat message. */
  id: v.string(),
  benefit: v.picklist(BENEFIT_IDS),
  /** The name of the character that paid. */
  by: v.string(),
  /** What the new die showed. */
  face: v.number(),
  /** The roll's new total. */
  total: v.number(),
});
export type Helped = v.InferOutput<typeof HelpedSchema>;

export const state = slice(
  {
    /** The changes to the creature's points, each with its level at the time. Gaining a level voids the earlier ones. */
    ledger: listOf({ level: v.number(), change: v.number() }),
    /** The creature's own rolls on which anyone has spent a point. */
    rolls: v.array(HelpedSchema),
  },
  () => ({ ledger: [], rolls: [] }),
);

type HeroPoints = ShapeOf<{ state: typeof state }>;

/** Tells the helper that it has spent a point. */
const SPENT = message("heroPointSpent", {});

interface Benefit {
  icon: string;
  /** The formula of the die that it rolls, if any. */
  die?: (roll: PostedRoll) => string;
  refusal?: (roll: PostedRoll) => Text | undefined;
  /** What the roll counts as afterwards. `face` is what the new die showed. */
  result: (roll: PostedRoll, face: number) => Rolled;
}

const BENEFITS: Record<BenefitId, Benefit> = {
  heroDie: {
    icon: "dice-six",
    die: () => "1d6",
    result: ({ total, natural }, face) => ({ total: total + face, natural }),
  },
  heroReroll: {
    icon: "rotate",
    die: ({ die }) => die,
    refusal: ({ natural }) => (natural === 20 ? t("hero.already20") : undefined),
    result: ({ total, natural }, face) => ({ total: total - natural + face, natural: face }),
  },
  heroPass: {
    icon: "heart-pulse",
    refusal: ({ death, total, natural }) =>
      death && total < death.dc && natural !== 20 ? undefined : t("hero.notFailed"),
    result: ({ death, total, natural }) => (death ? { total: death.dc, natural: death.dc } : { total, natural }),
  },
};

export const heroPoints = defineRule({
  id: "hero-points",
  icon: "star",
  switch: onIn("tactical"),
  state,
  system: () => ({ revisableRolls: true }),
  messages: [
    hear(SPENT, (ctx) => {
      if (pointsOf(ctx)) changePoints(ctx, -1);
      ctx.note(t("hero.spent"), { detail: t("hero.left", { count: pointsOf(ctx) }) });
    }),
  ],
  actions: {
    heroDie: actionFor("heroDie"),
    heroReroll: actionFor("heroReroll"),
    heroPass: actionFor("heroPass"),
    setHeroPoints: withInputs({
      icon: "pen",
      access: "gm",
      offered: ({ creature }) => !creature.npc,
      inputs: (view) => ({ heroPoints: number(pointsOf(view), 0, MOST_POINTS) }),
      run(ctx, { inputs: { heroPoints: to } }) {
        const from = pointsOf(ctx);
        if (from === to) return;
        changePoints(ctx, to - from);
        ctx.note(t("hero.set", { from, to }));
      },
    }),
  },
  display: {
    page: "tactics",
    panels(view) {
      if (view.creature.npc) return [];
      const value = pointsOf(view);
      const max = fullPoints(view);
      const summary = t("hero.summary", { value, max });
      return [{ title: t("rule.hero-points.name"), summary, meter: { value, max: Math.max(value, max) } }];
    },
  },
});

const fullPoints = ({ creature }: View): number => (creature.npc ? 0 : 5 + creature.level);

const currentLedger = (view: View<HeroPoints>) => view.state.ledger.filter(({ level }) => level >= view.creature.level);

/** The points that a creature has left. */
export const pointsOf = (view: View<HeroPoints>): number =>
  Math.max(0, fullPoints(view) + sum(currentLedger(view), ({ change }) => change));

function changePoints(ctx: Context<HeroPoints>, change: number): void {
  ctx.state.ledger = [...currentLedger(ctx), { id: ctx.id(), level: ctx.creature.level, change }];
}

const findRoll = (view: View, id: string | undefined) => byId(view.read("postedRolls"), id);

/** The action that buys one benefit. Its `target` is the id of the roll's chat message. */
function actionFor(benefit: BenefitId): Action<HeroPoints, NoInputs> {
  const { icon, die } = BENEFITS[benefit];
  return {
    icon,
    access: "helper",
    atAnyDistance: true,
    targeted: true,
    refusal(view, { target, helper }) {
      if (byId(view.state.rolls, target)) return t("hero.onlyOne");
      const payer = view.other(helper.uuid);
      return payer ? whyNot(view, payer, findRoll(view, target), benefit) : t("error.noHelper");
    },
    check(view, { target }) {
      const roll = die && findRoll(view, target);
      return roll && { type: "dice", formula: die(roll) };
    },
    run: (ctx, use, { total }) => spend(ctx, benefit, use, total),
  };
}

/** Why `payer` cannot buy this benefit for a roll of `roller`'s, if it cannot. */
function whyNot(roller: View<HeroPoints>, payer: View<HeroPoints>, roll: PostedRoll | undefined, benefit: BenefitId) {
  const { uuid, name, statuses } = payer.creature;
  if (!roll || (roll.whispered && uuid !== roller.creature.uuid))
    return t("hero.noRoll", { name: roller.creature.name });
  if (statuses.includes("dead") || !pointsOf(payer)) return t("hero.noPoints", { name });
  if (roll.final || isOutdatedDeathSave(roller, roll)) return t("hero.tooLate");
  return BENEFITS[benefit].refusal?.(roll);
}

/** The benefits that `payer` can buy for a roll of `roller`'s, for the buttons on that roll's card. */
export function benefitsOnOffer(roller: View<HeroPoints>, payer: View<HeroPoints>, roll: PostedRoll) {
  if (byId(roller.state.rolls, roll.id)) return [];
  return BENEFIT_IDS.filter((id) => !whyNot(roller, payer, roll, id)).map((id) => ({ id, icon: BENEFITS[id].icon }));
}

function spend(ctx: Context<HeroPoints>, benefit: BenefitId, { target, helper }: Use<NoInputs>, face: number): void {
  const roll = findRoll(ctx, target);
  if (!roll) return;
  const { id, decided, death } = roll;
  const was = { total: roll.total, natural: roll.natural, message: id, ...seenByAll(roll) };
  const result = BENEFITS[benefit].result(roll, face);
  // An initiative total has a tie-breaker in hundredths, so adding to it can leave a floating-point error.
  const now = { ...was, natural: result.natural, total: Math.round(result.total * 100) / 100 };
  // A bought pass counts as meeting the DC, but its message keeps the total that was rolled.
  const total = benefit === "heroPass" ? was.total : now.total;
  ctx.state.rolls = [...ctx.state.rolls, { id, benefit, by: helper.name, face, total }].slice(-RECORD_LIMIT);
  const text = t(`hero.result.${benefit}`, { face, from: was.total, to: total });
  ctx.note(text, { tone: now.total > was.total ? "good" : "plain", public: text, ...seenByAll(roll) });
  if (decided) ctx.send(decided, { type: "revise", rolled: now }, { type: "revise", rolled: was });
  else if (death) recountDeathSave(ctx, death, was, now);
  ctx.tell(helper.uuid, SPENT, {});
}

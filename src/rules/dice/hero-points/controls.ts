import { number } from "../../engine/fields.ts";
import { RECORD_LIMIT } from "../../engine/journal.ts";
import { byId } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { hear } from "../../engine/rule.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Action, Context, Controls, Use, View } from "../../engine/rule.ts";
import { seenByAll } from "../../engine/secrets.ts";
import { t, type Text } from "../../engine/text.ts";
import { isPast, recount } from "./death-save.ts";
import { fullPoints, ledgerOf, pointsOf, type Helped, type Heroic, type PostedRoll } from "./state.ts";

const MOST_POINTS = 99;

const spent = message("heroPointSpent", {});

interface Benefit {
  icon: string;
  /** The die that it rolls, if any. */
  die?(roll: PostedRoll): string;
  refusal?(roll: PostedRoll): Text | undefined;
  result(roll: PostedRoll, face: number): Rolled;
}

const BENEFITS: Record<Helped["benefit"], Benefit> = {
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
    result: ({ death }) => ({ total: death!.dc, natural: death!.dc }),
  },
};

const rollOf = (view: View, { target }: Use) => byId(view.read("postedRolls"), target);

function refusal(view: View<Heroic>, use: Use): Text | undefined {
  const [roll, { uuid, name, statuses }] = [rollOf(view, use), use.helper!];
  if (byId(view.state.rolls, use.target)) return t("hero.onlyOne");
  if (!roll || (roll.whispered && uuid !== view.creature.uuid)) return t("hero.noRoll", { name: view.creature.name });
  if (statuses.includes("dead") || !pointsOf(view.other(uuid)!)) return t("hero.noPoints", { name });
  return roll.final || isPast(view, roll) ? t("hero.tooLate") : undefined;
}

function spend(ctx: Context<Heroic>, benefit: Helped["benefit"], use: Use, face: number): void {
  const [roll, helper] = [rollOf(ctx, use)!, use.helper!];
  const { id, decided, death } = roll;
  const was = { total: roll.total, natural: roll.natural, message: id, ...seenByAll(roll) };
  const result = BENEFITS[benefit].result(roll, face);
  // An initiative has a tie-breaker in hundredths.
  const now = { ...result, total: Math.round(result.total * 100) / 100, message: id, ...seenByAll(roll) };
  const total = benefit === "heroPass" ? was.total : now.total;
  ctx.state.rolls = [...ctx.state.rolls, { id, benefit, by: helper.name, face, total }].slice(-RECORD_LIMIT);
  const text = t(`hero.result.${benefit}`, { face, from: was.total, to: total });
  ctx.note(text, { tone: now.total > was.total ? "good" : "plain", public: text, ...seenByAll(roll) });
  if (decided) ctx.send(decided, { type: "revise", rolled: now }, { type: "revise", rolled: was });
  else if (death) recount(ctx, death, was, now);
  ctx.tell(helper.uuid, spent, {});
}

function actionFor(benefit: Helped["benefit"]): Action<Heroic> {
  const { icon, die, refusal: unfit } = BENEFITS[benefit];
  return {
    icon,
    access: "helper",
    targeted: true,
    refusal: (view, use) => refusal(view, use) ?? unfit?.(rollOf(view, use)!),
    ...(die && { check: (view, use) => ({ type: "dice", formula: die(rollOf(view, use)!) }) }),
    run: (ctx, use, { total }) => spend(ctx, benefit, use, total),
  };
}

function enter(ctx: Context<Heroic>, change: number): void {
  ctx.state.ledger = [...ledgerOf(ctx), { id: ctx.id(), level: ctx.creature.level, change }];
}

export const controls: Controls<Heroic> = {
  hears: [
    hear(spent, (ctx: Context<Heroic>) => {
      if (pointsOf(ctx)) enter(ctx, -1);
      ctx.note(t("hero.spent"), { detail: t("hero.left", { count: pointsOf(ctx) }) });
    }),
  ],
  actions: {
    heroDie: actionFor("heroDie"),
    heroReroll: actionFor("heroReroll"),
    heroPass: actionFor("heroPass"),
    setHeroPoints: {
      icon: "pen",
      access: "gm",
      offered: ({ creature }) => !creature.npc,
      inputs: (view) => ({ heroPoints: number(pointsOf(view), 0, MOST_POINTS) }),
      run(ctx, { inputs }) {
        const [from, to] = [pointsOf(ctx), inputs.heroPoints as number];
        if (from === to) return;
        enter(ctx, to - from);
        ctx.note(t("hero.set", { from, to }));
      },
    },
  },
  panels(view) {
    const [value, max] = [pointsOf(view), fullPoints(view)];
    const panel = { title: t("rule.hero-points.name"), summary: t("hero.summary", { value, max }) };
    return view.creature.npc ? [] : [{ ...panel, meter: { value, max: Math.max(value, max) } }];
  },
};

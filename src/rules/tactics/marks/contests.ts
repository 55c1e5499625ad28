/** One creature rolls a check, and the other resists with the best skill that it may use. A tie changes nothing. */

import { nameOf } from "../../core/names.ts";
import { rollResult } from "../../core/results.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Answer, Context, View, Shape } from "../../engine/rule.ts";
import { DC_FROM, type Rolls } from "../../engine/secrets.ts";
import { t, type Text } from "../../engine/text.ts";
import { FREED, knockProne, pushed, TOPPLED } from "./outcomes.ts";
import { giveMark } from "./marks.ts";
import { CHALLENGED } from "./messages.ts";

interface Challenge extends Rolls {
  contest: string;
  total: number;
}

interface Contest {
  skills: string[];
  /** The larger creature resists with advantage. */
  bySize?: boolean;
  lose(ctx: Context, winner: string, why?: Text): void;
}

const struggle = (lose: Contest["lose"]): Contest => ({ skills: ["ath", "acr"], lose });

const CONTESTS = {
  grapple: struggle((ctx, by, why) => ctx.emit("seize", { by, why })),
  shove: struggle((ctx, _, why) => pushed(ctx, why)),
  trip: struggle((ctx, _, why) => knockProne(ctx, why)),
  restrain: struggle((ctx, other, why) => giveMark(ctx, "restrained", { other, why })),
  pin: struggle((ctx, other, why) => {
    giveMark(ctx, "pinned", { other, why });
    knockProne(ctx);
    ctx.tell(other, TOPPLED, {});
  }),
  breakFree: {
    skills: ["ath"],
    lose(ctx, held, detail) {
      ctx.note(t("contest.letsGo"), { detail, public: t("contest.letsGo") });
      ctx.tell(held, FREED, {});
    },
  },
  taunt: { skills: ["itm", "ins"], bySize: true, lose: (ctx, other, why) => giveMark(ctx, "taunted", { other, why }) },
} satisfies Record<string, Contest>;
export type ContestId = keyof typeof CONTESTS;

const contestOf = (id: string): Contest | undefined =>
  Object.hasOwn(CONTESTS, id) ? CONTESTS[id as ContestId] : undefined;

export function bestCheck(view: View, ids: string[], dc = 0): RollRequest & { type: "check"; skill: string } {
  const { skills } = view.read("stats");
  const [skill = ""] = ids.toSorted((a, b) => (skills[b]?.total ?? 0) - (skills[a]?.total ?? 0));
  return { type: "check", skill, ability: skills[skill]?.ability ?? "str", dc };
}

export const skillName = (id: string): Text => t(`skill.${id}`);

export function challenge(ctx: Context, contest: ContestId, target: string, total: number, cost?: Text): void {
  const text = t(`contest.${contest}`, { name: nameOf(ctx, target) });
  const rolled = t("contest.rolled", { total });
  ctx.note(text, { detail: cost ? t("card.joined", { first: rolled, second: cost }) : rolled, public: text });
  ctx.tell(target, CHALLENGED, { contest, total });
}

export function resist(ctx: Context, { contest: id, total, seenBy }: Challenge, from: string): void {
  const contest = contestOf(id);
  if (!contest) return;
  if (!ctx.canAct) return contest.lose(ctx, from, t("contest.helpless"));
  const check = bestCheck(ctx, contest.skills, total);
  const advantage = !!contest.bySize && ctx.read("stats").size > (ctx.other(from)?.read("stats").size ?? Infinity);
  const dcFrom = seenBy ? DC_FROM.hiddenRoll : from;
  const text = t("contest.ask", { skill: skillName(check.skill), total, name: nameOf(ctx, from), dcFrom });
  (ctx as Context<Shape>).ask("contest", {
    ref: [id, check.skill, from].join(" "),
    text,
    roll: { ...check, advantage },
  });
}

export function answerContest(ctx: Context, { ref, total, dc, passed }: Answer): void {
  const [id = "", skill = "", from = ""] = ref.split(" ");
  const detail = rollResult(skillName(skill), total, dc);
  if (!ctx.other(from)) ctx.note(t("error.actorGone"));
  else if (passed) ctx.note(t("contest.resists"), { detail, tone: "good", public: t("contest.resists") });
  else contestOf(id)?.lose(ctx, from, detail);
}

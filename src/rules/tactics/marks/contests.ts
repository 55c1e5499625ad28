/** Contests: one creature rolls a check, and another resists with the best skill that it may use. A tie changes nothing. */

import { nameOf } from "../../core/names.ts";
import { rollResult } from "../../core/results.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { DC_FROM, type Rolls } from "../../engine/secrets.ts";
import { t, type Text } from "../../engine/text.ts";
import { giveMark } from "./marking.ts";
import { CHALLENGED, FREED, TOPPLED } from "./messages.ts";
import { giveStatus, notePush, publicNote } from "./outcomes.ts";
import type { Marks } from "./state.ts";

interface Contest {
  /** The skills that may be used to resist. */
  skills: string[];
  /** Whether a creature that is larger than its challenger resists with advantage. */
  bySize?: boolean;
  /** What happens to the creature that fails to resist. */
  lose(ctx: Context, winner: string, why?: Text): void;
}

const struggle = (lose: Contest["lose"]): Contest => ({ skills: ["ath", "acr"], lose });

const CONTESTS = {
  grapple: struggle((ctx, by, why) => ctx.emit("seize", { by, why })),
  shove: struggle((ctx, _, why) => notePush(ctx, why)),
  trip: struggle((ctx, _, why) => giveStatus(ctx, "prone", why)),
  restrain: struggle((ctx, other, why) => giveMark(ctx, "restrained", { other, why })),
  pin: struggle((ctx, other, why) => {
    giveMark(ctx, "pinned", { other, why });
    giveStatus(ctx, "prone");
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

const contestsById = new Map<string, Contest>(Object.entries(CONTESTS));

/** The check with whichever of these skills the creature is best at. */
export function bestCheck(view: View, ids: string[], dc = 0): RollRequest & { type: "check"; skill: string } {
  const { skills } = view.read("stats");
  const [skill = ""] = ids.toSorted((a, b) => (skills[b]?.total ?? 0) - (skills[a]?.total ?? 0));
  return { type: "check", skill, ability: skills[skill]?.ability ?? "str", dc };
}

export const skillName = (id: string): Text => t(`skill.${id}`);

/**
 * Starts a contest with a check that the creature has rolled. The target's result appears on the same card.
 *
 * @example
 * run: (ctx, { target }, { total }) => challenge(ctx, "taunt", target, total, t("cost.attack"))
 */
export function challenge(ctx: Context, contest: ContestId, target: string, total: number, cost: Text): void {
  const text = t(`contest.${contest}`, { name: nameOf(ctx, target) });
  ctx.note(text, { detail: t("card.joined", { first: t("contest.rolled", { total }), second: cost }), public: text });
  ctx.tell(target, CHALLENGED, { contest, total });
}

/** Asks a challenged creature for its check. One that cannot act loses without a roll. */
export function resist(ctx: Context<Marks>, sent: Rolls & { contest: string; total: number }, from: string): void {
  const { contest: id, total, seenBy } = sent;
  const contest = contestsById.get(id);
  if (!contest) return;
  if (!ctx.canAct) return contest.lose(ctx, from, t("contest.helpless"));
  const check = bestCheck(ctx, contest.skills, total);
  const advantage = !!contest.bySize && ctx.read("stats").size > (ctx.other(from)?.read("stats").size ?? Infinity);
  const dcFrom = seenBy ? DC_FROM.hiddenRoll : from;
  const text = t("contest.ask", { skill: skillName(check.skill), total, name: nameOf(ctx, from), dcFrom });
  ctx.ask("contest", { ref: [id, check.skill, from].join(" "), text, roll: { ...check, advantage } });
}

export function answerContest(ctx: Context, { ref, total, dc, passed }: Answer): void {
  const [id = "", skill = "", from = ""] = ref.split(" ");
  const detail = rollResult(skillName(skill), total, dc);
  if (!ctx.other(from)) ctx.note(t("error.actorGone"));
  else if (passed) publicNote(ctx, t("contest.resists"), detail, "good");
  else contestsById.get(id)?.lose(ctx, from, detail);
}

/** The duel itself. The one who answers rolls first, then the caster, and each learns only the outcome. */

import * as v from "valibot";
import { joined } from "../../core/results.ts";
import { byId } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { moveOn } from "../casts/stages.ts";
import { castOf, forget, type Cast } from "../casts/state.ts";
import { rollMishap } from "../mishap.ts";
import { describeRoll, spellAttackRoll } from "../spells.ts";
import { challengeOf, closeOffers, dropOffer, replied } from "./offers.ts";
import type { SpellDuels } from "./state.ts";

/** The higher spell gains this bonus for each level of difference. */
const BONUS_PER_LEVEL = 2;

/** An answer is `late` if the spell that it was meant for is no longer waiting. */
const RESULTS = ["won", "tied", "lost", "late"] as const;
type Result = (typeof RESULTS)[number];

const resultOf = (own: number, other: number): Result => (own > other ? "won" : own < other ? "lost" : "tied");

/** The rival sends the caster its roll. */
export const answered = message("duelAnswered", {
  id: v.string(),
  answer: v.string(),
  level: v.number(),
  total: v.number(),
});

/** The caster tells the rival how the duel went for the rival. */
export const decided = message("duelDecided", { id: v.string(), result: v.picklist(RESULTS) });

function askRoll(ctx: Context<SpellDuels>, kind: "duel-answer" | "duel-roll", cast: Cast, otherLevel: number): void {
  const roll = spellAttackRoll(ctx, cast, BONUS_PER_LEVEL * Math.max(0, cast.level - otherLevel));
  ctx.ask(kind, { ref: cast.id, text: t("duels.askRoll", { spell: cast.name }), roll });
}

const noteRoll = (ctx: Context, { name, level }: Cast, rolled: Rolled) =>
  ctx.note(t("duels.rolled", { natural: rolled.natural, spell: name, total: rolled.total }), {
    detail: joined(t("casts.level", { level }), describeRoll(rolled)),
  });

/** Checks that an answer is in time and of the right school, and then asks the rival for its roll. */
export function beginAnswer(ctx: Context<SpellDuels>, cast: Cast): void {
  const offer = byId(ctx.state.offers, cast.answers);
  const challenge = challengeOf(ctx, offer);
  dropOffer(ctx, cast.answers);
  if (!challenge) return conclude(ctx, cast, "late");
  const fits = challenge.school === cast.school;
  ctx.tell(challenge.caster, replied, { id: challenge.id, engaged: fits });
  if (!fits) return lose(ctx, cast, "duels.wrongSchool");
  Object.assign(cast, { turned: "answer", targets: [challenge.caster] });
  askRoll(ctx, "duel-answer", cast, challenge.level);
}

export function sendAnswer(ctx: Context<SpellDuels>, cast: Cast, rolled: Rolled): void {
  const [caster = ""] = cast.targets;
  noteRoll(ctx, cast, rolled);
  if (!ctx.other(caster)) return conclude(ctx, cast, "late");
  ctx.tell(caster, answered, { id: cast.answers, answer: cast.id, level: cast.level, total: rolled.total });
}

/** Has the caster roll against the first answer that arrives. Any later one is told that it is late. */
export function meetAnswer(ctx: Context<SpellDuels>, id: string, duel: NonNullable<Cast["duel"]>): void {
  const cast = castOf(ctx, id);
  if (!cast || !byId(cast.rivals, duel.rival))
    return ctx.tell(duel.rival, decided, { id: duel.answer, result: "late" });
  closeOffers(ctx, cast);
  cast.duel = duel;
  askRoll(ctx, "duel-roll", cast, duel.level);
}

export function decide(ctx: Context<SpellDuels>, cast: Cast, rolled: Rolled): void {
  if (!cast.duel) return moveOn(ctx, cast);
  const { rival, answer, total } = cast.duel;
  noteRoll(ctx, cast, rolled);
  ctx.tell(rival, decided, { id: answer, result: resultOf(total, rolled.total) });
  conclude(ctx, cast, resultOf(rolled.total, total));
}

export function conclude(ctx: Context<SpellDuels>, cast: Cast, result: Result): void {
  if (result === "lost") return lose(ctx, cast, "duels.result.lost");
  const text = t(`duels.result.${result}`);
  ctx.note(text, { tone: result === "won" ? "good" : "warning", public: text });
  if (result === "tied") surge(ctx, cast);
  // A late answer has been paid for, so it goes through the stages from the start as an ordinary spell.
  if (result === "late") Object.assign(cast, { answers: "", stage: "" });
  moveOn(ctx, cast);
}

function lose(ctx: Context, cast: Cast, key: string): void {
  ctx.note(t(key), { tone: "harm", public: t("duels.result.lost") });
  forget(ctx, cast);
}

/** A tie rolls on the GM's table of wild surges, or causes a mishap if there is no table. */
function surge(ctx: Context<SpellDuels>, cast: Cast): void {
  const table = ctx.read("surges");
  if (!table) {
    if (ctx.options.wildSurges) ctx.note(t("duels.noTable"), { tone: "warning", gmOnly: true });
    return rollMishap(ctx, cast);
  }
  const { formula, rows } = table;
  const total = ctx.consult("roll", { type: "dice", formula }).total;
  const drawn = rows.flatMap(({ range: [from, to], text }) => (from <= total && total <= to ? text : []));
  const text = drawn.length ? t("duels.surge", { surges: drawn }) : t("duels.noSurge");
  ctx.note(text, { detail: t("roll.dice", { formula, total }), tone: "warning", public: text });
}

/** The way of a held spell: each rule that is on has it in turn, and then the host lets it take effect. */

import * as v from "valibot";
import { PaymentSchema } from "../../engine/journal.ts";
import { byId } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { hear, type Hearing } from "../../engine/rule.ts";
import type { Answer, Context, Shape, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { COMPONENTS } from "../spells.ts";
import { casts, castsOf, PaidSchema, type Cast, type Paid } from "./casts.ts";

export const READY = "ready";

const STAGES = ["stealth-casting", "spell-checks", "spell-duels", READY] as const;
type Stage = (typeof STAGES)[number];

/** The prompts whose `ref` is a cast's id. */
const QUESTIONS = [
  ...COMPONENTS.map((component) => `hide-${component}`),
  "spell-check",
  "spell-boon",
  "blood-magic",
  "mishap-offer",
  "duel-wait",
  "duel-roll",
  "duel-answer",
];

const price = v.optional(v.array(PaymentSchema));

/** From the host, for every spell. One that is not `held` has taken effect already. */
export const castPaid = message("castPaid", { cast: PaidSchema, held: v.boolean(), price });

/** From the host: a spell was paid for, and then lost to a chance of failure. */
export const castLost = message("castLost", { spell: v.string(), roll: v.number(), chance: v.number(), price });

/** From the host: it has taken effect, or the rule that held it has been switched off. */
export const castDone = message("castDone", { id: v.string() });
export const castStranded = message("castStranded", { id: v.string() });

const reached = (stage: string) => message(`reached-${stage}`, { id: v.string() });

export const castOf = (view: View | undefined, id: string | undefined): Cast | undefined =>
  view && byId(castsOf(view), id);

export const atStage = <R extends Shape>(stage: Stage, run: (ctx: Context<R>, cast: Cast) => void): Hearing<R> =>
  hear(reached(stage), (ctx, { id }) => {
    const cast = castOf(ctx, id);
    if (cast) run(ctx, cast);
  });

/** The handler of a prompt about a cast, which may have gone since. */
export const about =
  <R extends Shape>(run: (ctx: Context<R>, cast: Cast, answer: Answer) => void) =>
  (ctx: Context<R>, answer: Answer): void => {
    const cast = castOf(ctx, answer.ref);
    if (cast) run(ctx, cast, answer);
    else ctx.note(t("casts.over"));
  };

export function hold(view: View, paid: Paid, more: Partial<Cast> = {}): Cast {
  const fresh = { stage: "", shortfall: 0, boon: "", rolls: [], unaware: [], rivals: [], duel: null };
  const cast: Cast = { ...paid, ...fresh, turned: "", ...more };
  view.of(casts).state.held.push(cast);
  return cast;
}

export function moveTo(ctx: Context, cast: Cast, stage: Stage): void {
  cast.stage = stage;
  ctx.tell(ctx.creature.uuid, reached(stage), { id: cast.id });
}

export function moveOn(ctx: Context, cast: Cast): void {
  const ahead = STAGES.slice(STAGES.findIndex((stage) => stage === cast.stage) + 1);
  moveTo(ctx, cast, ahead.find((stage) => ctx.isOn(stage)) ?? READY);
}

export function withdrawQuestions(ctx: Context, { id }: Cast): void {
  for (const kind of QUESTIONS) (ctx as Context<Shape>).withdraw(kind, id);
}

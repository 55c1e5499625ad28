/** The stages of a held spell. Each rule of magic that is on has the spell in turn, and then it takes effect. */

import * as v from "valibot";
import { PaymentSchema } from "../../engine/journal.ts";
import { message } from "../../engine/messages.ts";
import { hear, type Answer, type Context, type Hearing, type Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { castOf, PaidSchema, type Cast } from "./state.ts";

/** The last stage, at which the host lets the spell take effect. */
export const READY = "ready";

const STAGES = ["stealth-casting", "spell-checks", "spell-duels", READY] as const;
type Stage = (typeof STAGES)[number];

const price = v.optional(v.array(PaymentSchema));

/** The host sends this for every spell that has been paid for. One that is not `held` has taken effect already. */
export const castPaid = message("castPaid", { cast: PaidSchema, held: v.boolean(), price });

/** The host sends this when a spell was paid for and then lost to a chance of failure. */
export const castLost = message("castLost", { spell: v.string(), roll: v.number(), chance: v.number(), price });

/** The host sends this when a held spell has taken effect. */
export const castDone = message("castDone", { id: v.string() });

/** The host sends this when the rule that a spell is waiting for has been switched off. */
export const castStranded = message("castStranded", { id: v.string() });

const reached = (stage: string) => message(`reached-${stage}`, { id: v.string() });

/**
 * Handles a held spell's arrival at a stage. The rule must then call `moveOn` or `forget`, now or after a prompt.
 *
 * @example
 * messages: [atStage("spell-checks", askCheck)]
 */
export const atStage = <R extends Shape>(stage: Stage, run: (ctx: Context<R>, cast: Cast) => void): Hearing<R> =>
  hear(reached(stage), (ctx, { id }) => {
    const cast = castOf(ctx, id);
    if (cast) run(ctx, cast);
  });

/**
 * Handles a prompt whose `ref` is a cast's id. If that spell is no longer held, the card says so instead.
 *
 * @example
 * prompts: { "spell-check": aboutCast(judge) }
 */
export const aboutCast =
  <R extends Shape>(run: (ctx: Context<R>, cast: Cast, answer: Answer) => void) =>
  (ctx: Context<R>, answer: Answer): void => {
    const cast = castOf(ctx, answer.ref);
    if (cast) run(ctx, cast, answer);
    else ctx.note(t("casts.over"));
  };

export function moveTo(ctx: Context, cast: Cast, stage: Stage): void {
  cast.stage = stage;
  ctx.tell(ctx.creature.uuid, reached(stage), { id: cast.id });
}

/** Passes a spell to the next rule that is on, or makes it ready. */
export function moveOn(ctx: Context, cast: Cast): void {
  const ahead = STAGES.slice(STAGES.findIndex((stage) => stage === cast.stage) + 1);
  moveTo(ctx, cast, ahead.find((stage) => ctx.isOn(stage)) ?? READY);
}

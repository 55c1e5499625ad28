/** A healer's requests that the GM overrule reach or turn order. One that is allowed lasts until the turn ends. */

import * as v from "valibot";
import { byId, without } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import type { Answer, Context, Due, ShapeOf, View } from "../engine/rule.ts";
import { listOf, type Slice } from "../engine/slices.ts";
import { t, TextSchema } from "../engine/text.ts";

/** `patient` is a UUID, and `turn` the key of the combat turn that was running. */
const occasion = { patient: v.string(), turn: v.string() };
type Occasion = Record<keyof typeof occasion, string>;

export const ExceptionsSchema = listOf({ ...occasion, allowed: v.boolean() });

/** Sent to the healer. `reason` is why the treatment was refused. */
export const ASK_TO_OVERRULE = message("care.overrule", { ...occasion, action: v.string(), reason: TextSchema });

type Asking = ShapeOf<{ state: Slice<{ exceptions: v.InferOutput<typeof ExceptionsSchema> }>; prompts: "overrule" }>;

/** The healer's request about this patient in this turn, unless the GM has refused it. */
export const exceptionFor = (healer: Pick<View<Asking>, "state">, { patient, turn }: Occasion) =>
  healer.state.exceptions.find((each) => each.patient === patient && each.turn === turn);

export function askToOverrule(ctx: Context<Asking>, asked: v.InferOutput<typeof ASK_TO_OVERRULE.schema>): void {
  const { patient, turn, action, reason } = asked;
  const name = ctx.other(patient)?.creature.name;
  if (!name || exceptionFor(ctx, asked)) return;
  const id = ctx.id();
  ctx.state.exceptions.push({ id, patient, turn, allowed: false });
  ctx.whisper();
  const text = t("reach.ask", { action: t(`action.${action}.name`), name, reason });
  ctx.ask("overrule", { ref: id, text, choices: ["allowTreatment", "refuseTreatment"], gm: true });
}

export function answerOverrule(ctx: Context<Asking>, { ref, choice }: Answer): void {
  const exception = byId(ctx.state.exceptions, ref);
  if (!exception) return;
  const name = ctx.other(exception.patient)?.creature.name ?? t("card.someone");
  exception.allowed = choice === "allowTreatment";
  if (!exception.allowed) ctx.state.exceptions = without(ctx.state.exceptions, ref);
  ctx.note(t(exception.allowed ? "reach.allowed" : "reach.refused", { name }));
}

export const lapsingExceptions = ({ state }: View<Asking>): Due<Asking>[] =>
  state.exceptions.map(({ id, turn }) => ({
    turn,
    run(ctx) {
      ctx.state.exceptions = without(ctx.state.exceptions, id);
      ctx.withdraw("overrule", id);
    },
  }));

/** The questions that a decision asks its host, such as dice rolls, and how a decision waits for slow answers. */

import * as v from "valibot";
import { ABILITIES } from "./creature.ts";
import type { RolledSchema } from "./events.ts";
import { TextSchema } from "./text.ts";

const test = {
  /** The DC is 0 where there is none, or where it is a secret. */
  dc: v.number(),
  bonus: v.optional(v.number()),
  advantage: v.optional(v.boolean()),
  disadvantage: v.optional(v.boolean()),
  noAdvantage: v.optional(v.boolean()),
  /** The UUID of whoever rolls, if that is not the creature being decided. */
  by: v.optional(v.string()),
  /** Has the roll posted to chat though nobody asked for it by hand, so that a rule can change it from there. */
  posted: v.optional(v.boolean()),
};

export const RollRequestSchema = v.variant("type", [
  /** `test` names a d20 test that the system has no method for. */
  v.object({ type: v.literal("dice"), formula: v.string(), test: v.optional(TextSchema) }),
  /** A save without an ability is rolled like a death save. */
  v.object({ type: v.literal("save"), ability: v.optional(v.picklist(ABILITIES)), ...test }),
  v.object({
    type: v.literal("check"),
    ability: v.picklist(ABILITIES),
    skill: v.optional(v.string()),
    tool: v.optional(v.string()),
    ...test,
  }),
]);
export type RollRequest = v.InferOutput<typeof RollRequestSchema>;
export type Rolled = v.InferOutput<typeof RolledSchema>;

export type PublicHook = "wound" | "injury" | "loss" | "bleed" | "wear";

/** All that a decision cannot work out for itself. A rule's folder may add to it by declaration merging. */
export interface Questions {
  roll: { request: RollRequest; answer: Rolled };
  /** Asks other modules, through a public hook, whether they allow something. */
  permit: { request: { hook: PublicHook; data: object }; answer: boolean };
  /** What this damage comes to after the creature's resistances. */
  resist: { request: { type: string; value: number; magical?: boolean }[]; answer: { type: string; value: number }[] };
}
export type Question = keyof Questions;

export type AskHost = <Q extends Question>(question: Q, request: Questions[Q]["request"]) => Questions[Q]["answer"];

export type Host = {
  [Q in Question]: (request: Questions[Q]["request"]) => Promise<Questions[Q]["answer"]> | Questions[Q]["answer"];
};

/** Thrown out of a decision when it asks a question whose answer has yet to be fetched. */
export class Unanswered extends Error {
  readonly key: string;
  readonly question: Question;
  readonly request: unknown;

  constructor(key: string, question: Question, request: unknown) {
    super(key);
    this.key = key;
    this.question = question;
    this.request = request;
  }
}

/** Answers questions from those already fetched, and throws `Unanswered` at any other. */
export function recall(answers: ReadonlyMap<string, unknown>): AskHost {
  const times = new Map<string, number>();
  return (question, request) => {
    const asked = JSON.stringify([question, request]);
    times.set(asked, (times.get(asked) ?? 0) + 1);
    const key = `${times.get(asked)}${asked}`;
    if (!answers.has(key)) throw new Unanswered(key, question, request);
    return answers.get(key) as never;
  };
}

/**
 * Runs a synchronous decision against a host whose answers take time. At each new question the decision is
 * abandoned, the question answered, and the decision run again from fresh state, so that its result never rests on
 * what was true before a slow roll. Pass the same `answers` to a retry and it sees the same dice.
 */
export async function resume<T>(decide: (ask: AskHost) => T, host: Host, answers: Map<string, unknown>) {
  for (;;) {
    try {
      return decide(recall(answers));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      answers.set(error.key, await host[error.question](error.request as never));
    }
  }
}

/** Answers the questions that the rules ask in the middle of a decision: rolls, tables and other modules' hooks. */

import { recall, resume, Unanswered, type AskHost, type Host } from "../../rules/engine/questions.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { roll } from "../host/dice.ts";
import { askOthers } from "../host/hooks.ts";
import type { Actor5e } from "../host/documents.ts";
import { injuryTable } from "../read/injury-tables.ts";

/** Runs a decision that may ask the host nothing. It returns nothing if the rules want a roll, a table or a hook. */
export function withoutDice<T>(decide: (host: AskHost) => T): T | undefined {
  try {
    return decide(recall(new Map()));
  } catch (error) {
    if (error instanceof Unanswered) return undefined;
    throw error;
  }
}

/**
 * Runs a decision about an actor with the host's dice, hooks and tables. It waits for a character's 3D dice to land,
 * but not for an NPC's. `answers` collects what the host has answered, so that a retry gets the same dice.
 */
export async function decideWithHost<T>(actor: Actor5e, decide: (host: AskHost) => T, answers: Map<string, unknown>) {
  const rolling: Promise<unknown>[] = [];
  const host: Host = {
    async roll(request) {
      const result = await roll(actor, request);
      if (!result) throw new Refusal(t("error.rollCancelled", { name: actor.name }));
      if (result.landed && actor.type === "character") rolling.push(result.landed);
      return result.rolled;
    },
    permit: ({ hook, data }) => askOthers(hook, actor, data),
    resist(parts) {
      const damages = parts.map(({ magical, ...part }) => ({ ...part, properties: new Set(magical ? ["mgc"] : []) }));
      return (actor.calculateDamage(damages) || []).map(({ type = "", value }) => ({ type, value }));
    },
    table: injuryTable,
  };
  for (;;) {
    const result = await resume(decide, host, answers);
    if (!rolling.length) return result;
    await Promise.all(rolling.splice(0));
  }
}

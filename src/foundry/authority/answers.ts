import { resume, type AskHost, type Host } from "../../rules/engine/questions.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { roll } from "../host/dice.ts";
import { askOthers } from "../host/hooks.ts";
import type { Actor5e } from "../host/documents.ts";
import { injuryTable } from "../read/injury-tables.ts";

/**
 * Runs a decision about an actor with the host's dice, hooks and tables. A character's dice land before it returns;
 * nobody is kept waiting for an NPC's.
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

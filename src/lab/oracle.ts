import { modifier } from "../rules/engine/creature.ts";
import type { RollTag } from "../rules/engine/modifiers.ts";
import type { AskHost, Question, Questions, Rolled, RollRequest } from "../rules/engine/questions.ts";
import type { Arena, Combatant } from "./combatant.ts";
import { resist } from "./defenses.ts";
import { diceOf } from "./dice.ts";
import type { Edge } from "./edge.ts";

type Test = Exclude<RollRequest, { type: "dice" }>;

function edgeOn(roller: Combatant, request: Test): Edge {
  const { creature, stance } = roller;
  const { type, ability } = request;
  if (!ability) return stance.edge("save", ["save", "save.death"], undefined, "", roller.fact("sparedExhaustion"));
  const skill = type === "check" ? request.skill : undefined;
  const proficiency = skill && creature.proficiencies.includes(skill) ? creature.proficiency : 0;
  const tags: RollTag[] = skill ? [type, `${type}.${ability}`, `skill.${skill}`] : [type, `${type}.${ability}`];
  return stance.edge(type, tags, { ability: modifier(creature, ability), proficiency });
}

function bonusOn({ fighter, creature }: Combatant, request: Test): number {
  if (!request.ability) return 0;
  if (request.type === "save") return fighter.saves[request.ability];
  return fighter.skills[request.skill ?? ""] ?? modifier(creature, request.ability);
}

function roll(arena: Arena, subject: Combatant, request: RollRequest): Rolled {
  if (request.type === "dice") return { total: diceOf(request.formula).roll(arena.random, 1), natural: 0 };
  const roller = (request.by && arena.members.get(request.by)) || subject;
  const { bonus, disadvantage, noAdvantage } = edgeOn(roller, request);
  const natural = arena.random.d20(!!request.advantage && !noAdvantage, disadvantage || !!request.disadvantage);
  return { total: natural + bonusOn(roller, request) + bonus + (request.bonus ?? 0), natural };
}

type Answers = {
  [Q in Question]: (arena: Arena, subject: Combatant, request: Questions[Q]["request"]) => Questions[Q]["answer"];
};

const ANSWERS: Answers = {
  roll,
  permit: () => true,
  table: ({ tables }, _, id) => tables[typeof id === "string" ? id : "generic"],
  resist: (_, { fighter, stance }, parts) =>
    parts.map(({ type, value }) => ({ type, value: resist(fighter, stance.resistances, type, value, []) })),
};

/** Answers a decision's questions at once, from the seeded dice. */
export const oracleFor =
  (arena: Arena, uuid: string): AskHost =>
  (question, request) =>
    ANSWERS[question](arena, arena.members.get(uuid)!, request);

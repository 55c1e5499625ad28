import { modifier } from "../engine/creature.ts";
import type { Oracle, Question, Questions, Rolled, RollRequest } from "../engine/oracle.ts";
import type { Arena, Combatant } from "./combatant.ts";
import { resist } from "./defenses.ts";
import { diceOf } from "./dice.ts";

function roll(arena: Arena, subject: Combatant, request: RollRequest): Rolled {
  if (request.type === "dice") return { total: diceOf(request.formula).roll(arena.random, 1), natural: 0 };
  const { fighter, creature, stance } = (request.by && arena.members.get(request.by)) || subject;
  const { type, ability } = request;
  const skill = type === "check" ? request.skill : undefined;
  const edge = stance.edge(type, ability ? [`${type}.${ability}`, `skill.${skill}`] : []);
  let base = 0;
  if (ability && type === "save") base = fighter.saves[ability];
  else if (ability) base = fighter.skills[skill ?? ""] ?? modifier(creature, ability);
  const natural = arena.random.d20(!!request.advantage, edge.disadvantage || !!request.disadvantage);
  return { total: natural + base + edge.bonus + (request.bonus ?? 0), natural };
}

type Answers = {
  [Q in Question]: (arena: Arena, subject: Combatant, request: Questions[Q]["request"]) => Questions[Q]["answer"];
};

const ANSWERS: Answers = {
  roll,
  permit: () => true,
  table: ({ tables }, _, id) => tables[id],
  resist: (_, { fighter, stance }, parts) =>
    parts.map(({ type, value }) => ({ type, value: resist(fighter, stance.resistances, type, value, []) })),
};

/** Answers a decision's questions at once, from the seeded dice. */
export const oracleFor =
  (arena: Arena, uuid: string): Oracle =>
  (question, request) =>
    ANSWERS[question](arena, arena.members.get(uuid)!, request);

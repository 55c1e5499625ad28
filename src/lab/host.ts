/** Answers at once, from seeded dice, the questions that the rules would put to Foundry at the table. */

import { modifier } from "../rules/engine/creature.ts";
import type { RollTag } from "../rules/engine/modifiers.ts";
import type { AskHost, Question, Questions, Rolled, RollRequest } from "../rules/engine/questions.ts";
import type { Subject } from "../rules/engine/subject.ts";
import type { CombatStats } from "./combat-stats.ts";
import { resist } from "./defenses.ts";
import { diceOf } from "./dice.ts";
import type { Random } from "./random.ts";
import type { RollEffects } from "./roll-effects.ts";
import type { Fighter, Scenario } from "./scenario.ts";

/** As much of a combatant as it takes to roll for it. */
interface Roller extends Pick<Subject, "creature" | "fact"> {
  fighter: Fighter;
  stats: CombatStats;
}

interface Surroundings extends Pick<Scenario, "tables"> {
  random: Random;
  members: ReadonlyMap<string, Roller>;
}

type Test = Exclude<RollRequest, { type: "dice" }>;

function effectsOnTest(roller: Roller, request: Test): RollEffects {
  const { creature, stats } = roller;
  const { type, ability } = request;
  if (!ability) return stats.effectsOn("save", ["save", "save.death"], undefined, "", roller.fact("sparedExhaustion"));
  const skill = type === "check" ? request.skill : undefined;
  const proficiency = skill && creature.proficiencies.includes(skill) ? creature.proficiency : 0;
  const tags: RollTag[] = skill ? [type, `${type}.${ability}`, `skill.${skill}`] : [type, `${type}.${ability}`];
  return stats.effectsOn(type, tags, { ability: modifier(creature, ability), proficiency });
}

function sheetBonus({ fighter, creature }: Roller, request: Test): number {
  if (!request.ability) return 0;
  if (request.type === "save") return fighter.saves[request.ability];
  return fighter.skills[request.skill ?? ""] ?? modifier(creature, request.ability);
}

function roll({ random, members }: Surroundings, subject: Roller, request: RollRequest): Rolled {
  if (request.type === "dice") return { total: diceOf(request.formula).roll(random, 1), natural: 0 };
  const roller = (request.by && members.get(request.by)) || subject;
  const { bonus, disadvantage, noAdvantage } = effectsOnTest(roller, request);
  const natural = random.d20(!!request.advantage && !noAdvantage, disadvantage || !!request.disadvantage);
  return { total: natural + sheetBonus(roller, request) + bonus + (request.bonus ?? 0), natural };
}

type Answers = {
  [Q in Question]: (arena: Surroundings, subject: Roller, request: Questions[Q]["request"]) => Questions[Q]["answer"];
};

const ANSWERS: Answers = {
  roll,
  permit: () => true,
  table: ({ tables }, _, id) => tables[typeof id === "string" ? id : "generic"],
  resist: (_, { fighter, stats }, parts) =>
    parts.map(({ type, value }) => ({ type, value: resist(fighter, stats.resistances, type, value, []) })),
};

/** The host of one combatant. That is passed as a function, because it needs its host before it exists. */
export const hostFor =
  (arena: Surroundings, subject: () => Roller): AskHost =>
  (question, request) =>
    ANSWERS[question](arena, subject(), request);

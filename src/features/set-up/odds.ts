/** Asks the lab how a fair fight would go for this world's party under each answer to a question. */

import { PLAN, healsFor, SIDE_LIMITS, type Fighter, type Outcome } from "../../lab/scenario.ts";
import type { Series } from "../../lab/series.ts";
import { Study } from "../../lab/study.ts";
import { typicalFoes } from "../../lab/typical-foes.ts";
import type { Settings } from "../../rules/engine/config.ts";
import { sum } from "../../rules/engine/lists.ts";
import { readFighter } from "../lab/read/fighter.ts";
import { likelyParty, readSetting } from "../lab/read/setting.ts";

/** Play stops when all odds are known to within this many percentage points. */
export const MARGIN = 1.5;

/** The party's characters, without any whose sheet is not yet ready for a fight. */
export const readParty = (): Fighter[] =>
  likelyParty()
    .map((actor) => readFighter(actor))
    .filter(({ creature, attacks }) => creature.baseMaxHp > 0 && attacks.length > 0)
    .slice(0, SIDE_LIMITS.party);

/** A study of single fights, with a column for each of these settings. The rest is as the lab's form has it at first. */
export async function studyOf(party: Fighter[], settings: Settings[]): Promise<Study> {
  const defaults = { margin: MARGIN, restDays: PLAN.restDays.default, seed: PLAN.seed.default };
  const plan = { ...defaults, length: 1, care: "full", tactics: "spread", heals: healsFor(party) } as const;
  return new Study({ party, monsters: typicalFoes(party), plan, settings, ...(await readSetting()) }, [1]);
}

const perCharacter = (outcome: Outcome) => (series: Series) =>
  sum(series.characters, ({ outcomes }) => outcomes[outcome] ?? 0) / series.characters.length / series.trials;

/** The odds that are shown beside each answer, from 0 to 1. */
export const ODDS = {
  wound: perCharacter("wound"),
  injury: perCharacter("injury"),
  serious: perCharacter("serious"),
  death: perCharacter("death"),
  defeat: ({ defeats, trials }: Series) => defeats / trials,
};

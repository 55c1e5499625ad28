/** Plays trials. A trial is a number of fights in a row, and the recovery from the last of them. */

import { resolveConfig, type Settings } from "../rules/engine/config.ts";
import type { Rule } from "../rules/engine/rule.ts";
import { DAY } from "../rules/engine/units.ts";
import { FAMILIES } from "../rules/registry.ts";
import { medicOf, mendGear, rescue, treat } from "./care.ts";
import { Combatant, type Arena } from "./combatant.ts";
import { Fight } from "./fight.ts";
import { observerOf } from "./observer.ts";
import { count, deathInjuriesOf, injuriesOf, noCounts, type Counts } from "./outcomes.ts";
import { Random } from "./random.ts";
import { needsFollowUp, passDays, restAfterFight } from "./recovery.ts";
import { checkSides, FOLLOW_UP_DAYS, type Scenario } from "./scenario.ts";

export interface Series {
  trials: number;
  fights: number;
  rounds: number;
  /** Fights that were broken off undecided. */
  stalled: number;
  /** Trials in which the whole party was down at least once. */
  defeats: number;
  /** In the party's order. */
  characters: Counts[];
}

/** For each set of rules. */
export type Report = { fight: Series; campaign: Series }[];

/** The lab has no map, no riders and no downtime, so it plays only the rules of the body and its gear. */
const MODELLED: readonly Rule[] = (["wounds", "vitality", "medicine", "gear", "general"] as const)
  .flatMap((family) => FAMILIES[family])
  .filter(({ page }) => !page);

/** `loadRules` must have settled. */
export class Simulation {
  readonly series: Series;
  readonly #arena: Arena;
  readonly #party: Combatant[];
  readonly #monsters: Combatant[];
  readonly #length: number;

  constructor(scenario: Scenario, settings: Settings, length: number, rules = MODELLED) {
    checkSides(scenario);
    const { plan, tables, legacy, party, monsters } = scenario;
    const members: Arena["members"] = new Map();
    const automatic = { ...settings, options: { ...settings.options, mode: "auto" } };
    const config = resolveConfig([...rules, observerOf(members)], automatic);
    this.#arena = { plan, tables, legacy, config, random: new Random(), members };
    this.#party = party.map((fighter) => new Combatant(fighter, this.#arena));
    this.#monsters = monsters.map((fighter) => new Combatant(fighter, this.#arena));
    this.#length = length;
    this.series = { trials: 0, fights: 0, rounds: 0, stalled: 0, defeats: 0, characters: party.map(noCounts) };
  }

  play(trials: number): Series {
    for (let i = 0; i < trials; i++) this.#trial();
    return this.series;
  }

  /** The dead are replaced by their like, so that the others do not fight short-handed. Only the first life counts. */
  #trial(): void {
    const { series } = this;
    const { plan, random } = this.#arena;
    const party = this.#party;
    random.start(plan.seed, series.trials++);
    for (const character of party) character.renew();
    const fates = party.map(({ fate }) => fate);
    let defeated = false;
    for (let i = 0; i < this.#length; i++) {
      for (const each of this.#arena.members.values()) {
        each.world.now = i * plan.restDays * DAY;
        if (each.creature.npc || each.dead) each.renew();
      }
      const fight = new Fight(`c${i}`, party, this.#monsters, plan.heals);
      const result = fight.play();
      series.fights++;
      series.rounds += fight.rounds;
      series.stalled += Number(result === "stalled");
      defeated ||= result === "lost";
      rescue(party, result !== "lost");
      for (const character of party) this.#recover(character, i === this.#length - 1);
    }
    series.defeats += Number(defeated);
    fates.forEach((fate, i) => count(series.characters[i]!, fate));
  }

  #recover(character: Combatant, isLast: boolean): void {
    const { restDays, care } = this.#arena.plan;
    if (deathInjuriesOf(character).length) character.fate.mark("injury");
    if (!character.dead && (!isLast || needsFollowUp(character))) {
      const helper = medicOf(this.#party) ?? character;
      const stay = { helper, days: isLast ? FOLLOW_UP_DAYS : restDays, fightsAgain: !isLast };
      treat(character, helper);
      restAfterFight(character, stay);
      passDays(character, stay);
      if (!isLast && restDays && care === "full") mendGear(character);
    }
    if (character.dead) character.fate.mark("death");
    else if (injuriesOf(character).some(({ permanent }) => permanent)) character.fate.mark("permanent");
  }
}

/** How many fights pass between reports of progress. */
const BATCH = 200;

/** Plays all that a scenario asks for, and tells `progress` the share that is done. */
export function simulate(scenario: Scenario, progress: (share: number) => void = () => {}): Report {
  const { trials, campaigns, length } = scenario.plan;
  const total = scenario.settings.length * (trials + campaigns * length);
  let done = 0;
  function play(settings: Settings, wanted: number, fights: number): Series {
    const simulation = new Simulation(scenario, settings, fights);
    for (let left = wanted; left > 0;) {
      const batch = Math.min(left, Math.ceil(BATCH / fights));
      simulation.play(batch);
      left -= batch;
      progress((done += batch * fights) / total);
    }
    return simulation.series;
  }
  return scenario.settings.map((settings) => ({
    fight: play(settings, trials, 1),
    campaign: play(settings, campaigns, length),
  }));
}

/** Plays trials. A trial is a number of fights in a row, and the recovery from the last of them. */

import { resolveConfig, type Settings } from "../rules/engine/config.ts";
import type { Rule } from "../rules/engine/rule.ts";
import { DAY } from "../rules/engine/units.ts";
import { FAMILIES } from "../rules/registry.ts";
import { medicOf, mendGear, rescue, treat } from "./care.ts";
import { Combatant, type Arena } from "./combatant.ts";
import { Fight } from "./fight.ts";
import { observerOf } from "./observer.ts";
import { deathInjuriesOf, injuriesOf } from "./outcomes.ts";
import { Random } from "./random.ts";
import { needsFollowUp, passDays, restAfterFight } from "./recovery.ts";
import { beginStays } from "./regimes.ts";
import { checkSides, FOLLOW_UP_DAYS, type Scenario } from "./scenario.ts";
import { addCounts, emptySeries, type Series } from "./series.ts";
import type { Batch } from "./study.ts";

/** The lab has no map, roll dialogs or downtime activities, so it plays only the rules of the body and its gear. */
export const MODELLED: readonly Rule[] = (["wounds", "vitality", "medicine", "gear", "general"] as const)
  .flatMap((family): Rule[] => FAMILIES[family])
  .filter(({ display }) => !display.page);

/** Trials of one `length`, in fights, under one set of rules. */
export class Simulation {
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
  }

  /** Plays this many trials, beginning with the one numbered `first`. A trial's number and the seed fix its dice. */
  play(trials: number, first = 0): Series {
    const series = emptySeries(this.#party.length);
    for (let number = first; number < first + trials; number++) this.#playTrial(number, series);
    return series;
  }

  /** A dead character is replaced by a copy, so that the others do not fight short-handed. The copy is not counted. */
  #playTrial(number: number, series: Series): void {
    const { plan, random } = this.#arena;
    const party = this.#party;
    random.start(plan.seed, number);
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
      this.#recover(i === this.#length - 1);
    }
    series.defeats += Number(defeated);
    series.deaths += Number(fates.some(({ outcomes }) => outcomes.death));
    series.maimings += Number(fates.some(({ outcomes }) => outcomes.limb));
    series.trials++;
    series.characters.forEach((counts, i) => fates[i] && addCounts(counts, fates[i]));
  }

  #recover(isLast: boolean): void {
    const { restDays, care } = this.#arena.plan;
    const party = this.#party;
    const [medic, days] = [medicOf(party), isLast ? FOLLOW_UP_DAYS : restDays];
    const downtimeOf = (character: Combatant) => ({ helper: medic ?? character, days, fightsAgain: !isLast });
    for (const character of party) if (deathInjuriesOf(character).length) character.fate.mark("injury");
    const recovering = party.filter((character) => !character.dead && (!isLast || needsFollowUp(character)));
    for (const character of recovering) {
      treat(character, medic ?? character);
      restAfterFight(character, downtimeOf(character));
    }
    beginStays(recovering, medic, days);
    for (const character of recovering) {
      passDays(character, downtimeOf(character));
      if (!isLast && restDays && care === "full") mendGear(character);
    }
    for (const character of party) {
      if (character.dead) character.fate.mark("death");
      else if (injuriesOf(character).some(({ permanent }) => permanent)) character.fate.mark("permanent");
    }
  }
}

/** Returns a function that plays any batch of a scenario's `Study`. */
export function batchPlayer(scenario: Scenario): (batch: Batch) => Series {
  const simulations: Simulation[] = [];
  return ({ column, rules, length, first, trials }) => {
    const settings = scenario.settings[rules];
    if (!settings) throw new Error(`The scenario has no set of rules numbered ${rules}.`);
    return (simulations[column] ??= new Simulation(scenario, settings, length)).play(trials, first);
  };
}

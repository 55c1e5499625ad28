/** Plays one fight, turn by turn, until a side has nobody conscious. */

import type { Moment } from "../rules/engine/creature.ts";
import { turnKey } from "../rules/engine/turns.ts";
import type { Turn } from "./attacks.ts";
import type { Combatant } from "./combatant.ts";
import { diceOf } from "./dice.ts";
import { owesDeathSave, rollDeathSave } from "./dying.ts";
import { regainFooting } from "./footing.ts";
import { HEALING_SPELLS, HEALING_WORD, ROUND_LIMIT } from "./scenario.ts";
import { recharge, takeAction } from "./tactics.ts";

const isUp = (combatant: Combatant) => combatant.fighting;

/** A monster has no more turns once it is knocked out, and a character only when dead. */
const isInPlay = (combatant: Combatant) => (combatant.creature.npc ? combatant.fighting : !combatant.dead);

function rollInitiative({ arena, fighter, stats }: Combatant): number {
  const { bonus, disadvantage } = stats.initiative;
  return arena.random.d20(false, disadvantage) + fighter.initiative + bonus;
}

interface Place {
  combatant: Combatant;
  initiative: number;
  /** The same object as the creature's own `moment`. */
  moment: Moment;
}

export class Fight {
  rounds = 0;
  readonly #id: string;
  readonly #party: Combatant[];
  readonly #monsters: Combatant[];
  /** The healing spells that the party has left. */
  #heals: number;

  constructor(id: string, party: Combatant[], monsters: Combatant[], heals: number) {
    this.#id = id;
    this.#party = party;
    this.#monsters = monsters;
    this.#heals = heals;
  }

  play(): "won" | "lost" | "stalled" {
    const order = this.#rollOrder();
    while (this.#isUndecided() && this.rounds < ROUND_LIMIT) {
      this.rounds++;
      for (const place of order) if (isInPlay(place.combatant) && this.#isUndecided()) this.#takeTurn(place);
    }
    const result = this.#isUndecided() ? "stalled" : this.#party.some(isUp) ? "won" : "lost";
    for (const character of this.#party) {
      character.creature.moment = null;
      character.tell("combatEnd", {});
      if (!character.dead) regainFooting(character);
    }
    return result;
  }

  #isUndecided(): boolean {
    return this.#party.some(isUp) && this.#monsters.some(isUp);
  }

  /** Ties go to the party. */
  #rollOrder(): Place[] {
    const places = this.#party.concat(this.#monsters).map((combatant) => {
      const moment = (combatant.creature.moment = { combat: this.#id, phase: 1 });
      return { combatant, initiative: rollInitiative(combatant), moment };
    });
    return places.sort((a, b) => b.initiative - a.initiative);
  }

  #takeTurn({ combatant: mover, moment }: Place): void {
    const { npc, uuid } = mover.creature;
    const allies = npc ? this.#monsters : this.#party;
    const canSneak = allies.some((ally) => ally !== mover && ally.fighting);
    const turn: Turn = { key: turnKey(this.#id, this.rounds, uuid), mover, struck: [], canSneak };
    moment.phase = 2 * this.rounds;
    mover.tell("turnStart", {});
    if (!npc && owesDeathSave(mover)) rollDeathSave(mover);
    recharge(mover);
    const { vitals } = mover.creature;
    const before = vitals.hp + vitals.tempHp;
    if (mover.canAct) {
      regainFooting(mover);
      if (!npc && mover.standing) this.#healFallen(mover);
      takeAction(turn, npc ? this.#party : this.#monsters);
    }
    moment.phase++;
    if (vitals.hp + vitals.tempHp < before) turn.struck.push(mover);
    for (const victim of turn.struck) if (isInPlay(victim)) victim.runAgenda();
    mover.tell("turnEnd", {});
  }

  /** Casts a healing spell on a fallen character. It counts as cast by the first character who knows one. */
  #healFallen(mover: Combatant): void {
    const fallen = this.#heals > 0 && this.#party.find((each) => !each.standing && !each.dead);
    if (!fallen) return;
    this.#heals--;
    const knows = ({ creature }: Combatant) => creature.spells.some((id) => HEALING_SPELLS.includes(id));
    const healer = (this.#party.find(knows) ?? mover).creature.uuid;
    const amount = diceOf(HEALING_WORD).roll(fallen.arena.random, 1);
    fallen.heal({ amount, magical: true, spell: { identifier: "healing-word", level: 1 }, healer });
  }
}

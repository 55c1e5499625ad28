import { turnKey } from "../engine/turns.ts";
import type { Turn } from "./attacks.ts";
import type { Combatant } from "./combatant.ts";
import { diceOf } from "./dice.ts";
import { isDying, rollDeathSave } from "./dying.ts";
import { HEALING_WORD, ROUND_LIMIT } from "./scenario.ts";
import { recharge, takeAction } from "./tactics.ts";

const isUp = (combatant: Combatant) => combatant.standing;

/** A monster is out of the fight at 0 hit points, and a character only when dead. */
const isInPlay = (combatant: Combatant) => (combatant.creature.npc ? combatant.standing : !combatant.dead);

/** One fight, played until a side has nobody standing. */
export class Fight {
  rounds = 0;
  readonly #id: string;
  readonly #party: Combatant[];
  readonly #monsters: Combatant[];
  #heals: number;

  constructor(id: string, party: Combatant[], monsters: Combatant[]) {
    this.#id = id;
    this.#party = party;
    this.#monsters = monsters;
    this.#heals = party[0]!.arena.plan.heals;
  }

  play(): "won" | "lost" | "stalled" {
    const order = this.#rollInitiative();
    while (this.#isOpen() && this.rounds < ROUND_LIMIT) {
      this.rounds++;
      for (const mover of order) if (isInPlay(mover) && this.#isOpen()) this.#takeTurn(mover);
    }
    const result = this.#isOpen() ? "stalled" : this.#party.some(isUp) ? "won" : "lost";
    for (const character of this.#party) {
      character.creature.moment = null;
      character.tell("combatEnd", {});
    }
    return result;
  }

  #isOpen(): boolean {
    return this.#party.some(isUp) && this.#monsters.some(isUp);
  }

  /** Ties go to the party. */
  #rollInitiative(): Combatant[] {
    const all = this.#party.concat(this.#monsters);
    for (const each of all) {
      each.initiative = each.arena.random.die(20) + each.fighter.initiative;
      each.creature.moment = { combat: this.#id, phase: 1 };
    }
    return all.sort((a, b) => b.initiative - a.initiative);
  }

  #takeTurn(mover: Combatant): void {
    const { npc, uuid, moment } = mover.creature;
    const allies = npc ? this.#monsters : this.#party;
    const canSneak = allies.some((ally) => ally !== mover && ally.standing);
    const turn: Turn = { key: turnKey(this.#id, this.rounds, uuid), mover, struck: [], canSneak };
    moment!.phase = 2 * this.rounds;
    mover.tell("turnStart", {});
    if (!npc && !mover.standing) mover.fate.mark("down");
    if (!npc && isDying(mover)) rollDeathSave(mover);
    recharge(mover);
    const { vitals } = mover.creature;
    const before = vitals.hp + vitals.tempHp;
    if (mover.standing && mover.stance.canAct) {
      if (!npc) this.#healFallen();
      takeAction(turn, npc ? this.#party : this.#monsters);
    }
    moment!.phase++;
    if (vitals.hp + vitals.tempHp < before) turn.struck.push(mover);
    for (const victim of turn.struck) {
      if (isInPlay(victim)) victim.runAgenda();
      if (!victim.standing) victim.fate.mark("down");
    }
    mover.tell("turnEnd", {});
    if (!mover.standing) mover.fate.mark("down");
  }

  #healFallen(): void {
    const fallen = this.#heals > 0 && this.#party.find((each) => !each.standing && !each.dead);
    if (!fallen) return;
    this.#heals--;
    const amount = diceOf(HEALING_WORD).roll(fallen.arena.random, 1);
    fallen.heal({ amount, magical: true, spell: { identifier: "healing-word", level: 1 } });
  }
}

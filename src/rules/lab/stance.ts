/** What a creature's conditions come to in a fight. It goes by their modifiers alone, and knows no rule by name. */

import type { Creature } from "../engine/creature.ts";
import { byId, sum } from "../engine/lists.ts";
import { modifiersFor, totalOf, type Condition, type RollTag } from "../engine/modifiers.ts";
import { diceOf, type Dice } from "./dice.ts";
import type { Attack, Fighter } from "./scenario.ts";

/** What the system's statuses do. */
const HELPLESS = ["stunned", "paralyzed", "petrified", "unconscious"];
const IDLE = [...HELPLESS, "incapacitated"];
const EXPOSED = [...HELPLESS, "blinded", "restrained", "prone"];
const CLUMSY = ["blinded", "poisoned", "frightened", "restrained", "prone"];

/** The armor class against which attacks are ranked. */
const TYPICAL_AC = 15;

export interface Edge {
  bonus: number;
  disadvantage: boolean;
  /** A percentage. */
  failure: number;
}

/** An attack as its user can make it now. */
export interface Move extends Edge {
  attack: Attack;
  damage: { dice: Dice; type: string }[];
  damageBonus: number;
  /** Roughly the damage that a turn of it deals. */
  worth: number;
}

/** The armor class that has gone with what the creature no longer wears. */
export const armorLost = ({ worn }: Fighter, { gear }: Creature): number =>
  sum(worn, ({ id, ac }) => (byId(gear, id)?.equipped ? 0 : ac));

export class Stance {
  readonly ac: number;
  readonly canAct: boolean;
  /** It fails Strength and Dexterity saves. */
  readonly helpless: boolean;
  /** Attacks on it have advantage. */
  readonly exposed: boolean;
  readonly resistances: string[] = [];
  readonly conditions: Condition[];
  readonly #statuses: string[];
  readonly #fighter: Fighter;
  readonly #exhaustion: number;
  readonly #legacy: boolean;
  #moves: Move[] | undefined;

  constructor(fighter: Fighter, creature: Creature, conditions: Condition[], legacy: boolean) {
    const statuses = [...creature.statuses];
    for (const { modifiers } of conditions) {
      for (const modifier of modifiers) {
        if (modifier.kind === "status") statuses.push(modifier.id);
        if (modifier.kind === "resistance") this.resistances.push(modifier.type);
      }
    }
    this.#statuses = statuses.filter((id) => !fighter.statusImmunities.includes(id));
    this.#fighter = fighter;
    this.#exhaustion = creature.vitals.exhaustion;
    this.#legacy = legacy;
    this.conditions = conditions;
    this.ac = fighter.ac + totalOf(conditions, "ac") - armorLost(fighter, creature);
    this.canAct = !this.#has(IDLE);
    this.helpless = this.#has(HELPLESS);
    this.exposed = this.#has(EXPOSED);
  }

  /** Best first. */
  get moves(): Move[] {
    return (this.#moves ??= this.#fighter.attacks
      .map((attack) => this.#move(attack))
      .filter(({ failure }) => failure < 100)
      .sort((a, b) => b.worth - a.worth));
  }

  /** What touches a d20 roll with these tags. */
  edge(kind: "attack" | "save" | "check", tags: RollTag[], gear?: string): Edge {
    const tired = this.#legacy && this.#exhaustion >= (kind === "check" ? 1 : 3);
    const hampered = kind === "attack" ? this.#has(CLUMSY) : kind === "check" && this.#statuses.includes("poisoned");
    const edge = { bonus: this.#legacy ? 0 : -2 * this.#exhaustion, disadvantage: tired || hampered, failure: 0 };
    if (!this.conditions.length) return edge;
    for (const { modifier } of modifiersFor(this.conditions, tags, gear)) {
      if (modifier.kind === "bonus") edge.bonus += modifier.value;
      if (modifier.kind === "disadvantage") edge.disadvantage = true;
      if (modifier.kind === "failure") edge.failure = Math.max(edge.failure, modifier.chance);
    }
    return edge;
  }

  #has(statuses: string[]): boolean {
    return this.#statuses.some((id) => statuses.includes(id));
  }

  #move(attack: Attack): Move {
    const { bonus, disadvantage, failure } = this.edge("attack", attack.tags, attack.gear);
    const onDamage = attack.save ? [] : modifiersFor(this.conditions, ["damage"], attack.gear);
    const blunt = onDamage.some(({ modifier }) => modifier.kind === "modifierOnly");
    const parts = blunt
      ? [{ formula: `${Math.max(0, attack.modifier)}`, type: attack.damage[0]!.type }]
      : attack.damage;
    const damage = parts.map(({ formula, type }) => ({ dice: diceOf(formula), type }));
    const damageBonus = blunt ? 0 : sum(onDamage, ({ modifier }) => (modifier.kind === "bonus" ? modifier.value : 0));

    const toHit = Math.min(0.95, Math.max(0.05, (21 + attack.bonus + bonus - TYPICAL_AC) / 20));
    const lands = attack.save ? (1 + attack.save.share) / 2 : disadvantage ? toHit ** 2 : toHit;
    const times = attack.repeats ? this.#fighter.attacksPerTurn : attack.targets;
    const mean = times * (sum(damage, ({ dice }) => dice.mean) + damageBonus) + diceOf(attack.sneak ?? "0").mean;
    return { attack, bonus, disadvantage, failure, damage, damageBonus, worth: mean * lands * (1 - failure / 100) };
  }
}

/** What a creature's conditions come to in a fight. It goes by their modifiers alone, and knows no rule by name. */

import { totalOf, type ModifierGroup, type RollTag } from "../rules/engine/modifiers.ts";
import type { Combatant } from "./combatant.ts";
import { edgeOf, type Edge, type Shares } from "./edge.ts";
import { movesOf, type Move } from "./moves.ts";
import type { Fighter } from "./scenario.ts";

/** What the system's statuses do. */
const HELPLESS = ["stunned", "paralyzed", "petrified", "unconscious"];
const IDLE = [...HELPLESS, "incapacitated"];
const EXPOSED = [...HELPLESS, "blinded", "restrained", "prone"];
const CLUMSY = ["blinded", "poisoned", "frightened", "restrained", "prone"];

/** The level of exhaustion that gives disadvantage under the 2014 rules. */
const TIRED_AT = { check: 1, attack: 3, save: 3 };

export class Stance {
  readonly fighter: Fighter;
  readonly conditions: ModifierGroup[];
  readonly ac: number;
  readonly canAct: boolean;
  /** Some condition limits its action or puts a price on it. */
  readonly watched: boolean = false;
  /** It fails Strength and Dexterity saves. */
  readonly helpless: boolean;
  /** Attacks on it have advantage. */
  readonly exposed: boolean;
  readonly resistances: string[] = [];
  readonly #statuses: string[];
  /** What it was worked out from, besides the conditions. */
  readonly #from: { statuses: string[]; exhaustion: number; armorLost: number };
  /** What the system's own exhaustion does. */
  readonly #fatigue: { penalty: number; legacyLevel: number };
  #moves: Move[] | undefined;

  constructor(combatant: Combatant, armorLost: number) {
    const { fighter, creature, arena } = combatant;
    const { exhaustion } = creature.vitals;
    const conditions = combatant.modifierGroups();
    const statuses = [...creature.statuses];
    for (const { modifiers } of conditions) {
      for (const modifier of modifiers) {
        if (modifier.kind === "status") statuses.push(modifier.id);
        else if (modifier.kind === "resistance") this.resistances.push(modifier.type);
        else if ("acts" in modifier) this.watched ||= modifier.acts.includes("action");
      }
    }
    this.#statuses = statuses.filter((id) => !fighter.statusImmunities.includes(id));
    this.#from = { statuses: creature.statuses, exhaustion, armorLost };
    this.#fatigue = {
      penalty: exhaustion * creature.exhaustionPenalty,
      legacyLevel: arena.legacy && !arena.config.system.exhaustionLevels ? exhaustion : 0,
    };
    this.fighter = fighter;
    this.conditions = conditions;
    this.ac = fighter.ac + totalOf(conditions, "ac") - armorLost;
    this.canAct = !this.#has(IDLE) && edgeOf(conditions, ["act.action"]).failure < 100;
    this.helpless = this.#has(HELPLESS);
    this.exposed = this.#has(EXPOSED) || edgeOf(conditions, ["attack"]).exposes;
  }

  /** Best first. */
  get moves(): Move[] {
    return (this.#moves ??= movesOf(this));
  }

  /** Whether it still tells how the creature stands. */
  fits(combatant: Combatant, armorLost: number): boolean {
    const { statuses, vitals } = combatant.creature;
    const from = this.#from;
    return (
      combatant.modifierGroups() === this.conditions &&
      vitals.exhaustion === from.exhaustion &&
      armorLost === from.armorLost &&
      statuses.length === from.statuses.length &&
      statuses.every((id) => from.statuses.includes(id))
    );
  }

  /** What touches a d20 roll with these tags. `spared` are levels of exhaustion that give it no disadvantage. */
  edge(kind: keyof typeof TIRED_AT, tags: RollTag[], shares?: Shares, gear?: string, spared = 0): Edge {
    const edge = edgeOf(this.conditions, tags, shares, gear);
    const hampered = kind === "attack" ? this.#has(CLUMSY) : kind === "check" && this.#statuses.includes("poisoned");
    edge.bonus -= this.#fatigue.penalty;
    edge.disadvantage ||= hampered || this.#fatigue.legacyLevel - spared >= TIRED_AT[kind];
    return edge;
  }

  #has(statuses: string[]): boolean {
    return this.#statuses.some((id) => statuses.includes(id));
  }
}

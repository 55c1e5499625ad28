/** What a creature's modifiers, statuses and exhaustion come to in a fight. No rule is known here by name. */

import { cantripTier, casterLevelUnder, highestSlot } from "../rules/core/casting.ts";
import { modifier, type Creature } from "../rules/engine/creature.ts";
import { byId, clamp, sum } from "../rules/engine/lists.ts";
import { totalOf, type ModifierGroup, type RollTag } from "../rules/engine/modifiers.ts";
import { diceOf, type Dice } from "./dice.ts";
import { effectsOn, type BonusParts, type RollEffects } from "./roll-effects.ts";
import type { Attack, Fighter } from "./scenario.ts";

/** dnd5e's conditions, by what they do to a creature in a fight. */
const HELPLESS = ["stunned", "paralyzed", "petrified", "unconscious"];
const CANNOT_ACT = [...HELPLESS, "incapacitated"];
const EASY_TO_HIT = [...HELPLESS, "blinded", "restrained"];
const CANNOT_MOVE = ["grappled", "restrained"];
const ATTACKS_POORLY = ["blinded", "poisoned", "frightened", "restrained", "prone"];

/** The level of exhaustion that gives disadvantage on each kind of roll under the 2014 rules. */
export const LEGACY_DISADVANTAGE_AT = { check: 1, attack: 3, save: 3 };

/** The armor class against which attacks are ranked. */
const TYPICAL_AC = 15;

/** An attack as the creature's modifiers leave it. */
export interface Move {
  attack: Attack;
  effects: RollEffects;
  damage: { dice: Dice; type: string }[];
  damageBonus: number;
  /** Roughly the damage that a whole turn of this attack deals. */
  worth: number;
}

/** A snapshot. Its owner makes another when `isCurrent` says that this one no longer holds. */
export class CombatStats {
  readonly groups: ModifierGroup[];
  readonly ac: number;
  readonly canAct: boolean;
  /** Whether some modifier limits the creature's action or puts a price on it. */
  readonly actionIsWatched: boolean = false;
  /** Whether it fails Strength and Dexterity saves without a roll. */
  readonly helpless: boolean;
  /** Whether attacks on it have advantage. */
  readonly easyToHit: boolean;
  /** Whether it lies prone, so that melee attacks on it have advantage and ranged ones disadvantage. */
  readonly prone: boolean;
  /** Whether it has any speed to stand up with. */
  readonly canMove: boolean;
  /** The damage types that rules make it resist. */
  readonly resistances: string[] = [];
  readonly #fighter: Fighter;
  /** The statuses on its sheet and those that modifiers give, less those that it is immune to. */
  readonly #statuses: string[];
  readonly #ownStatuses: string[];
  readonly #exhaustion: number;
  readonly #armorLost: number;
  readonly #exhaustionPenalty: number;
  readonly #legacyExhaustion: boolean;
  #moves: Move[] | undefined;
  #initiative: RollEffects | undefined;

  /** `legacyExhaustion` says whether the 2014 exhaustion track is in force. */
  constructor(
    fighter: Fighter,
    creature: Creature,
    groups: ModifierGroup[],
    armorLost: number,
    legacyExhaustion: boolean,
  ) {
    const statuses = [...creature.statuses];
    for (const { modifiers } of groups) {
      for (const each of modifiers) {
        if (each.kind === "status") statuses.push(each.id);
        else if (each.kind === "resistance") this.resistances.push(each.type);
        else if ("acts" in each) this.actionIsWatched ||= each.acts.includes("action");
      }
    }
    this.#fighter = fighter;
    this.#statuses = statuses.filter((id) => !fighter.statusImmunities.includes(id));
    this.#ownStatuses = creature.statuses;
    this.#exhaustion = creature.vitals.exhaustion;
    this.#armorLost = armorLost;
    this.#exhaustionPenalty = this.#exhaustion * creature.exhaustionPenalty;
    this.#legacyExhaustion = legacyExhaustion;
    this.groups = groups;
    this.ac = fighter.ac + totalOf(groups, "ac") - armorLost;
    this.canAct = !this.#hasAny(CANNOT_ACT) && effectsOn(groups, ["act.action"]).failure < 100;
    this.helpless = this.#hasAny(HELPLESS);
    this.prone = this.#statuses.includes("prone");
    this.canMove = !this.#hasAny(CANNOT_MOVE);
    this.easyToHit = this.#hasAny(EASY_TO_HIT) || effectsOn(groups, ["attack"]).exposes;
  }

  isCurrent({ statuses, vitals }: Creature, groups: ModifierGroup[], armorLost: number): boolean {
    return (
      groups === this.groups &&
      vitals.exhaustion === this.#exhaustion &&
      armorLost === this.#armorLost &&
      statuses.length === this.#ownStatuses.length &&
      statuses.every((id) => this.#ownStatuses.includes(id))
    );
  }

  /** The attacks that it can make, best first. */
  get moves(): Move[] {
    return (this.#moves ??= this.#rankMoves());
  }

  get initiative(): RollEffects {
    return (this.#initiative ??= this.effectsOn("check", ["check", "check.dex"], {
      ability: modifier(this.#fighter.creature, "dex"),
      proficiency: 0,
    }));
  }

  /** All that touches a d20 roll with these tags. `spared` levels of exhaustion give it no disadvantage. */
  effectsOn(
    kind: keyof typeof LEGACY_DISADVANTAGE_AT,
    tags: RollTag[],
    parts?: BonusParts,
    gear?: string,
    spared = 0,
  ): RollEffects {
    const effects = effectsOn(this.groups, tags, parts, gear);
    effects.bonus -= this.#exhaustionPenalty;
    effects.disadvantage ||=
      (kind === "attack" ? this.#hasAny(ATTACKS_POORLY) : kind === "check" && this.#statuses.includes("poisoned")) ||
      (this.#legacyExhaustion && this.#exhaustion - spared >= LEGACY_DISADVANTAGE_AT[kind]);
    return effects;
  }

  #hasAny(statuses: string[]): boolean {
    return this.#statuses.some((id) => statuses.includes(id));
  }

  /** A lowered caster level weakens cantrips, and bars the highest slots. */
  #rankMoves(): Move[] {
    const { attacks, creature } = this.#fighter;
    const level = totalOf(this.groups, "casterLevel") ? casterLevelUnder(creature, this.groups) : Infinity;
    return attacks
      .filter(({ limit }) => (byId(creature.slots, limit?.pool)?.level ?? 0) <= highestSlot(level))
      .map((attack) => this.#moveFor(attack, attack.weaker?.[cantripTier(level)] ?? attack.damage))
      .filter(({ effects }) => effects.failure < 100)
      .sort((a, b) => b.worth - a.worth);
  }

  #moveFor(attack: Attack, fullDamage: Attack["damage"]): Move {
    const { gear, save, shares, damageShare = 0 } = attack;
    const effects = this.effectsOn("attack", attack.tags, shares, gear);
    const onDamage = effectsOn(this.groups, ["damage"], { ability: damageShare, proficiency: 0 }, save ? "" : gear);
    const abilityAlone = onDamage.noAbility ? 0 : Math.max(0, attack.modifier);
    const parts = onDamage.modifierOnly
      ? fullDamage.slice(0, 1).map(({ type }) => ({ formula: `${abilityAlone}`, type }))
      : fullDamage;
    const damage = parts.map(({ formula, type }) => ({ dice: diceOf(formula), type }));
    const damageBonus = onDamage.modifierOnly ? 0 : onDamage.bonus;

    const toHit = clamp((21 + attack.bonus + effects.bonus - TYPICAL_AC) / 20, 0.05, 0.95);
    const lands = save ? (1 + save.share) / 2 : effects.disadvantage ? toHit ** 2 : toHit;
    const times = attack.repeats ? this.#fighter.attacksPerTurn : attack.targets;
    const mean = times * (sum(damage, ({ dice }) => dice.mean) + damageBonus) + diceOf(attack.sneak ?? "0").mean;
    return { attack, effects, damage, damageBonus, worth: mean * lands * (1 - effects.failure / 100) };
  }
}

/** One creature through many fights. It does dnd5e's bookkeeping around the decision that the rules run in. */

import type { Config } from "../rules/engine/config.ts";
import { isDead, isStanding, setStatus } from "../rules/engine/creature.ts";
import type { Events, EventType, Healing } from "../rules/engine/events.ts";
import { journalSlice } from "../rules/engine/journal.ts";
import { clamp } from "../rules/engine/lists.ts";
import type { Rule } from "../rules/engine/rule.ts";
import type { World } from "../rules/engine/subject.ts";
import { CombatStats } from "./combat-stats.ts";
import { armorTakenOff } from "./defenses.ts";
import { wieldedBy } from "./wielded.ts";
import { freshCreature, freshParts, type FreshParts } from "./fresh.ts";
import { hostFor } from "./host.ts";
import { LastingDecision } from "./lasting-decision.ts";
import { Fate } from "./outcomes.ts";
import type { Random } from "./random.ts";
import type { Fighter, Scenario } from "./scenario.ts";

/**
 * Readings look at the map and the sheet. The rules that the lab plays ask which weapon is in hand, what a save adds, and
 * which items that cure are worn, of which the lab has none.
 */
function readerFor(members: Arena["members"]): World["read"] {
  return (uuid, name) => {
    const member = members.get(uuid);
    if (name === "wearing") return [] as never;
    if (name === "saves" && member) return member.fighter.saves as never;
    if (name !== "wielded" || !member) throw new Error(`The lab has no reading "${name}".`);
    return wieldedBy(member) as never;
  };
}

/** What all the combatants of one simulation share. */
export interface Arena extends Pick<Scenario, "plan" | "tables" | "legacy"> {
  config: Config;
  random: Random;
  /** Every combatant, by its UUID. */
  members: Map<string, Combatant>;
}

/**
 * Convalescence counts days, so nothing of its own falls due in a fight. It also follows injuries and losses alone,
 * and a step that notes nothing changes none of those.
 */
const actsAtOnce = ({ id }: Rule) => id !== "convalescence";

/** Empties a list. Unlike setting its length to 0, this keeps the memory that it has, which is faster. */
function empty(list: unknown[]): void {
  while (list.length) list.pop();
}

export class Combatant extends LastingDecision {
  readonly fighter: Fighter;
  readonly arena: Arena;
  /** The spell slots and other limited uses that it has spent and not yet recovered, by pool. */
  readonly spent = new Map<string, number>();
  fate = new Fate();
  /** Whether it is still in the fight: on its feet, or conscious at 0 hit points. */
  fighting = true;
  /** Whether a rule has said that the action which it began is lost. */
  lostAction = false;
  stats: CombatStats;
  readonly #fresh: () => FreshParts;
  readonly #unhurt: CombatStats;
  #armorLost = 0;

  constructor(fighter: Fighter, arena: Arena) {
    const { config, members } = arena;
    const uuid = `f${members.size}`;
    const fresh = freshParts(fighter.creature, config);
    const creature = { ...freshCreature(fighter.creature, arena), ...fresh(), uuid };
    const find = (id: string) => members.get(id)?.creature;
    const world = { config, now: 0, inspiration: 0, creature: find, read: readerFor(members) };
    super(
      creature,
      journalSlice.initial(),
      world,
      hostFor(arena, () => this),
    );
    members.set(uuid, this);
    this.fighter = fighter;
    this.arena = arena;
    this.#fresh = fresh;
    this.modifierCache.start();
    this.stats = this.#unhurt = this.#measure();
  }

  get standing(): boolean {
    return isStanding(this.creature);
  }

  get dead(): boolean {
    return isDead(this.creature);
  }

  override get canAct(): boolean {
    return this.fighting && this.stats.canAct;
  }

  override other(uuid: string | undefined): Combatant | undefined {
    return this.arena.members.get(uuid ?? "");
  }

  /** Makes the creature rested and unhurt again, and starts a new record of its fate. */
  renew(): void {
    Object.assign(this.creature, this.#fresh());
    this.forgetState();
    if (this.spent.size) this.spent.clear();
    this.fate = new Fate();
    this.fighting = true;
    this.stats = this.#unhurt;
    this.modifierCache.reset();
    this.#armorLost = 0;
    this.journal.serial = 0;
    empty(this.journal.prompts);
  }

  /** Puts an event to the rules. Returns whether any of them wrote a note or asked a question. */
  tell<T extends EventType>(type: T, event: Events[T]): boolean {
    this.emit(type, event);
    if (this.#hasNews) {
      this.conclude();
      return true;
    }
    this.modifierCache.refreshAfter(type);
    if (this.modifierCache.groups !== this.stats.groups) this.#updateStats();
    return false;
  }

  /** Puts an event to the rules after the caller has made the change that it reports, as dnd5e would have. */
  explain<T extends "hit" | "healed" | "died">(type: T, event: Events[T]): void {
    this.modifierCache.refreshFromSheet();
    this.#updateStats();
    if (!this.tell(type, event)) this.#settle(actsAtOnce);
  }

  /** Lets the rules follow a change of hit points or exhaustion that no event reports. */
  followVitals(): void {
    this.modifierCache.refreshFromSheet();
    this.#settle();
  }

  /** Ends a step as `Resolver` does. A prompt for the GM gets its first choice, which lets the rule take its course. */
  conclude(): void {
    this.#absorbNews();
    for (let prompt; (prompt = this.journal.prompts[0]);) {
      this.answer(prompt, {});
      this.#absorbNews();
    }
    const { hp } = this.creature.vitals;
    this.keepInBounds();
    if (this.creature.vitals.hp === hp) this.#settle();
    else this.followVitals();
  }

  /** Runs what has fallen due, by the clock or because a turn has ended. Returns the world time of what is due next. */
  runAgenda(): number {
    let next = Infinity;
    let hasRun = false;
    for (const part of this.world.config.index.answering("agenda")) {
      if (this.creature.moment && !actsAtOnce(part.rule)) continue;
      const context = this.contextFor(part);
      for (const due of part.run(context)) {
        if ("at" in due && due.at > this.world.now) next = Math.min(next, due.at);
        else if (!this.dead) {
          due.run(context);
          hasRun ||= "at" in due;
        }
      }
    }
    // The clock may end a modifier without a note.
    if (this.#hasNews || hasRun) this.conclude();
    return next;
  }

  /** Restores hit points as far as the rules allow. */
  heal(healing: Healing): void {
    const { amount, rise } = this.allowedHealing(healing);
    this.regain(rise);
    this.explain("healed", { ...healing, amount });
  }

  /** Adds hit points without asking the rules. */
  regain(offered: number): void {
    const { vitals } = this.creature;
    const amount = clamp(offered, 0, this.maxHp - vitals.hp);
    if (!vitals.hp && amount > 0) {
      vitals.deathFailures = vitals.deathSuccesses = 0;
      setStatus(this.creature, "stable", false);
    }
    vitals.hp += amount;
  }

  get #hasNews(): boolean {
    return this.notes.length > 0 || this.journal.prompts.length > 0;
  }

  /** `only` leaves out rules that the step cannot have given anything to do. */
  #settle(only?: (rule: Rule) => boolean): void {
    this.emit("settle", {}, only);
    this.emit("upToDate", {}, only);
    if (this.#hasNews) this.conclude();
    else this.#updateStats();
  }

  /** Counts what the rules have announced, drops the rest of their output, and works out its numbers again. */
  #absorbNews(): void {
    const { creature, fighter } = this;
    if (this.announcements.length && !creature.npc) this.fate.markAnnounced(this);
    const onlyBled = this.notes.length > 0 && this.notes.every(({ rule }) => rule === "wounds" || rule === "bleeding");
    empty(this.notes);
    empty(this.announcements);
    empty(this.requests);
    empty(this.inverses);
    const { ac, dex } = armorTakenOff(fighter, creature);
    this.#armorLost = ac;
    creature.acDex = fighter.creature.acDex + dex;
    this.modifierCache.refresh(onlyBled);
    this.#updateStats();
  }

  #updateStats(): void {
    this.fighting = this.standing || (!this.dead && !!this.fact("conscious"));
    if (!this.stats.isCurrent(this.creature, this.modifierGroups(), this.#armorLost)) this.stats = this.#measure();
  }

  #measure(): CombatStats {
    const { legacy, config } = this.arena;
    const legacyExhaustion = legacy && !config.system.exhaustionLevels;
    return new CombatStats(this.fighter, this.creature, this.modifierGroups(), this.#armorLost, legacyExhaustion);
  }
}

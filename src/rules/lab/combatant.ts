import type { Config } from "../engine/config.ts";
import { isDead, isStanding, setStatus } from "../engine/creature.ts";
import type { Events, EventType, Healing } from "../engine/events.ts";
import { journalSlice } from "../engine/journal.ts";
import { clamp } from "../engine/lists.ts";
import type { Condition } from "../engine/modifiers.ts";
import { LongDecision } from "./engine.ts";
import { freshParts, type Fresh } from "./fresh.ts";
import { oracleFor } from "./oracle.ts";
import { Fate } from "./outcomes.ts";
import type { Random } from "./random.ts";
import type { Fighter, Scenario } from "./scenario.ts";
import { armorLost, Stance } from "./stance.ts";

/** What all who fight in one simulation share. */
export interface Arena extends Pick<Scenario, "plan" | "tables" | "legacy"> {
  config: Config;
  random: Random;
  /** By uuid. */
  members: Map<string, Combatant>;
}

/** Unlike setting its length, this keeps the room that the list has grown. */
function empty(list: unknown[]): void {
  while (list.length) list.pop();
}

/** One creature through many fights: the system's side of it, around the decision that the rules run in. */
export class Combatant extends LongDecision {
  readonly fighter: Fighter;
  readonly arena: Arena;
  /** Uses spent since the last long rest, by pool. */
  readonly spent = new Map<string, number>();
  fate: Fate;
  initiative = 0;
  readonly #fresh: () => Fresh;
  readonly #unhurt: Stance;
  #stance: Stance;
  /** The conditions, for as long as they are known not to have changed. */
  #held: (Condition & { rule: string })[] | undefined;

  constructor(fighter: Fighter, arena: Arena) {
    const { config, members } = arena;
    const uuid = `f${members.size}`;
    const fresh = freshParts(fighter.creature, config);
    const creature = { ...fighter.creature, ...fresh(), uuid, maxHp: fighter.creature.baseMaxHp, transformed: false };
    const world = { config, now: 0, inspiration: 0, creature: (id: string) => members.get(id)?.creature };
    super(creature, journalSlice.initial(), world, oracleFor(arena, uuid));
    members.set(uuid, this);
    this.fighter = fighter;
    this.arena = arena;
    this.fate = new Fate();
    this.#fresh = fresh;
    this.#stance = this.#unhurt = new Stance(fighter, this.creature, this.conditions(), arena.legacy);
  }

  get stance(): Stance {
    return this.#stance;
  }

  get standing(): boolean {
    return isStanding(this.creature);
  }

  get dead(): boolean {
    return isDead(this.creature);
  }

  /** Makes it rested and unhurt again, with a fate of its own. */
  renew(): void {
    Object.assign(this.creature, this.#fresh());
    if (this.spent.size) this.spent.clear();
    this.fate = new Fate();
    this.#stance = this.#unhurt;
    this.journal.serial = 0;
    empty(this.journal.prompts);
  }

  /** One step. A step of which no rule takes note can end a condition of a rule that heard it, but starts none. */
  tell<T extends EventType>(type: T, event: Events[T]): void {
    this.emit(type, event);
    if (this.notes.length || this.journal.prompts.length) this.conclude();
    else if (this.#stance.conditions.length && this.conditionEnded(type)) this.#adopt(this.conditions());
  }

  /** Ends a step as the engine does. What waits for the GM gets its first choice: the rule takes its course. */
  conclude(): void {
    for (let prompt; (prompt = this.journal.prompts[0]);) this.answer(prompt, {});
    this.#forgetNotes();
    this.#held = this.conditions();
    this.keepInBounds();
    this.emit("settle", {});
    const conditions = this.conditions();
    this.#held = undefined;
    this.#forgetNotes();
    this.#adopt(conditions);
  }

  override conditions() {
    return this.#held && !this.notes.length ? this.#held : super.conditions();
  }

  /** Runs what has fallen due, by the clock or because a turn has ended. Returns the time of what is next. */
  runAgenda(): number {
    let next = Infinity;
    for (const rule of this.index.agenda) {
      const context = this.context(rule);
      for (const due of rule.agenda!(context)) {
        if ("at" in due && due.at > this.world.now) next = Math.min(next, due.at);
        else if (!this.dead) due.run(context);
      }
    }
    if (this.notes.length || this.journal.prompts.length) this.conclude();
    return next;
  }

  /** Restores hit points as far as the rules allow. */
  heal(healing: Healing): void {
    const { vitals } = this.creature;
    this.regain(clamp(this.allowedHealing(healing).amount, 0, this.maxHp - vitals.hp));
    this.emit("healed", healing);
    this.conclude();
  }

  regain(amount: number): void {
    const { vitals } = this.creature;
    if (!vitals.hp && amount > 0) {
      vitals.deathFailures = vitals.deathSuccesses = 0;
      setStatus(this.creature, "stable", false);
    }
    vitals.hp += amount;
  }

  #forgetNotes(): void {
    if (this.announcements.length && !this.creature.npc) this.fate.hear(this);
    empty(this.notes);
    empty(this.announcements);
    empty(this.letters);
    empty(this.inverses);
  }

  #adopt(conditions: Condition[]): void {
    const { creature, fighter } = this;
    const plain = !conditions.length && !this.#unhurt.conditions.length && !creature.statuses.length;
    const kept = plain && !creature.vitals.exhaustion && !armorLost(fighter, creature);
    this.#stance = kept ? this.#unhurt : new Stance(fighter, creature, conditions, this.arena.legacy);
  }
}

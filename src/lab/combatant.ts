import type { Config } from "../rules/engine/config.ts";
import { isDead, isStanding, setStatus } from "../rules/engine/creature.ts";
import type { Events, EventType, Healing } from "../rules/engine/events.ts";
import { journalSlice } from "../rules/engine/journal.ts";
import { clamp } from "../rules/engine/lists.ts";
import { LongDecision } from "./engine.ts";
import { freshCreature, freshParts, type Fresh } from "./fresh.ts";
import { oracleFor } from "./oracle.ts";
import { Fate } from "./outcomes.ts";
import type { Random } from "./random.ts";
import type { Fighter, Scenario } from "./scenario.ts";
import { Stance } from "./stance.ts";
import { takenOff } from "./worn.ts";

function unread(_: string, name: string): never {
  throw new Error(`The lab has no reading "${name}".`);
}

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
  /** Uses spent and not yet recovered, by pool. */
  readonly spent = new Map<string, number>();
  fate = new Fate();
  initiative = 0;
  /** It is still in the fight: on its feet, or conscious at 0 hit points. */
  fighting = true;
  /** A rule has said that the action which it began does not come off. */
  lostAction = false;
  stance: Stance;
  readonly #fresh: () => Fresh;
  readonly #unhurt: Stance;
  #armorLost = 0;

  constructor(fighter: Fighter, arena: Arena) {
    const { config, members } = arena;
    const uuid = `f${members.size}`;
    const fresh = freshParts(fighter.creature, config);
    const creature = { ...freshCreature(fighter.creature, arena), ...fresh(), uuid };
    const world = { config, now: 0, inspiration: 0, creature: (id: string) => members.get(id)?.creature, read: unread };
    super(creature, journalSlice.initial(), world, oracleFor(arena, uuid));
    members.set(uuid, this);
    this.fighter = fighter;
    this.arena = arena;
    this.#fresh = fresh;
    this.listing.start();
    this.stance = this.#unhurt = new Stance(this, 0);
  }

  get standing(): boolean {
    return isStanding(this.creature);
  }

  get dead(): boolean {
    return isDead(this.creature);
  }

  override get canAct(): boolean {
    return this.fighting && this.stance.canAct;
  }

  override other(uuid: string | undefined): Combatant | undefined {
    return this.arena.members.get(uuid ?? "");
  }

  /** Makes it rested and unhurt again, with a fate of its own. */
  renew(): void {
    Object.assign(this.creature, this.#fresh());
    this.forgetState();
    if (this.spent.size) this.spent.clear();
    this.fate = new Fate();
    this.fighting = true;
    this.stance = this.#unhurt;
    this.listing.restart();
    this.#armorLost = 0;
    this.journal.serial = 0;
    empty(this.journal.prompts);
  }

  /** One step. Returns whether any rule had something to say. */
  tell<T extends EventType>(type: T, event: Events[T]): boolean {
    this.emit(type, event);
    if (this.#eventful) return (this.conclude(), true);
    this.listing.refreshAfter(type);
    if (this.listing.all !== this.stance.conditions) this.#adopt();
    return false;
  }

  /** One step that explains a change which the system has made to its vitals. */
  explain<T extends "hit" | "healed" | "died">(type: T, event: Events[T]): void {
    this.listing.refreshDerived();
    this.#adopt();
    if (!this.tell(type, event)) this.#settle();
  }

  /** Takes in a change of its vitals that no event explains. */
  followVitals(): void {
    this.listing.refreshDerived();
    this.#settle();
  }

  /** Ends a step as the engine does. What waits for the GM gets its first choice: the rule takes its course. */
  conclude(): void {
    this.#catchUp();
    for (let prompt; (prompt = this.journal.prompts[0]);) {
      this.answer(prompt, {});
      this.#catchUp();
    }
    const { hp } = this.creature.vitals;
    this.keepInBounds();
    if (this.creature.vitals.hp === hp) this.#settle();
    else this.followVitals();
  }

  /** Runs what has fallen due, by the clock or because a turn has ended. Returns the time of what is next. */
  runAgenda(): number {
    let next = Infinity;
    for (const { context, run } of this.wiring.agenda) {
      for (const due of run(context)) {
        if ("at" in due && due.at > this.world.now) next = Math.min(next, due.at);
        else if (!this.dead) due.run(context);
      }
    }
    if (this.#eventful) this.conclude();
    return next;
  }

  /** Restores hit points as far as the rules allow. */
  heal(healing: Healing): void {
    const { amount, rise } = this.allowedHealing(healing);
    this.regain(rise);
    this.explain("healed", { ...healing, amount });
  }

  regain(offered: number): void {
    const { vitals } = this.creature;
    const amount = clamp(offered, 0, this.maxHp - vitals.hp);
    if (!vitals.hp && amount > 0) {
      vitals.deathFailures = vitals.deathSuccesses = 0;
      setStatus(this.creature, "stable", false);
    }
    vitals.hp += amount;
  }

  get #eventful(): boolean {
    return this.notes.length > 0 || this.journal.prompts.length > 0;
  }

  #settle(): void {
    this.emit("settle", {});
    this.emit("upToDate", {});
    if (this.#eventful) this.conclude();
    else this.#adopt();
  }

  /** Takes in all that has been noted. */
  #catchUp(): void {
    const { creature, fighter } = this;
    if (this.announcements.length && !creature.npc) this.fate.hear(this);
    empty(this.notes);
    empty(this.announcements);
    empty(this.requests);
    empty(this.inverses);
    const { ac, dex } = takenOff(fighter, creature);
    this.#armorLost = ac;
    creature.acDex = fighter.creature.acDex + dex;
    this.listing.refresh();
    this.#adopt();
  }

  #adopt(): void {
    this.fighting = this.standing || (!this.dead && !!this.fact("conscious"));
    if (!this.stance.fits(this, this.#armorLost)) this.stance = new Stance(this, this.#armorLost);
  }
}

/** What this client has yet to do for each actor, and what each actor is waiting for. */

import type { Moment } from "../../rules/engine/creature.ts";
import type { Entry } from "../../rules/engine/inbox.ts";

/** An entry that the authority itself sent, which therefore need not be written to an inbox first. */
export interface LocalEntry {
  entry: Entry;
  /** Called with `false` if this client has stopped being the authority, so that the sender must use the inbox. */
  settle(handled: boolean): void;
  fail(error: unknown): void;
}

/** The work that is outstanding for one actor. */
export interface Work {
  uuid: string;
  locals: LocalEntry[];
  /** The dice and tables that the decision has been given so far. A retry uses the same ones. */
  answers: Map<string, unknown>;
  /** The id of a combat that has just ended with the actor in it. */
  endedCombat?: string | undefined;
  /** How many attempts in a row have failed. */
  failures: number;
  queued: boolean;
}

/** The world time that each actor is waiting for, by UUID. */
export const deadlines = new Map<string, number>();

/** The UUIDs of the actors that are waiting for a combat turn to end. */
export const awaitingTurn = new Set<string>();

/** Where each actor stood in combat when this client last brought it up to date, by UUID. */
export const decidedAt = new Map<string, Moment | null>();

/** Takes one creature through a stretch of days, all on one record. */

import type { Creature } from "./creature.ts";
import type { Decision } from "./decision.ts";
import type { Events } from "./events.ts";
import type { Journal } from "./journal.ts";
import { t } from "./text.ts";
import { DAY } from "./units.ts";

/** What passing days needs of the engine. */
export interface Steps {
  creature: Creature;
  journal: Journal;
  /** Steps happen at `now`, which the caller may move and must put back. */
  world: { now: number };
  /** Runs one decision, and returns the id of its record if it has one. With `batch`, every roll is made at once. */
  step: (
    card: string,
    decide: (decision: Decision) => unknown,
    options?: { record?: string | undefined; batch?: boolean },
  ) => string | undefined;
  /** Runs all that has fallen due, on this record. */
  runAgenda: (into: { card: string; record: string | undefined }) => string | undefined;
  /** Answers an open prompt on its own record. */
  answer: (event: Events["answer"] & { type: "answer" }) => void;
}

export function passDays(
  { creature, world, step, runAgenda }: Steps,
  card: string,
  { days }: Events["passDays"],
): void {
  const start = world.now;
  const heading = { rule: "general", text: t("note.daysPass", { count: days }) };
  let record = creature.npc ? undefined : step(card, (decision) => decision.notes.push(heading));
  record = step(card, (decision) => decision.emit("passDays", { days }), { record, batch: true }) ?? record;
  for (let day = 1; day <= days; day++) {
    world.now = start + day * DAY;
    const rest = (decision: Decision) => decision.emit("rest", { kind: "long", downtime: true });
    record = runAgenda({ card, record }) ?? record;
    record = step(card, rest, { record, batch: true }) ?? record;
  }
  world.now = start;
}

/** What is counted of each character, and the counts that add up over trials in constant space. */

import type { Decision } from "../rules/engine/decision.ts";
import { byId } from "../rules/engine/lists.ts";
import type { Subject } from "../rules/engine/subject.ts";
import { injuries } from "../rules/wounds/injuries/injuries.ts";
import { SEVERITIES, severityOf } from "../rules/wounds/injuries/table.ts";
import { gearStatus } from "../rules/status.ts";
import { carried } from "../rules/vitality/dying/death-injuries.ts";
import { dying } from "../rules/vitality/dying/dying.ts";
import { OUTCOMES, type Outcome } from "./scenario.ts";

export const injuriesOf = (subject: Subject) => subject.view(injuries).state.injuries;

export const deathInjuriesOf = (subject: Subject) =>
  subject.creature.state[dying.id] ? carried(subject.view(dying)) : [];

/** What befell one character in one trial. */
export class Fate {
  /** One bit for each of `OUTCOMES`. */
  marks = 0;
  days = 0;

  mark(outcome: Outcome): void {
    this.marks |= 1 << OUTCOMES.indexOf(outcome);
  }

  /** Goes by the same announcements that other modules hear. */
  hear(decision: Decision): void {
    for (const { hook, data } of decision.announcements) {
      if (hook === "wound" || hook === "injury") this.mark(hook);
      if (hook === "injury") this.mark(SEVERITIES[severityOf((data as { roll: number }).roll)]!);
      if (hook !== "wear") continue;
      const [{ gear }, { itemId }] = [decision.creature, data as { itemId: string }];
      const pieces = [byId(gear, itemId), gear.findLast(({ splitFrom }) => splitFrom === itemId)];
      if (pieces.some((piece) => gearStatus(decision, piece).broken)) this.mark("broken");
    }
  }
}

export interface Counts {
  /** The trials in which each outcome came about at least once. */
  outcomes: Record<Outcome, number>;
  /** The sum of days of recovery, and of their squares. */
  days: number;
  daysSquared: number;
}

export const noCounts = (): Counts => ({
  outcomes: Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Counts["outcomes"],
  days: 0,
  daysSquared: 0,
});

export function count(counts: Counts, { marks, days }: Fate): void {
  if (marks) OUTCOMES.forEach((outcome, i) => (counts.outcomes[outcome] += (marks >> i) & 1));
  counts.days += days;
  counts.daysSquared += days ** 2;
}

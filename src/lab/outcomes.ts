/** Notes what befalls each character in a trial. */

import type { Decision } from "../rules/engine/decision.ts";
import { byId } from "../rules/engine/lists.ts";
import type { Subject } from "../rules/engine/subject.ts";
import { injuries } from "../rules/wounds/injuries/injuries.ts";
import { SEVERITIES, severityOf } from "../rules/wounds/injuries/table.ts";
import { gearStatus } from "../rules/status.ts";
import { carried } from "../rules/vitality/dying/death-injuries.ts";
import { dying } from "../rules/vitality/dying/dying.ts";
import type { Outcome } from "./scenario.ts";
import type { Counts } from "./series.ts";

export const injuriesOf = (subject: Subject) => subject.view(injuries).state.injuries;

export const deathInjuriesOf = (subject: Subject) =>
  subject.creature.state[dying.id] ? carried(subject.view(dying)) : [];

/** What befell one character in one trial. */
export class Fate implements Counts {
  readonly outcomes: Counts["outcomes"] = {};
  /** The days of recovery. */
  days = 0;

  get daysSquared(): number {
    return this.days ** 2;
  }

  mark(outcome: Outcome): void {
    this.outcomes[outcome] = 1;
  }

  /** Marks wounds, injuries and broken gear, going by the public hooks that a decision would fire for other modules. */
  markAnnounced(decision: Decision): void {
    for (const { hook, data } of decision.announcements) {
      if (hook === "wound" || hook === "injury") this.mark(hook);
      const severity = hook === "injury" && "roll" in data && SEVERITIES[severityOf(Number(data.roll))];
      if (severity) this.mark(severity);
      if (severity && SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf("severe")) this.mark("serious");
      if (hook === "wear" && "itemId" in data && isBroken(decision, String(data.itemId))) this.mark("broken");
    }
  }
}

/** Wear splits one piece off a stack, so it may be that piece which has broken. */
function isBroken(subject: Subject, id: string): boolean {
  const { gear } = subject.creature;
  const pieces = [byId(gear, id), gear.findLast(({ splitFrom }) => splitFrom === id)];
  return pieces.some((piece) => gearStatus(subject, piece).broken);
}

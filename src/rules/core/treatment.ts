/**
 * Says what a treatment would take before it is given. The action is rehearsed on a copy of the patient, so a new
 * treatment needs to declare nothing for this.
 */

import { Decision } from "../engine/decision.ts";
import type { Events, EventType } from "../engine/events.ts";
import { journalSlice } from "../engine/journal.ts";
import { copy } from "../engine/lists.ts";
import { recall, Unanswered, type Rolled, type RollRequest } from "../engine/questions.ts";
import type { AnyAction } from "../engine/rule.ts";
import type { Subject } from "../engine/subject.ts";
import { Refusal, type Text } from "../engine/text.ts";

/** Whether an action is done to a patient by hand, and so in combat needs reach and the helper's own turn. */
export const isTreatment = ({ access, atAnyDistance }: Pick<AnyAction, "access" | "atAnyDistance">): boolean =>
  access === "helper" && !atAnyDistance;

export interface Outlook {
  /** Why it cannot be given now. Nothing else is then known. */
  refusal?: Text;
  check?: RollRequest | undefined;
  /** The game time that it takes. */
  seconds: number;
  kit?: Events["kitUsed"] | undefined;
  /** What the patient pays, in copper pieces. */
  fee: number;
}

/** A decision that nobody stores. It notes the time and the kit that the rules take. */
class Rehearsal extends Decision {
  seconds = 0;
  kit: Events["kitUsed"] | undefined;

  constructor({ creature, world }: Subject) {
    super(copy(creature), journalSlice.initial(), { ...world }, recall(new Map()));
  }

  protected override trace<T extends EventType>(_type: T, event: Events[T]): void {
    if ("kitName" in event) this.kit = event;
    if ("careSeconds" in event) this.seconds += event.careSeconds;
  }
}

/**
 * @example
 * const { check, seconds, kit } = outlookOf(patient, { action: "firstAid", helper: healer.uuid });
 */
export function outlookOf(patient: Subject, request: Omit<Events["action"], "rolled">): Outlook {
  const rehearsal = new Rehearsal(patient);
  let check: RollRequest | undefined;
  try {
    ({ check } = patient.prepare(request));
    rehearsal.act({ ...request, rolled: { total: Number.MAX_SAFE_INTEGER, natural: 10 } });
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.text, seconds: 0, fee: 0 };
    // The costs come before the results, so a result that needs dice ends the rehearsal with nothing lost.
    if (!(error instanceof Unanswered)) throw error;
  }
  const { seconds, kit, creature } = rehearsal;
  return { check, seconds, kit, fee: patient.creature.vitals.copper - creature.vitals.copper };
}

/** Makes the test of whether a roll meets this DC, once the rules have had their say on it, as on a natural 20. */
export function passing(patient: Subject, check: RollRequest, dc: number): (rolled: Rolled) => boolean {
  const rehearsal = new Rehearsal(patient);
  const request = check.type === "dice" ? check : { ...check, dc, by: undefined };
  return (rolled) => rehearsal.test(request, rolled).total >= dc;
}

/** What the public API reports of a creature's regime and of an injury's infection. */

import { byId } from "../../../engine/lists.ts";
import type { Subject } from "../../../engine/subject.ts";
import { isGrave, stageOf } from "../../injuries/infection.ts";
import type { Injury } from "../../injuries/state.ts";
import { convalescence } from "../convalescence.ts";

export function regimeStatus(subject: Subject) {
  const { regime, carer } = subject.view(convalescence).state;
  if (!subject.isOn(convalescence.id)) return { regime: "active", carer: null } as const;
  return { regime, carer: regime === "nursed" ? carer : null };
}

export function infectionStatus(subject: Subject, injury: Injury) {
  const view = subject.view(convalescence);
  const stage = stageOf(view, injury);
  if (!stage) return null;
  return { stage, diesAt: (isGrave(stage) ? byId(view.state.infections, injury.id)?.diesAt : null) ?? null };
}

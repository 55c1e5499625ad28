/** What the public API reports of a creature's aids, its shoulder and its adapting. */

import type { Subject } from "../../../engine/subject.ts";
import type { Injury } from "../../injuries/state.ts";
import { convalescence } from "../convalescence.ts";
import { timesAdapted } from "./adapting.ts";
import { aidsInUse } from "./fitting.ts";
import { shoulderOf } from "./shoulder.ts";

const viewOf = (subject: Subject) => (subject.isOn(convalescence.id) ? subject.view(convalescence) : undefined);

export function aidStatus(subject: Subject) {
  const view = viewOf(subject);
  const shoulder = view && shoulderOf(view);
  const inUse = view ? aidsInUse(view) : [];
  return {
    aids: inUse.map(({ gear, harms }) => ({ item: gear.id, aid: gear.aid, serves: harms.map(({ id }) => id) })),
    leansOn: shoulder?.role === "leans" ? shoulder.id : null,
    supports: shoulder?.role === "lends" ? shoulder.id : null,
  };
}

export function adaptedStatus(subject: Subject, injury: Injury): number {
  const view = viewOf(subject);
  return view ? timesAdapted(view, injury) : 0;
}

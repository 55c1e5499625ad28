import { Advance } from "../rules/engine/advance.ts";
import type { Incoming } from "../rules/engine/events.ts";
import type { Note } from "../rules/engine/journal.ts";
import type { Oracle, RollRequest } from "../rules/engine/oracle.ts";
import { Refusal } from "../rules/engine/text.ts";
import type { Actor5e } from "./host.ts";
import { readActor } from "./read/situation.ts";

/** Every save is made, and every check only just, since a check may earn more for a higher total. */
const hopeful = ((question, request: RollRequest) => {
  if (question !== "roll") return true;
  return request.type === "check" ? { total: request.dc, natural: 10 } : { total: 999, natural: 20 };
}) as Oracle;

/** What a card would say of this event. It is the real decision, with nothing written, and throws its Refusal. */
export function previewEvent(actor: Actor5e, event: Incoming): Note[] {
  const { creature, journal, world } = readActor(actor);
  const result = new Advance(creature, journal, world, hopeful);
  result.receive({ id: "preview", card: "", moment: null, quiet: false, event });
  if (result.refusals.preview) throw new Refusal(result.refusals.preview);
  return result.journal.records.filter(({ id }) => result.records.has(id)).flatMap(({ notes }) => notes);
}

/** Stops a caster without slots from marking more spells as prepared than it can memorize. */

import { isCreature, type Data, type Item5e } from "../../foundry/host/documents.ts";
import { notify } from "../../foundry/host/notices.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { memorizeRefusal, slotlessCasting } from "../../rules/magic/slotless-casting.ts";
import { isOwnSpell, readSpell } from "../casts/read.ts";

function mayMemorize(item: Item5e, changed: Data): boolean {
  const { actor } = item;
  const prepares = foundry.utils.getProperty(changed, "system.prepared") === 1;
  if (!prepares || !isCreature(actor) || !isOwnSpell(item)) return true;
  const refusal = memorizeRefusal(subjectOf(actor).view(slotlessCasting), readSpell(item));
  if (refusal) notify(refusal);
  return !refusal;
}

export default function limitMemorizing(): void {
  listenWhile(slotlessCasting.id, "preUpdateItem", mayMemorize);
}

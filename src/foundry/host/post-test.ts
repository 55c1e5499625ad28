/** Posts a d20 test that dnd5e has no method for. */

import { ID, type Actor5e, type Message5e } from "./documents.ts";
import { config } from "../settings/store.ts";
import type { Stamp } from "../capture/d20-tests.ts";

/** The roll is posted only if some rule, such as hero points, could then change it from its card. */
export async function postTest(actor: Actor5e, roll: Roll, flavor: string): Promise<Message5e | undefined> {
  if (!config().system.revisableRolls) return undefined;
  const speaker = ChatMessage.implementation.getSpeaker({ actor: actor as never });
  const flags = { [ID]: { d20: { own: true } satisfies Stamp } };
  return (await roll.toMessage({ speaker, flavor, flags } as never)) as unknown as Message5e | undefined;
}

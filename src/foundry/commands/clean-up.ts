/** Takes all that the module has stored or applied out of a world. */

import { SYSTEM_LEVELS } from "../../rules/core/exhaust.ts";
import { clamp, isRecord } from "../../rules/engine/lists.ts";
import { totalOf } from "../../rules/engine/modifiers.ts";
import { exhaustionOf, setExhaustion } from "../compat/exhaustion.ts";
import { deletion } from "../compat/foundry.ts";
import {
  ID,
  isCreature,
  ownWrite,
  world,
  type Actor5e,
  type Data,
  type Document5e,
  type Token5e,
} from "../host/documents.ts";
import { enqueue } from "../authority/queue.ts";
import { flagsOf, isCard } from "../read/flags.ts";
import { everyActor } from "../read/roster.ts";
import { subjectOf } from "../read/situation.ts";
import { config, forgetParty, requireGm } from "../settings/store.ts";
import { disenchant } from "../write/enchantments.ts";

const options = () => ownWrite({ cleanUp: true });
const flagged = <D extends Document5e>(documents: D[]) => documents.filter(({ _source }) => ID in _source.flags);
const isOurs = (message: Document5e) => isCard(message) || !!flagsOf(message).welcome;
const unflagging = (documents: Document5e[]) =>
  flagged(documents).map(({ id }) => ({ _id: id, ...deletion("flags", ID) }));

type Restorer = (actor: Actor5e, details: Data) => Promise<void>;

const restorers: Restorer[] = [];

/**
 * Lets a feature put back what it has changed on a sheet, before the flags that record the change are removed. The
 * feature's write must pass `details` to `ownWrite()`.
 *
 * @example
 * onCleanUp((actor, details) => actor.update(originalNumbers(actor), ownWrite(details)));
 */
export const onCleanUp = (restorer: Restorer): void => void restorers.push(restorer);

async function cleanActor(actor: Actor5e): Promise<void> {
  for (const restore of restorers) await restore(actor, { cleanUp: true });
  for (const item of flagged(actor.items.contents)) await disenchant(item, options());
  const held = isCreature(actor) ? totalOf(subjectOf(actor).modifierGroups(), "exhaustionFloor") : 0;
  const items = unflagging(actor.items.contents);
  if (ID in actor._source.flags) await actor.update(deletion("flags", ID), options());
  if (items.length) await actor.updateEmbeddedDocuments("Item", items, options());
  const effects = flagged(actor.effects.contents).map(({ id }) => id);
  if (effects.length) await actor.deleteEmbeddedDocuments("ActiveEffect", effects, { animate: false, ...options() });
  // Without the module, the system's own track would take a higher level for death.
  const limit = config().system.exhaustionLevels ? SYSTEM_LEVELS : Infinity;
  if (isCreature(actor)) await setExhaustion(actor, clamp(exhaustionOf(actor) - held, 0, limit));
}

/** The data that a token stores for its actor, or for one of that actor's items or effects. */
interface Stored {
  flags?: Data;
  items?: Stored[];
  effects?: Stored[];
}

const isFlagged = ({ flags }: Stored) => !!flags && ID in flags;

const holdsOurs = ({ items = [], effects = [] }: Stored): boolean =>
  [...items, ...effects].some((each) => isFlagged(each) || holdsOurs(each));

function withoutOurs({ flags, items, effects, ...rest }: Stored): Stored {
  const { [ID]: _, ...others } = flags ?? {};
  return {
    ...rest,
    ...(flags && { flags: others }),
    ...(items && { items: items.map(withoutOurs) }),
    ...(effects && { effects: effects.filter((effect) => !isFlagged(effect)) }),
  };
}

/**
 * Cleans what no actor shows: the data of a token whose actor is deleted or has been linked since, and the data that
 * dnd5e keeps for a transformed token to return to.
 */
async function cleanToken(token: Token5e): Promise<void> {
  const path = "flags.dnd5e.previousActorData";
  const previous: unknown = foundry.utils.getProperty(token._source, path);
  if (isRecord(previous) && (isFlagged(previous) || holdsOurs(previous)))
    await token.update({ [path]: withoutOurs(previous) }, options());
  if (isRecord(previous) && isFlagged(previous)) await token.update(deletion(`${path}.flags`, ID), options());

  const delta = (): Stored => token._source.delta ?? {};
  if (isFlagged(delta())) await token.update(deletion("delta.flags", ID), options());
  // Foundry merges lists of documents by id, so only replacing the whole takes an effect out.
  if (holdsOurs(delta()))
    await token.update({ delta: withoutOurs(delta()) }, { diff: false, recursive: false, ...options() });
}

/** Removes all that the module stored on or applied to the world's documents. The GM's choice of rules stays. */
export function cleanUp(): Promise<void> {
  requireGm();
  return enqueue(async () => {
    const pages = world().journal.contents.flatMap((entry) => entry.pages.contents);
    // Users go first, because a travel order on a user would count as new once the group had forgotten it.
    const others: Document5e[] = [...world().users, ...world().combats, ...pages];
    for (const document of flagged(others)) await document.update(deletion("flags", ID), options());
    for (const actor of everyActor()) await cleanActor(actor);
    for (const scene of world().scenes) for (const token of scene.tokens) await cleanToken(token);
    for (const table of flagged(world().tables.contents)) await table.update(deletion("flags", ID), options());
    for (const item of flagged(world().items.contents)) {
      await disenchant(item, options());
      await item.update(deletion("flags", ID), options());
    }
    const messages = flagged(world().messages.contents);
    const [cards, stamped] = [messages.filter(isOurs), unflagging(messages.filter((message) => !isOurs(message)))];
    if (cards.length)
      await ChatMessage.implementation.deleteDocuments(
        cards.map(({ id }) => id),
        options(),
      );
    if (stamped.length) await ChatMessage.implementation.updateDocuments(stamped, options());
    await forgetParty();
  });
}

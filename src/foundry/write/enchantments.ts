/**
 * Keeps an enchantment on each item whose state changes its price or save DCs, so that the item's own data stays as it
 * is.
 */

import { stableId } from "../../rules/engine/ids.ts";
import { byId } from "../../rules/engine/lists.ts";
import { COINS } from "../../rules/engine/purse.ts";
import { GOLD } from "../../rules/engine/units.ts";
import { enchantmentData, hasChanges, type EffectChange } from "../compat/foundry.ts";
import { ID, modulePath, ownWrite, world, type Data, type Item5e } from "../host/documents.ts";
import { say } from "../host/language.ts";
import { enqueue } from "../authority/queue.ts";
import type { Fault } from "../read/flags.ts";
import { readGear, storedPrice } from "../read/gear.ts";
import { holderSubject } from "../read/loose-items.ts";
import { config } from "../settings/store.ts";

const EFFECT = stableId("gearNumbers");

/**
 * An enchantment needs an origin other than its item. The module's manual serves, since it exists wherever the item
 * goes.
 */
const ORIGIN = `Compendium.${ID}.manual.JournalEntry.${stableId("manual")}`;

const enchantmentOn = (item: Item5e) => item.effects.get(EFFECT);

export const disenchant = async (item: Item5e, options: Data): Promise<unknown> => enchantmentOn(item)?.delete(options);

/**
 * The enchantment that an item should have, if any. It is null if the item's state cannot be read, and so must be left
 * alone.
 */
function wantedOn(item: Item5e) {
  const faults: Fault[] = [];
  const { state = {} } = readGear(item, faults) ?? {};
  if (faults.length) return null;
  const rule = config().active.find(({ id, queries }) => queries.gearNumbers && state[id]);
  const subject = rule && holderSubject(item);
  const gear = subject && byId(subject.creature.gear, item.id);
  const numbers = gear && rule.queries.gearNumbers?.(subject.view(rule), gear);
  if (!numbers) return undefined;
  const change = (key: string, type: EffectChange["type"], n: number) => ({ key, type, value: `${n}`, priority: 50 });
  const price = numbers.price / (COINS[storedPrice(item)?.denomination ?? "gp"] ?? GOLD);
  const changes = [
    ...(numbers.price === gear.price ? [] : [change("system.price.value", "override", price)]),
    ...(numbers.dc ? [change("activities[save].save.dc.bonus", "add", numbers.dc)] : []),
  ];
  return changes.length ? { rule, name: say(numbers.name), changes } : undefined;
}

export async function reconcileEnchantments(items: Item5e[]): Promise<void> {
  for (const item of items.filter((each) => ID in each._source.flags)) {
    const [effect, wanted] = [enchantmentOn(item), wantedOn(item)];
    if (wanted === null || (effect && wanted && !effect.disabled && hasChanges(effect, wanted.changes))) continue;
    if (!wanted) {
      await disenchant(item, ownWrite());
      continue;
    }
    const { rule, name, changes } = wanted;
    const looks = { name, img: modulePath(`icons/${rule.icon}.svg`), flags: { [ID]: { rule: rule.id } } };
    const data = { _id: EFFECT, disabled: false, ...looks, ...enchantmentData(changes, ORIGIN) };
    if (effect) await effect.update(data, ownWrite());
    else await item.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true, ...ownWrite() });
  }
}

/** Reconciles the items in the sidebar, and those on groups and vehicles. */
export function reconcileLooseItems(): Promise<void> {
  const { items, actors } = world();
  const stores = actors.contents.filter((actor) => !actor.system.isCreature);
  return enqueue(() => reconcileEnchantments([...items, ...stores.flatMap((actor) => actor.items.contents)]));
}

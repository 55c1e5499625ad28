/** Builds the data of an item that a decision has made. */

import type { Gear } from "../../rules/engine/creature.ts";
import { COINS, coinWorth } from "../../rules/engine/purse.ts";
import { t } from "../../rules/engine/text.ts";
import { GOLD } from "../../rules/engine/units.ts";
import { ID, loadDocument, type Data } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isPhysical } from "../read/catalog.ts";
import { flagsOf } from "../read/flags.ts";

/** The parts of an item's data that are changed in a copy. */
interface ItemData extends Data {
  system?: Data;
  flags?: Data;
  effects?: { flags?: Data }[];
}

const priceData = (copper: number) =>
  copper < GOLD
    ? { value: copper / coinWorth("sp"), denomination: "sp" }
    : { value: copper / GOLD, denomination: "gp" };

export const newItemData = ({ madeFrom, name, quantity, price, container, equipped, aid }: Gear): Data => ({
  "system.quantity": quantity,
  ...(equipped && { "system.equipped": true }),
  // An aid is worth what the GM has set as its price, which the compendium cannot know.
  ...(aid && { "system.price": priceData(price) }),
  ...(container && { "system.container": container }),
  ...(!madeFrom && { name, "system.price": { value: price / GOLD, denomination: "gp" } }),
});

/**
 * The data of an unworn, unused copy of an item. It names no compendium source, or dnd5e would stack bought ones on it.
 */
export async function freshCopy(uuid: string): Promise<Data | undefined> {
  if (!uuid) return { type: "loot" };
  const item = await loadDocument(uuid);
  if (!isPhysical(item)) return (notify(t("error.patternGone")), undefined);
  const { name, type, img, system = {}, effects, flags }: ItemData = item.toObject();
  const { [ID]: _, core: __, ...rest } = flags ?? {};
  const others: Data = rest;
  // What the GM has marked as an aid is one when it is made again.
  const { aid } = flagsOf(item);
  if (aid) others[ID] = { aid };
  const own = effects?.filter((effect) => !effect.flags?.[ID]);
  const unused: Data = { equipped: false, attuned: false, container: null, identified: true, uses: { spent: 0 } };
  // Any coins in the container that serves as the pattern are not copied.
  if (type === "container") unused.currency = Object.fromEntries(Object.keys(COINS).map((coin) => [coin, 0]));
  return { name, type, img, system: foundry.utils.mergeObject(system, unused), effects: own, flags: others };
}

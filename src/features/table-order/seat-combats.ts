/** Gives a combat's combatants the initiatives that put them in their seats, and stores the order on the combat. */

import { orderSlice, seat, tableOrder } from "../../rules/tactics/table-order.ts";
import { same } from "../../rules/engine/lists.ts";
import { readSlice, writeSlice } from "../../rules/engine/slices.ts";
import { t } from "../../rules/engine/text.ts";
import { ID, ownWrite } from "../../foundry/host/documents.ts";
import { notifyOnce } from "../../foundry/host/notices.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { encounters, type Encounter } from "../../foundry/read/initiative.ts";
import { GM_SEAT, namesFor, occupantOf, seatingOrder } from "./seats.ts";

/** The initiatives are written before the order. If that is interrupted, seating them again gives the same numbers. */
async function seatCombat(combat: Encounter, underWay: boolean): Promise<void> {
  const { value: stored, fault } = readSlice(orderSlice, flagsOf(combat)[tableOrder.id]);
  if (fault) return notifyOnce(t("seating.unreadable", { fault }));
  const combatants = combat.turns
    .filter(({ initiative, defeated }) => initiative !== null || !defeated)
    .map(({ id, initiative, actor }) => ({ id, initiative, names: namesFor(actor) }));
  const { order, initiatives } = seat(seatingOrder(), stored, combatants, underWay);
  if (same(order, stored)) return;
  const moved = combat.turns.flatMap(({ id, initiative }) =>
    (initiatives[id] ?? initiative) === initiative ? [] : { _id: id, initiative: initiatives[id] },
  );
  if (moved.length) await combat.updateEmbeddedDocuments("Combatant", moved, ownWrite());
  // The combat may have been ended while those numbers were on their way.
  if (!encounters().includes(combat)) return;
  const isFirst = !stored.placed.length;
  // If the combat began before the dice were in, the turn is still with whoever happened to head the list.
  const restart = isFirst && !underWay && combat.turn !== 0;
  await combat.update(
    { [`flags.${ID}.${tableOrder.id}`]: writeSlice(orderSlice, order), ...(restart && { turn: 0 }) },
    ownWrite(),
  );
  for (const name of isFirst ? order.seats : [])
    if (name !== GM_SEAT && !occupantOf(name)) notifyOnce(t("seating.nobodyCalled", { name }));
}

/** Seats every combat that has started. `underWay` has the ids of those in which a turn is known to have ended. */
export const seatCombats = (underWay: Set<string>): Promise<void> =>
  enqueue(async () => {
    for (const combat of encounters())
      if (combat.started) await seatCombat(combat, combat.round > 1 || underWay.has(combat.id));
  });

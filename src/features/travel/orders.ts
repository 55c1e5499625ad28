/**
 * What the GM or the Travel Manager asks of a journey. A manager need own nothing, so each order waits on its sender's
 * own user, where no other player can write, until the active GM has handled it.
 */

import * as v from "valibot";
import { obey, OrderSchema, type Journey, type Order } from "../../rules/campaign/travel/journey.ts";
import { byId, without } from "../../rules/engine/lists.ts";
import { readSlice, slice, writeSlice } from "../../rules/engine/slices.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { ID, ownWrite, world, type Actor5e, type Document5e, type User5e } from "../../foundry/host/documents.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { circumstancesOf, readJourney, storedJourney } from "./groups.ts";

type User = User5e & Document5e;

export const allUsers = () => world().users.contents as User[];

/** An order for one group. `n` counts this user's orders to that group. */
const SentSchema = v.object({ group: v.string(), n: v.number(), order: OrderSchema });
type Sent = v.InferOutput<typeof SentSchema>;

const ordersSlice = slice({ sent: v.array(SentSchema) }, () => ({ sent: [] }));

const sentBy = (user: User) => readSlice(ordersSlice, flagsOf(user).travel).value.sent;

const lastHandled = (journey: Journey, user: User) => byId(journey.handled, user.id)?.n ?? 0;

/** The orders for this group that the GM has not yet handled. */
export const waitingOrders = (group: Actor5e, journey: Journey) =>
  allUsers().flatMap((user) =>
    sentBy(user).flatMap((sent) =>
      sent.group === group.id && sent.n > lastHandled(journey, user) ? { ...sent, user } : [],
    ),
  );

/** The journey once every waiting order has been handled, and why any of them was turned down. */
export function withOrders(group: Actor5e, stored: Journey): { journey: Journey; refusals: Text[] } {
  let journey = stored;
  const refusals: Text[] = [];
  for (const { user, n, order } of waitingOrders(group, stored)) {
    try {
      journey = obey(journey, order, user, circumstancesOf(group));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.text);
    }
    journey = { ...journey, handled: [...without(journey.handled, user.id), { id: user.id, n }] };
  }
  return { journey, refusals };
}

/** Changes this user's orders, and drops those that have been handled. */
function rewrite(change: (waiting: Sent[], user: User) => Sent[]): Promise<unknown> {
  return enqueue(() => {
    const user = world().user as unknown as User;
    const waiting = sentBy(user).filter(({ group: id, n }) => {
      const group = world().actors.get(id);
      return group && n > lastHandled(storedJourney(group).value, user);
    });
    return user.update(
      { [`flags.${ID}.travel`]: writeSlice(ordersSlice, { sent: change(waiting, user) }) },
      ownWrite(),
    );
  });
}

/** Sends an order. It is tried here first, so that the sender is shown any refusal at once. */
export const sendOrder = (group: Actor5e, order: Order): Promise<unknown> =>
  rewrite((waiting, user) => {
    if (!world().actors.get(group.id)) throw new Refusal(t("travel.noGroup"));
    const { journey } = withOrders(group, readJourney(group));
    obey(journey, order, user, circumstancesOf(group));
    return [...waiting, { group: group.id, n: lastHandled(journey, user) + 1, order }];
  });

/** Takes back this user's order to set out or to camp, if no GM has begun on it. */
export const withdrawOrder = (group: Actor5e): Promise<unknown> =>
  rewrite((waiting) => waiting.filter((sent) => sent.group !== group.id || !("begun" in sent.order)));

/** A creature's move, action, bonus action and reaction, for the conditions that limit them or put a price on them. */

import { actRefusal, economy, isWatched } from "../../rules/core/economy.ts";
import { ACTS, type Events } from "../../rules/engine/events.ts";
import { isLeadingTab } from "../authority/tabs.ts";
import { listen } from "../host/hooks.ts";
import { ID, world, type Activity5e, type Actor5e } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { momentOf, seatOf } from "../read/combat.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { report } from "../authority/dry-run.ts";

/** Whether it is this actor's turn, or nothing if the actor is in no combat. */
function isOwnTurn(actor: Actor5e): boolean | undefined {
  const seat = seatOf(actor);
  return seat ? momentOf(seat).phase % 2 === 0 : undefined;
}

function actOf({ activation, type, item, actor }: Activity5e) {
  const act = ACTS.find((each) => each === activation?.type);
  // A weapon attack on another's turn is an opportunity attack or a readied one.
  const swings = act === "action" && type === "attack" && item.type === "weapon";
  if (swings && isConcerned(actor) && isOwnTurn(actor) === false) return "reaction";
  const offhand = act === "bonus" && type === "attack" && item.system.properties?.has("lgt");
  return offhand && isConcerned(actor) && subjectOf(actor).fact("freeOffhand") ? "action" : act;
}

const viewOf = (actor: Actor5e) => subjectOf(actor).view(economy);

export const reportAct = (actor: unknown, event: Events["acted"]) =>
  isConcerned(actor) && isWatched(viewOf(actor), event.act) ? report(actor, { type: "acted", ...event }) : undefined;

/** Uses whose act mattered when they began. One that brings its user down with its own cost came before the fall. */
const watched = new WeakSet<object>();

export function watchActs(): void {
  listen("dnd5e.preUseActivity", (activity, usage) => {
    const act = actOf(activity);
    // A cast that was held was let through and counted when it was paid for.
    if (!act || usage[ID] || !isConcerned(activity.actor)) return true;
    const view = viewOf(activity.actor);
    const refusal = actRefusal(view, act);
    if (refusal) notify(refusal);
    else if (isWatched(view, act)) watched.add(usage);
    return !refusal;
  });

  listen("dnd5e.postUseActivity", (activity, usage) => {
    if (!watched.delete(usage)) return undefined;
    const [act, { id, type, system }] = [actOf(activity), activity.item];
    const hands =
      type === "spell" ? ["somatic", "material"].some((each) => system.properties?.has(each)) : type !== "feat";
    return act && reportAct(activity.actor, { act, hands, ...(type === "weapon" && { gear: id }) });
  });

  // Off its turn, it is being dragged or pushed.
  listen("updateToken", (token, changed, _, userId) => {
    const actor = userId === world().user.id && isLeadingTab() && ("x" in changed || "y" in changed) && token.actor;
    return actor && isOwnTurn(actor) ? reportAct(actor, { act: "move" }) : undefined;
  });
}

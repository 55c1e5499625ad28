/** Reports each move, action, bonus action and reaction to the rules that limit them or put a price on them. */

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

/** Which of a turn's acts the use of this activity counts as. */
function actOf({ activation, type, item, actor }: Activity5e) {
  const act = ACTS.find((each) => each === activation?.type);
  // A weapon attack on another's turn is an opportunity attack or a readied one.
  const swings = act === "action" && type === "attack" && item.type === "weapon";
  if (swings && isConcerned(actor) && isOwnTurn(actor) === false) return "reaction";
  const offhand = act === "bonus" && type === "attack" && item.system.properties?.has("lgt");
  return offhand && isConcerned(actor) && subjectOf(actor).fact("freeOffhand") ? "action" : act;
}

const viewOf = (actor: Actor5e) => subjectOf(actor).view(economy);

/** Reports an act, if some modifier on the creature depends on acts of that kind. */
export const reportAct = (actor: unknown, event: Events["acted"]) =>
  isConcerned(actor) && isWatched(viewOf(actor), event.act) ? report(actor, { type: "acted", ...event }) : undefined;

/**
 * The uses whose act mattered to a rule when they began. That is noted early, because paying for a use may itself drop
 * the creature to 0 hit points.
 */
const watched = new WeakSet<object>();

export function watchActs(): void {
  listen("dnd5e.preUseActivity", (activity, usage) => {
    const act = actOf(activity);
    // A spell that a rule held back was already allowed and counted when it was paid for.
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

  // A token that moves outside its own turn is being dragged or pushed, which is not its move.
  listen("updateToken", (token, changed, _, userId) => {
    const actor = userId === world().user.id && isLeadingTab() && ("x" in changed || "y" in changed) && token.actor;
    return actor && isOwnTurn(actor) ? reportAct(actor, { act: "move" }) : undefined;
  });
}

/** A creature's move, action, bonus action and reaction, for the conditions that limit them or put a price on them. */

import { clashOf, economy, isWatched } from "../../rules/core/economy.ts";
import { ACTS, type Events } from "../../rules/engine/events.ts";
import { modifiersFor } from "../../rules/engine/modifiers.ts";
import { listen } from "../hooks.ts";
import { ID, world, type Activity5e, type Actor5e } from "../host.ts";
import { notify } from "../notices.ts";
import { momentOf, seatOf } from "../read/combat.ts";
import { isForbidden } from "../read/roll-modifiers.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { report } from "../try-out.ts";

function actOf({ activation, type, item, actor }: Activity5e) {
  const act = ACTS.find((each) => each === activation?.type);
  const offhand = act === "bonus" && type === "attack" && item.system.properties?.has("lgt");
  return offhand && isConcerned(actor) && subjectOf(actor).fact("freeOffhand") ? "action" : act;
}

const viewOf = (actor: Actor5e) => subjectOf(actor).view(economy);

const tell = (actor: unknown, event: Events["acted"]) =>
  isConcerned(actor) && isWatched(viewOf(actor), event.act) ? report(actor, { type: "acted", ...event }) : undefined;

export function watchActs(): void {
  // A token may have been nudged by mistake, so a clash with a move is only remarked on.
  listen("dnd5e.preUseActivity", (activity, usage) => {
    const act = actOf(activity);
    // A cast that was held has been let through once already.
    if (!act || usage[ID] || !isConcerned(activity.actor)) return true;
    const view = viewOf(activity.actor);
    const clash = clashOf(view, act);
    if (clash && clash.other !== "move") return (notify(clash.reason), false);
    return !isForbidden(modifiersFor(view.conditions(), [`act.${act}`]));
  });

  listen("dnd5e.postUseActivity", (activity) => {
    const [act, { id, type, system }] = [actOf(activity), activity.item];
    const hands =
      type === "spell" ? ["somatic", "material"].some((each) => system.properties?.has(each)) : type !== "feat";
    return act && tell(activity.actor, { act, hands, ...(type === "weapon" && { gear: id }) });
  });

  // Off its turn, it is being dragged or pushed.
  listen("updateToken", (token, changed, _, userId) => {
    const actor = userId === world().user.id && ("x" in changed || "y" in changed) && token.actor;
    const seat = actor && seatOf(actor);
    return seat && momentOf(seat).phase % 2 === 0 ? tell(actor, { act: "move" }) : undefined;
  });
}

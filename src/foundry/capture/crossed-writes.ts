/**
 * Hit points are written as totals. If a bleed of ours and somebody's damage leave their clients at the same moment,
 * the later write wipes out the earlier. dnd5e sends along the total that each writer started from, which shows when
 * that has happened.
 */

import { listen } from "../hooks.ts";
import { ID, isCreature, ownWrite, type Actor5e } from "../host.ts";
import { isAuthority } from "../permissions.ts";
import { enqueue } from "../queue.ts";

/** Milliseconds within which two writes can have crossed. */
const WINDOW = 5000;

const latest = new WeakMap<Actor5e, { from: number; to: number; ours: boolean; at: number }>();

export function mendCrossedWrites(): void {
  listen("updateActor", (actor, changed, options) => {
    const from = options.dnd5e?.hp?.value;
    const to = foundry.utils.getProperty(changed, "system.attributes.hp.value") as number | undefined;
    if (!isCreature(actor) || from === undefined || to === undefined) return;
    const [earlier, write] = [latest.get(actor), { from, to, ours: !!options[ID], at: performance.now() }];
    latest.set(actor, write);
    if (!earlier || earlier.ours === write.ours || write.at - earlier.at > WINDOW || options.isRest) return;
    if (earlier.from !== from || earlier.to === from || !isAuthority(actor)) return;
    return enqueue(() => {
      const { value, effectiveMax } = actor.system.attributes.hp;
      const mended = Math.min(Math.max(0, value + earlier.to - earlier.from), effectiveMax);
      return actor.update(
        { "system.attributes.hp.value": mended },
        { dnd5e: { concentrationCheck: false }, ...ownWrite() },
      );
    });
  });
}

/** Makes an attack through dnd5e when a rule's action or prompt calls for one. */

import type { Launch } from "../../rules/engine/occasion.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { reportAct } from "../capture/acts.ts";
import { originPath } from "../compat/dnd5e.ts";
import { attackOn, findActor, targetedActors, type Actor5e } from "../host/documents.ts";
import { tokenOf } from "../read/figures.ts";

/** Targets a creature. dnd5e attacks whatever the user has targeted, which must be a token on the scene in view. */
function aim(uuid: string): void {
  const [target, [aimedAt, ...more]] = [findActor(uuid), targetedActors()];
  if (target && aimedAt === target && !more.length) return;
  const token = target && tokenOf(target)?.object;
  if (!token) throw new Refusal(t("error.targetElsewhere"));
  token.setTarget(true, { releaseOthers: true });
}

/**
 * Shows dnd5e's dialog only if a click started the attack. If it is not rolled, its cost is refunded and its card
 * deleted. Resolves to whether it was rolled.
 */
export async function launchAttack(actor: Actor5e, launch: Launch, event?: Event) {
  const { gear, rider, target, bloodless, takes } = launch;
  const activity = attackOn(actor.items.get(gear));
  if (!activity) throw new Refusal(t("needs.weapon"));
  if (target) aim(target);
  const used = bloodless ? undefined : await activity.use({ subsequentActions: false }, { configure: false });
  if (!bloodless && !used) return false;
  // Only the keys are passed on. Given the click itself, dnd5e would tie the roll to the card that the button is on.
  const { shiftKey, altKey, ctrlKey, metaKey, clientY }: Partial<MouseEvent> = event ?? {};
  const keys = event && { event: { shiftKey, altKey, ctrlKey, metaKey, clientY, target: document.body } };
  const message = used?.message?.id ? { data: { [originPath()]: used.message.id } } : {};
  // dnd5e would reuse the last attack mode, and so might throw a dagger that is only used to feint.
  const grip = bloodless && activity.item.system.properties?.has("thr") && { attackMode: "oneHanded" };
  const rolls = await activity.rollAttack(
    { ...keys, ...grip, openWoundsRiders: [rider] },
    event ? {} : { configure: false },
    message,
  );
  if (rolls?.length) {
    if (takes && !used) await reportAct(actor, { act: takes, hands: true, gear });
    return true;
  }
  const card = used?.message;
  if (card?.system.deltas) await activity.refund(card.system.deltas);
  await card?.delete();
  return false;
}

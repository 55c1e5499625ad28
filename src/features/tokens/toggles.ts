/** Gives a meaning to a click on the wounded or injured status, or on a condition that an injury gives. */

import { takeAction } from "../../foundry/commands/actions.ts";
import { statusWithEffectId } from "../../foundry/compat/foundry.ts";
import { ID, isCreature, world, type Actor5e, type Effect5e } from "../../foundry/host/documents.ts";
import { listen, type WriteOptions } from "../../foundry/host/hooks.ts";
import { notify, reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { t } from "../../rules/engine/text.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { INJURED, WOUNDED } from "../../rules/wounds/token-statuses.ts";
import { useAction } from "../../ui/apps/use-action.ts";

/** The statuses that the creature's injuries give it. Their effects do not have the ids that dnd5e looks for. */
export const statusesFromInjuries = (actor: Actor5e): string[] =>
  actor.effects.contents
    .filter((effect) => flagsOf(effect).rule === INJURED.rule && !statusWithEffectId(effect.id))
    .flatMap(({ statuses }) => [...statuses]);

/** What is done in place of a toggle. It returns nothing for one that Foundry may carry out itself. */
type Redirect = (actor: Actor5e, status: string) => (() => unknown) | undefined;

const switchOn: Redirect = (actor, status) => {
  if (status === WOUNDED.id) return () => takeAction(actor, "addWounds");
  if (status === INJURED.id) return () => useAction(actor, "rollInjury");
  if (!statusesFromInjuries(actor).includes(status)) return undefined;
  // The creature has the condition already, so the click is taken as a wish to end it.
  const subject = subjectOf(actor);
  const isTimed = subject.offers(injuries, status).some(([id]) => id === "endCondition");
  if (isTimed && world().user.isGM) return () => takeAction(actor, "endCondition", { target: status });
  return () => notify(t("tokens.fromInjury", { name: subject.creature.name }), "info");
};

const switchOff: Redirect = (actor, status) => {
  if (status === INJURED.id)
    return () => notify(t("tokens.stillInjured", { name: subjectOf(actor).creature.name }), "info");
  const count = status === WOUNDED.id && subjectOf(actor).fact("openWounds");
  return count ? () => takeAction(actor, "removeWounds", { inputs: { count: Math.min(count, 99) } }) : undefined;
};

/** Returns false, which cancels Foundry's own change, if something else is done instead. */
function redirect({ id, parent }: Effect5e, options: WriteOptions, instead: Redirect): boolean {
  const status = statusWithEffectId(id)?.id;
  const work = status && !options[ID] && isCreature(parent) && instead(parent, status);
  if (!work) return true;
  Promise.resolve()
    .then(work)
    .catch((error) => reportFailure(error, status));
  return false;
}

export function watchToggles(): void {
  listen("preCreateActiveEffect", (effect, _, options) => redirect(effect, options, switchOn));
  listen("preDeleteActiveEffect", (effect, options) => !flagsOf(effect).rule || redirect(effect, options, switchOff));
}

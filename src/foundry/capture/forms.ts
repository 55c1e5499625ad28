/** Follows a creature as dnd5e transforms and reverts it, and as its forms are duplicated or deleted. */

import { copy } from "../../rules/engine/lists.ts";
import { schedule } from "../authority/schedule.ts";
import { listen } from "../host/hooks.ts";
import { findActor, isCreature, world, type Actor5e, type Data } from "../host/documents.ts";
import { isAuthority } from "../authority/permissions.ts";
import { flagsOf, readJournal } from "../read/flags.ts";
import { currentForm, earlierIds, isDiscarded, readForms, transformationOf } from "../read/forms.ts";
import { enrol } from "../read/roster.ts";
import { isAnyRuleOn } from "../settings/store.ts";
import { recordShape, recordTokenShape } from "./shapes.ts";
import { carryHome, carryIntoToken, deathSavesOf, FLAGS, formsUpdate } from "../write/forms.ts";

declare module "../host/hooks.ts" {
  interface HostHooks {
    "dnd5e.transformActor": [
      host: Actor5e,
      source: Actor5e,
      data: Data,
      settings: { keep: Set<string> },
      options: WriteOptions,
    ];
  }
}

/** The UUIDs of unlinked tokens' actors that this client is reverting. */
const reverting = new Set<string>();

/** Whether a form could have anything to hand back when it ends. */
const hasHistory = (form: Actor5e) => isAnyRuleOn() || Object.keys(flagsOf(form)).length > 0;

/** Hands all that happened in a form back to the original body, as dnd5e begins to revert it. */
function revert(actor: Actor5e): Promise<unknown> | void {
  if (!isCreature(actor) || !hasHistory(actor)) return undefined;
  if (actor.token) {
    reverting.add(actor.uuid);
    return carryIntoToken(actor, actor.token);
  }
  const form = currentForm(actor);
  const [original, ...between] = earlierIds(form);
  const body = world().actors.get(original ?? "");
  if (!body || isDiscarded(actor)) return undefined;
  // dnd5e cannot retire a form that the player who reverted does not own.
  const unretired = readForms(body).ended.filter((id) => world().actors.get(id)?.isPolymorphed);
  return carryHome(form, body, formsUpdate(body, { ended: [...unretired, ...between, form.id] }));
}

/** A new form takes over from the creature's current one, even if an earlier one was transformed. */
function transform(host: Actor5e, data: Data, keep: Set<string>): void {
  const form = isDiscarded(host) ? host : currentForm(host);
  const update: Data = keep.has("hp") && hasHistory(form) ? deathSavesOf(form) : {};
  if (form !== host) {
    update[FLAGS] = copy(flagsOf(form));
    update["flags.dnd5e.previousActorIds"] = [...(transformationOf(form).previousActorIds ?? []), form.id];
  }
  if (isDiscarded(host) || (!host.isPolymorphed && readForms(host).copiedAfter !== null))
    Object.assign(update, formsUpdate(host, { copiedAfter: null }));
  for (const [path, value] of Object.entries(update)) foundry.utils.setProperty(data, path, value);
}

/**
 * Schedules the actor in which the creature now goes on. Its deadlines and effects were ignored while it was set aside.
 */
function resumeIn(id: string | undefined): void {
  const body = findActor(`Actor.${id}`);
  if (body && enrol(body)) schedule(currentForm(body).uuid);
}

/** When a form is deleted instead of being reverted, its state passes to the form before it. */
function handDown(form: Actor5e): Promise<unknown> | undefined {
  const earlier = earlierIds(form).flatMap((id) => world().actors.get(id) ?? []);
  const body = earlier.at(-1);
  if (!body || isDiscarded(form) || currentForm(body) !== body || !isAuthority(body)) return undefined;
  // The body's journal is ahead if it has been given the form's already, or has lived on without it.
  return readJournal(form).serial > readJournal(body).serial ? carryHome(form, body) : undefined;
}

export function watchForms(): void {
  listen("dnd5e.transformActor", (host, source, data, { keep }, options) => {
    options.openWoundsForm = true;
    if (!isCreature(host)) return;
    transform(host, data, keep);
    if (hasHistory(host)) recordShape(data, keep.has("self") ? host : source);
  });
  listen("preUpdateActor", (actor, changes) => {
    if (actor.isToken && foundry.utils.hasProperty(changes, "flags.dnd5e.previousActorIds") && hasHistory(actor))
      recordTokenShape(actor, changes);
  });
  listen("dnd5e.revertOriginalForm", revert);

  // A duplicate of a form, or of a token that has reverted, is a separate creature, so its link to earlier forms is
  // cut.
  listen("preCreateActor", (actor, _, options) => {
    const { originalActor, previousActorIds = [] } = transformationOf(actor);
    if (originalActor && !options.openWoundsForm && !options.keepId)
      actor.updateSource(formsUpdate(actor, { copiedAfter: previousActorIds.length }));
  });
  listen("preCreateToken", (token, _, options) => {
    const path = `delta.${FLAGS}.forms.replaces`;
    const earlier: unknown = foundry.utils.getProperty(token._source, path);
    const replaced = Array.isArray(earlier) && earlier.at(-1);
    if (replaced && !reverting.delete(replaced) && !options.keepId) token.updateSource({ [path]: [] });
  });

  listen("createActor", (actor) => resumeIn(earlierIds(actor).at(-1)));
  listen("updateActor", (actor, changed) =>
    foundry.utils.hasProperty(changed, "flags.dnd5e") && isDiscarded(actor)
      ? resumeIn(transformationOf(actor).originalActor)
      : undefined,
  );
  listen("deleteActor", async (actor) => {
    if (!isCreature(actor) || !earlierIds(actor).length) return;
    await handDown(actor);
    resumeIn(earlierIds(actor)[0]);
  });
}

/** The public API, `game.modules.get("open-wounds").api`. Its types and their comments are in `open-wounds.d.ts`. */

import { answerPrompt, awardInspiration, takeAction, undoCard } from "./foundry/commands/actions.ts";
import { cleanUp } from "./foundry/commands/clean-up.ts";
import { addInjury, editInjury } from "./foundry/commands/edit-injuries.ts";
import { injure } from "./foundry/commands/injure.ts";
import { takeItemAction } from "./foundry/commands/items.ts";
import { passDays } from "./foundry/commands/pass-days.ts";
import { careOrdersFrom } from "./foundry/commands/regimes.ts";
import { findDocument, isCreature, isDocument, world, type Actor5e, type Item5e } from "./foundry/host/documents.ts";
import { say } from "./foundry/host/language.ts";
import { notify, reportFailure } from "./foundry/host/notices.ts";
import { requireForm } from "./foundry/read/forms.ts";
import { holderSubject } from "./foundry/read/loose-items.ts";
import { partyInspiration, readActor, subjectOf } from "./foundry/read/situation.ts";
import { saveSettings } from "./foundry/settings/save.ts";
import { config } from "./foundry/settings/store.ts";
import type { OpenWoundsApi } from "./open-wounds.d.ts";
import { withOption, withPreset, withRule, type Settings } from "./rules/engine/config.ts";
import { flag, number, parseField } from "./rules/engine/fields.ts";
import { byId, copy, isRecord } from "./rules/engine/lists.ts";
import { Refusal, t, Unavailable } from "./rules/engine/text.ts";
import { RULES } from "./rules/registry.ts";
import { creatureStatus, gearStatus } from "./rules/status.ts";
import { openWindow } from "./ui/apps/registry.ts";
import { useAction } from "./ui/apps/use-action.ts";

/** A macro may pass a document or its UUID. */
const resolve = (ref: unknown): unknown => (typeof ref === "string" ? findDocument(ref) : ref);

/** A token or a combatant stands for its actor. */
function actorFrom(ref: unknown): Actor5e {
  const found = resolve(ref);
  const actor = isRecord(found) && !isDocument(found, "Item") && !isDocument(found, "Actor") ? found.actor : found;
  if (!isCreature(actor)) throw new Refusal(t("error.notACreature"));
  return actor;
}

/** A call that writes goes to the form that the creature is in now. */
const creatureFrom = (ref: unknown): Actor5e => requireForm(actorFrom(ref));

function itemFrom(ref: unknown): Item5e {
  const item = resolve(ref);
  if (!isDocument(item, "Item")) throw new Refusal(t("error.notAnItem"));
  return item;
}

/** A refusal reaches the user as a notification, and a macro as an error in the user's language. */
function explained(error: unknown): unknown {
  if (!(error instanceof Refusal)) return error;
  notify(error.text);
  return new Error(say(error.text));
}

/** Wraps a member that only reads, so that a refusal is explained. */
const reading =
  <Args extends unknown[], Result>(read: (...args: Args) => Result) =>
  (...args: Args): Result => {
    try {
      return read(...args);
    } catch (error) {
      throw explained(error);
    }
  };

let lastCall: Promise<unknown> = Promise.resolve();

/** Calls take effect in the order in which they were made, each on the result of the last, however they were awaited. */
const inTurn =
  <Args extends unknown[], Result>(write: (...args: Args) => Result | Promise<Result>) =>
  async (...args: Args): Promise<Result | false> => {
    const call = lastCall.then(() => write(...args));
    lastCall = call.catch(() => {});
    try {
      return await call;
    } catch (error) {
      const explanation = explained(error);
      if (error instanceof Unavailable) return false;
      throw explanation;
    }
  };

/** Wraps a member that writes, and resolves to whether it did. */
const writing = <Args extends unknown[]>(write: (...args: Args) => unknown) =>
  inTurn(async (...args: Args) => (await write(...args)) !== false);

async function configure(change: (settings: Settings) => Settings): Promise<void> {
  for (const problem of await saveSettings(change)) notify(problem);
}

const count = (typed: unknown) => parseField(number(1, -99, 99), typed, t("input.count"));

export const api: OpenWoundsApi = {
  ready: () => Promise.resolve(),
  applyPreset: writing((id) => configure((settings) => withPreset(RULES, settings, id))),
  setRule: writing((id, value) => configure((settings) => withRule(RULES, settings, id, value))),
  getRules: () => ({ ...config().values }),
  setOption: writing((name, value) => configure((settings) => withOption(RULES, settings, name, value))),
  getOptions: () => copy(config().options),

  status: reading((ref) => {
    const actor = actorFrom(ref);
    const now = readActor(actor);
    return creatureStatus(subjectOf(actor, now), now.journal.prompts, say);
  }),
  addWounds: writing((actor, n = 1) => {
    const inputs = { count: Math.abs(count(n)) };
    return inputs.count > 0 && takeAction(creatureFrom(actor), count(n) > 0 ? "addWounds" : "removeWounds", { inputs });
  }),
  setBleeding: writing((ref, typed) => {
    const [actor, on] = [creatureFrom(ref), parseField(flag(true), typed, t("rule.bleeding.name"))];
    return on !== subjectOf(actor).fact("bleeding") && takeAction(actor, on ? "startBleeding" : "endBleeding");
  }),
  rollInjury: writing((actor, options) =>
    typeof options === "string"
      ? injure(creatureFrom(actor), options)
      : injure(creatureFrom(actor), options?.damageType, options?.result),
  ),
  addInjury: inTurn((actor, injury) => addInjury(creatureFrom(actor), injury)),
  editInjury: writing((actor, id, changes) => editInjury(creatureFrom(actor), id, changes)),
  answer: writing((actor, id, choice) => answerPrompt(creatureFrom(actor), id, { choice })),
  act: writing((actor, action, options) =>
    takeAction(creatureFrom(actor), action, {
      ...options,
      helper: options?.helper ? creatureFrom(options.helper) : undefined,
    }),
  ),

  // It waits on dialogs, so it must not hold up other calls.
  async use(ref, action) {
    const actor = reading(creatureFrom)(ref);
    await useAction(actor, action).catch((error) => reportFailure(error, "use"));
  },

  itemStatus: reading((ref) => {
    const item = itemFrom(ref);
    const subject = holderSubject(item);
    return gearStatus(subject, byId(subject.creature.gear, item.id));
  }),
  wear: writing((item) => takeItemAction(itemFrom(item), "wear")),
  repair: writing((item) => takeItemAction(itemFrom(item), "repair")),

  inspiration: partyInspiration,
  awardInspiration: writing((n = 1) => awardInspiration(count(n))),
  passDays: writing((days, care) => passDays(days, careOrdersFrom(care, creatureFrom))),

  open: writing((name, actor, id) => openWindow(name, actor ? creatureFrom(actor) : undefined, id)),

  undo: writing((ref) => {
    const message = typeof ref === "string" ? (world().messages.get(ref) ?? findDocument(ref)) : ref;
    if (!isDocument(message, "ChatMessage")) throw new Refusal(t("error.notACard"));
    return undoCard(message);
  }),
  cleanUp: writing(() => cleanUp()),
};

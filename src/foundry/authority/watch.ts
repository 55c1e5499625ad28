/** Listens for every change in the world that might matter to a rule, and schedules the actors that it concerns. */

import { same } from "../../rules/engine/lists.ts";
import { watchTabs } from "./tabs.ts";
import { schedule } from "./schedule.ts";
import { withUnstoredHits } from "./unstored.ts";
import { awaitingTurn, deadlines, decidedAt } from "./work.ts";
import { clearCaches } from "../host/cache.ts";
import { listen, type OwnWrite, type WriteOptions } from "../host/hooks.ts";
import { findActor, HP, ID, isCreature, recordAt, world, type Actor5e, type Combat5e } from "../host/documents.ts";
import { reportFailure } from "../host/notices.ts";
import { isAuthority, noteSender } from "./permissions.ts";
import { isCard, isMarked, readInbox } from "../read/flags.ts";
import { momentOf, seatOf } from "../read/combat.ts";
import { currentForm, currentUuid } from "../read/forms.ts";
import { carrierActors, enrol, enrolWorld, everyAilingActor, requestsOn, markedActors } from "../read/roster.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { config, onSettingChange } from "../settings/store.ts";
import { newEntry } from "../write/entries.ts";
import { dismissCard } from "../write/outbox.ts";

/** `ours` is set if this module made the write. */
type ChangeListener = (actor: Actor5e, ours: OwnWrite | undefined) => void;

const changeListeners: ChangeListener[] = [];

/** Calls the listener on every client whenever a creature, or one of its items or effects, has been written. */
export const onActorChange = (listener: ChangeListener): void => void changeListeners.push(listener);

/** Schedules an actor, if this client decides for it and any rule could apply to it. */
function look(actor: unknown, work?: { endedCombat: string }): void {
  if (isConcerned(actor) && isAuthority(actor)) schedule(actor.uuid, work);
}

/** Schedules the actors to which this one holds requests. They may have nothing of ours stored on them yet. */
function lookAtAddressees(carrier: Actor5e): void {
  for (const { to } of requestsOn(carrier)) if (findActor(to)) schedule(to);
}

/** Reacts to a write to an actor. This client's own decisions need no second look, and neither does Clean Up. */
function written(actor: unknown, options: WriteOptions, userId: string): void {
  if (!game.ready || !isCreature(actor)) return;
  const ours = options[ID];
  if ((enrol(actor) || isConcerned(actor)) && !ours?.cleanUp && !(ours && userId === world().user.id)) {
    look(actor);
    lookAtAddressees(actor);
    for (const carrier of carrierActors()) look(carrier);
  }
  for (const listener of changeListeners) listener(actor, ours);
}

/** Schedules the actors that are waiting for another creature's turn to end, or for that creature to fall. */
const lookAtWaiting = () => awaitingTurn.forEach((uuid) => schedule(uuid));

/** dnd5e moves only the viewed scene's tokens into a new form, so a combatant may still be the original. */
const fightersIn = ({ turns }: Combat5e) => turns.flatMap(({ actor }) => (actor ? currentForm(actor) : []));

/** A change of turn concerns those who wait for one, and those whose own turn has started, ended or been skipped. */
function turnChanged(combat: Combat5e): void {
  lookAtWaiting();
  for (const actor of fightersIn(combat)) {
    const seat = seatOf(actor);
    if (!seat || !same(momentOf(seat), decidedAt.get(actor.uuid))) look(actor);
  }
}

function combatEnded(combat: Combat5e): void {
  lookAtWaiting();
  for (const actor of fightersIn(combat)) look(actor, combat.round ? { endedCombat: combat.id } : undefined);
  for (const uuid of withUnstoredHits()) look(findActor(currentUuid(uuid)));
}

/** Tells the rules not to make up for the combat turns that passed before now. */
function skipTurns(actor: unknown): void {
  if (!isCreature(actor) || !isAuthority(actor) || !isMarked(actor)) return;
  const fail = (error: unknown) => reportFailure(error, actor.uuid);
  schedule(actor.uuid, { local: { entry: newEntry(actor, { type: "skipTurns" }), settle() {}, fail } });
}

const takeOverListeners: (() => void)[] = [];

/** Calls the listener whenever the authority may have changed: at start-up, and as users and their tabs come and go. */
export const onTakeOver = (listener: () => void): void => void takeOverListeners.push(listener);

/** Whoever has just become the authority finishes what the last one left. */
function takeOver(): void {
  for (const actor of markedActors()) look(actor);
  for (const carrier of carrierActors()) lookAtAddressees(carrier);
  for (const listener of takeOverListeners) listener();
}

/** Schedules the actors that have nothing of ours stored, but whose hit points or exhaustion call for a penalty. */
function lookAtUnmarked(): void {
  if (!config().index.answering("sheetModifiers").length) return;
  const unmarked = everyAilingActor().filter((actor) => isCreature(actor) && isAuthority(actor) && !isMarked(actor));
  for (const actor of unmarked) if (subjectOf(actor).modifierGroups().length) look(actor);
}

export function watchWorld(): void {
  listen("ready", () => (enrolWorld(), takeOver(), lookAtUnmarked()));
  listen("userConnected", takeOver);
  // Nothing is decided after these, but they change what is read of an actor.
  listen(["updateCombat", "updateCombatant", "updateToken", "updateScene"], clearCaches);
  watchTabs(takeOver);
  onSettingChange("config", () => {
    markedActors().forEach(skipTurns);
    lookAtUnmarked();
  });
  onSettingChange("party", () => carrierActors().forEach((carrier) => look(carrier)));

  listen("updateActor", (actor, changed, options, userId) => {
    const arrived = recordAt(changed, `flags.${ID}.inbox`);
    if (Object.keys(arrived).length)
      for (const entry of readInbox(actor)) if (arrived[entry.id]) noteSender(entry, userId);
    written(actor, options, userId);
    if (foundry.utils.getProperty(changed, `${HP}.value`) === 0) lookAtWaiting();
  });
  listen("createActiveEffect", ({ statuses }) => (statuses.size ? lookAtWaiting() : undefined));
  listen(["deleteActor", "deleteToken"], lookAtWaiting);
  listen(["createActor", "deleteActor"], written);
  listen("createToken", ({ actorLink, actor }, options, userId) => actorLink || written(actor, options, userId));
  listen(["createItem", "deleteItem"], ({ actor }, options, userId) => written(actor, options, userId));
  listen("updateItem", ({ actor }, _, options, userId) => written(actor, options, userId));
  listen(["createActiveEffect", "deleteActiveEffect"], ({ parent }, options, userId) =>
    written(parent, options, userId),
  );
  listen("updateActiveEffect", ({ parent }, _, options, userId) => written(parent, options, userId));

  listen("combatTurnChange", (combat, prior, current) => {
    if (prior.round !== current.round || prior.combatantId !== current.combatantId) turnChanged(combat);
  });
  listen("deleteCombat", combatEnded);
  listen("createCombatant", ({ actor }) => skipTurns(actor));
  listen("deleteCombatant", ({ actor }) => {
    lookAtWaiting();
    look(actor);
  });
  listen("updateWorldTime", (time) => deadlines.forEach((at, uuid) => at <= time && schedule(uuid)));

  listen("deleteChatMessage", (message, options) => {
    if (isCard(message) && !options[ID]) for (const { uuid } of dismissCard(message)) schedule(uuid);
  });
}

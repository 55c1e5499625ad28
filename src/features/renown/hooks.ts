/**
 * Joins our renown to dnd5e 6's. Its factions and awards count in our scores. Each of our deeds for one of its factions
 * is mirrored as a renown item, so that its sheets and prerequisites count our deeds too.
 */

import {
  deedOn,
  isFaction,
  modifiersOf,
  readSystemRenown,
  renownItemData,
  renownItems,
} from "../../foundry/compat/factions.ts";
import { isV6 } from "../../foundry/compat/versions.ts";
import { listen, type WriteOptions } from "../../foundry/host/hooks.ts";
import { findActor, ID, isCreature, ownWrite, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { takeAction } from "../../foundry/commands/actions.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { isAuthority } from "../../foundry/authority/permissions.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { provide } from "../../foundry/read/readings.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { onActorChange } from "../../foundry/authority/watch.ts";
import { isOn, listenWhile } from "../../foundry/settings/switches.ts";
import { factionActor, renown } from "../../rules/campaign/renown/renown.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { byId, same } from "../../rules/engine/lists.ts";
import { registerWindow } from "../../ui/apps/registry.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    preDeleteItem: [item: Item5e, options: WriteOptions];
  }
}

/** The deeds that should have an item on this actor, each with that item's id and numbers. */
function wantedOn(actor: Actor5e) {
  if (!isOn(renown.id)) return [];
  const view = subjectOf(actor).view(renown);
  return view.state.deeds.flatMap((deed) => {
    const faction = factionActor(view, deed)?.identifier;
    return faction ? { ...deed, item: stableId(`renown.${deed.id}`), modifiers: [{ faction, value: deed.by }] } : [];
  });
}

/** Makes an actor's items match its deeds. Only their numbers are corrected, so the GM may rename or describe them. */
async function mirrorDeeds(actor: Actor5e): Promise<void> {
  const wanted = wantedOn(actor);
  const stale = renownItems(actor).filter((item) => deedOn(item) && !byId(wanted, deedOn(item)));
  const missing = wanted.filter(({ item }) => !actor.items.get(item));
  for (const item of stale) await item.delete(ownWrite());
  for (const { item: id, modifiers } of wanted) {
    const item = actor.items.get(id);
    if (item && !same(modifiersOf(item), modifiers)) await item.update({ "system.modifiers": modifiers }, ownWrite());
  }
  const data = missing.map(({ id, item, reason, modifiers }) => ({
    _id: item,
    ...renownItemData(id, reason, modifiers),
  }));
  if (data.length) await actor.createEmbeddedDocuments("Item", data, { keepId: true, ...ownWrite() });
}

function mirror(actor: Actor5e): void {
  if (!isAuthority(actor) || !(flagsOf(actor)[renown.id] || renownItems(actor).some(deedOn))) return;
  enqueue(async () => (findActor(actor.uuid) ? mirrorDeeds(actor) : undefined)).catch((error) =>
    reportFailure(error, renown.id),
  );
}

const mirrorAll = () => markedActors().forEach(mirror);

/** A GM who deletes a deed's item strikes the deed out, which can be undone. Nobody else can delete it. */
function strikeInstead(item: Item5e, options: WriteOptions): boolean {
  const [{ actor }, target] = [item, deedOn(item)];
  if (options[ID] || !isCreature(actor) || !byId(wantedOn(actor), target)) return true;
  takeAction(actor, "strikeRenown", { target }).catch((error) => reportFailure(error, "strikeRenown"));
  return false;
}

export default function watchRenown(): void {
  registerWindow("renown", () => import("./window.ts"));
  provide("renown", readSystemRenown);
  if (!isV6()) return;
  onActorChange((actor, ours) => (ours?.cleanUp ? undefined : mirror(actor)));
  onSettingChange("config", mirrorAll);
  listen(["createActor", "updateActor", "deleteActor"], (...[actor]) => (isFaction(actor) ? mirrorAll() : undefined));
  listen(["ready", "userConnected"], mirrorAll);
  listenWhile(renown.id, "preDeleteItem", strikeInstead);
}

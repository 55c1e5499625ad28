/** The hooks that the four rules of magic share. The rest loads when a spell first comes up. */

import { listen } from "../../foundry/host/hooks.ts";
import { world, type Actor5e, type Data, type Message5e } from "../../foundry/host/documents.ts";
import { deciding, lazy } from "../../foundry/host/lazy.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { provide } from "../../foundry/read/readings.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { onActorChange } from "../../foundry/authority/watch.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import type { Use } from "./documents.ts";
import { readMagic, readSurges } from "./read.ts";

export let loaded: typeof import("./casting.ts") | undefined;

const casting = lazy(async () => (loaded = (await Promise.all([import("./casting.ts"), deciding()]))[0]));

const isAnyOn = () => ["spell-checks", "slotless-casting", "spell-duels", "stealth-casting"].some(isOn);

const whenLoaded = (run: (chunk: NonNullable<typeof loaded>) => unknown) =>
  void casting()
    .then(run)
    .catch((error) => reportFailure(error, "cast"));

const warmUp = () => isAnyOn() && whenLoaded(() => {});

function look(actor: Actor5e): void {
  const held = (flagsOf(actor).casts as Data | undefined)?.held;
  if (actor.isOwner && Array.isArray(held) && held.length) whenLoaded(({ tend }) => tend(actor));
}

const lookAtAll = () => markedActors().forEach(look);

function rulesChanged(): void {
  warmUp();
  lookAtAll();
}

/** How many of the latest cards may have been drawn before these hooks were there. */
const DRAWN = 100;

/** A spell's card may have a boon for the rolls that are made from it. */
function lookAtCards(cards: Message5e[]): void {
  if (!loaded && cards.some((card) => card.getAssociatedItem()?.type === "spell")) warmUp();
}

function catchUp(): void {
  lookAtAll();
  lookAtCards(world().messages.contents.slice(-DRAWN));
}

export default function watchCasts(): void {
  provide("magic", readMagic);
  provide("surges", readSurges);

  // The hook cannot wait, so a spell that comes before the chunk starts again when that has loaded.
  listen("dnd5e.preUseActivity", (...args) => {
    const use = args as Use;
    const [activity, ...configs] = use;
    if (activity.item.type !== "spell" || !isAnyOn()) return true;
    return loaded ? loaded.admit(...use) : (whenLoaded(() => activity.use(...configs)), false);
  });
  listen("dnd5e.postActivityConsumption", (activity, usage, message) =>
    loaded?.letThrough(activity as Use[0], usage, message),
  );
  listen(["renderCharacterActorSheet", "renderNPCActorSheet"], () => void warmUp());
  listen("dnd5e.renderChatMessage", (card) => lookAtCards([card]));

  onActorChange(look);
  onSettingChange("config", rulesChanged);
  listen("userConnected", lookAtAll);
  listen("ready", catchUp);
  if (game.ready) catchUp();
}

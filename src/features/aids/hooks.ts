/** Tells convalescence a creature's saves and speeds, and when time has not run as its counts assume. */

import { isAuthority } from "../../foundry/authority/permissions.ts";
import { schedule } from "../../foundry/authority/schedule.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { readSaves } from "../../foundry/read/bonuses.ts";
import { inFeet } from "../../foundry/read/distance.ts";
import { provide } from "../../foundry/read/readings.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { config, onSettingChange } from "../../foundry/settings/store.ts";
import { newEntry } from "../../foundry/write/entries.ts";
import { unhindered } from "../../foundry/write/speed.ts";
import { told } from "../../rules/engine/messages.ts";
import { RECOUNT } from "../../rules/wounds/convalescence/aids/aids.ts";
import { convalescence } from "../../rules/wounds/convalescence/convalescence.ts";

const readSpeeds = (actor: Actor5e) =>
  Object.fromEntries(
    unhindered(actor).speeds.map(([kind, speed]) => [kind, inFeet(speed, actor.system.attributes.movement.units)]),
  );

/** The message joins the work that the same change has scheduled, so it is heard before any save falls due. */
function recount(after: "switch" | "rewind"): void {
  if (config().values.convalescence !== "on") return;
  for (const actor of markedActors().filter(isAuthority)) {
    const { lasting, splinted } = subjectOf(actor).view(convalescence).state;
    if (!lasting.length && !splinted.length) continue;
    const entry = newEntry(actor, told(RECOUNT, actor.uuid, { after }));
    schedule(actor.uuid, { local: { entry, settle() {}, fail: (error) => reportFailure(error, actor.uuid) } });
  }
}

/** The switches under which saves to adapt and a splint's days fall due. */
const switches = () => ["convalescence", "injuries", "maiming"].map((id) => config().values[id]).join();

export default function connectAids(): void {
  provide("saves", readSaves);
  provide("speeds", readSpeeds);
  let last = { switches: "", time: 0 };
  listen("ready", () => void (last = { switches: switches(), time: game.time.worldTime }));
  onSettingChange("config", () => {
    if (switches() !== last.switches) recount("switch");
    last.switches = switches();
  });
  listen("updateWorldTime", (time) => {
    if (time < last.time) recount("rewind");
    last.time = time;
  });
}

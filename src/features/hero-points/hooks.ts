/** Stamps d20 tests so that hero points can find them, and has their messages rewritten when a point is spent. */

import { state } from "../../rules/dice/hero-points/state.ts";
import { readSlice } from "../../rules/engine/slices.ts";
import { ID } from "../../foundry/host/documents.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { activityOf, rollerOf } from "../../foundry/read/occasion.ts";
import { provide } from "../../foundry/read/readings.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";
import { postedRolls } from "./posted-rolls.ts";
import type { Stamp } from "../../foundry/capture/d20-tests.ts";

const RULE = "hero-points";

const rewriting = lazy(() => import("./rewrite.ts"));

/** The rolls whose points have just been undone, which may be too far up the log to be found otherwise. */
const undone: string[] = [];

const rewrite = async () => (await rewriting()).rewriteRolls(undone.splice(0));

const helpedIn = (stored: unknown) => readSlice(state, stored).value.rolls.map(({ id }) => id);

export default function (): void {
  provide("postedRolls", postedRolls);
  listenWhile(RULE, "dnd5e.postD20TestRollConfiguration", (_rolls, config, _dialog, message) => {
    const counters = config.hookNames?.includes("deathSave") && rollerOf(config)?.system.attributes.death;
    const death = counters && { deathSuccesses: counters.success, deathFailures: counters.failure };
    const save = config.hookNames?.includes("SavingThrow") && config.ability;
    const kind = activityOf(config) ? { attack: true } : save ? { save } : {};
    const stamp: Stamp = { own: !!config[ID], ...kind, ...(death && { death }) };
    foundry.utils.setProperty(message, `data.flags.${ID}.d20`, stamp);
  });
  listenWhile(RULE, "preUpdateActor", (actor, changed) => {
    const stored = foundry.utils.getProperty(changed, `flags.${ID}.${RULE}`);
    if (!stored) return;
    const [before, after] = [helpedIn(flagsOf(actor)[RULE]), helpedIn(stored)];
    if (after.length < before.length) undone.push(...before.filter((id) => !after.includes(id)));
  });
  listenWhile(RULE, "updateActor", (_, changed) =>
    foundry.utils.hasProperty(changed, `flags.${ID}.${RULE}`) ? rewrite() : undefined,
  );
  // Whoever was to do it may have dropped out.
  listenWhile(RULE, ["ready", "userConnected"], () =>
    markedActors().some((actor) => flagsOf(actor)[RULE]) ? rewrite() : undefined,
  );
}

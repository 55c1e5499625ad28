/** Connects hero points to the chat log: it stamps each d20 test, draws its buttons, and has it rewritten when needed. */

import { isD20Test, type Stamp } from "../../foundry/capture/d20-tests.ts";
import { refreshSummaryOf, visibleIn } from "../../foundry/compat/summaries.ts";
import { ID, type Data, type Message5e } from "../../foundry/host/documents.ts";
import type { RollConfig } from "../../foundry/host/hooks.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { activityOf, rollerOf } from "../../foundry/read/occasion.ts";
import { provide } from "../../foundry/read/readings.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { heroPoints, state } from "../../rules/dice/hero-points/hero-points.ts";
import { readSlice } from "../../rules/engine/slices.ts";
import { closeOldRolls, drawHeroPoints } from "./buttons.ts";
import { postedRolls } from "./posted-rolls.ts";
import { rewriteRolls } from "./rewrite.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    createChatMessage: [message: Message5e];
    updateChatMessage: [message: Message5e, changed: Data];
  }
}

const RULE = heroPoints.id;
const STATE_PATH = `flags.${ID}.${RULE}`;

/** The ids of the messages whose points have just been undone. They may be too far up the log to be found otherwise. */
const undone: string[] = [];

const rewrite = () => rewriteRolls(undone.splice(0));

const helpedRollIds = (stored: unknown) => readSlice(state, stored).value.rolls.map(({ id }) => id);

/** What a d20 test's message must remember about it, because that cannot be told from the roll afterwards. */
function stampFor(config: RollConfig): Stamp {
  const counters = config.hookNames?.includes("deathSave") && rollerOf(config)?.system.attributes.death;
  const death = counters && { deathSuccesses: counters.success, deathFailures: counters.failure };
  const save = config.hookNames?.includes("SavingThrow") && config.ability;
  const kind = activityOf(config) ? { attack: true } : save ? { save } : {};
  return { own: !!config[ID], ...kind, ...(death && { death }) };
}

export default function connectHeroPoints(): void {
  provide("postedRolls", postedRolls);
  listenWhile(RULE, "dnd5e.postD20TestRollConfiguration", (_rolls, config, _dialog, message) => {
    foundry.utils.setProperty(message, `data.flags.${ID}.d20`, stampFor(config));
  });

  listenWhile(RULE, "dnd5e.renderChatMessage", (message, element) => {
    for (const [each, content] of visibleIn(message, element)) if (isD20Test(each)) drawHeroPoints(each, content);
  });
  listenWhile(RULE, "createChatMessage", closeOldRolls);
  listenWhile(RULE, "updateChatMessage", (message, changed) =>
    "rolls" in changed && isD20Test(message) ? refreshSummaryOf(message) : undefined,
  );

  listenWhile(RULE, "preUpdateActor", (actor, changed) => {
    const stored = foundry.utils.getProperty(changed, STATE_PATH);
    if (!stored) return;
    const before = helpedRollIds(flagsOf(actor)[RULE]);
    const after = helpedRollIds(stored);
    // A full list drops its oldest roll for each new one, so only a shorter list means an Undo.
    if (after.length < before.length) undone.push(...before.filter((id) => !after.includes(id)));
  });
  listenWhile(RULE, "updateActor", (_actor, changed) =>
    foundry.utils.hasProperty(changed, STATE_PATH) ? rewrite() : undefined,
  );
  // The client that should have rewritten a roll may have disconnected before it did.
  listenWhile(RULE, ["ready", "userConnected"], () =>
    markedActors().some((actor) => flagsOf(actor)[RULE]) ? rewrite() : undefined,
  );
}

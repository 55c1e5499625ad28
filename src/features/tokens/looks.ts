/**
 * Puts the count of wounds and the worst injury into the names and icons of their statuses. Each client does so for
 * itself as it prepares an actor, as dnd5e does for exhaustion. A new count therefore costs no write, and a player sees
 * only the plain icon on a monster.
 */

import { LOOK_KEY } from "../../foundry/host/effect-keys.ts";
import { ID, isCreature, modulePath, recordAt, type Actor5e, type Effect5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { readSlice } from "../../rules/engine/slices.ts";
import { PLANS } from "../../rules/wounds/body/plans.ts";
import { state as injuryState } from "../../rules/wounds/injuries/state.ts";
import { INJURED, injuredLook, TOKEN_STATUSES, WOUNDED, woundedLook } from "../../rules/wounds/token-statuses.ts";
import { state as woundState } from "../../rules/wounds/wounds.ts";
import { drawnTokens, knowsNumbers } from "./canvas.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    applyActiveEffect: [actor: unknown, change: { key: string; value: unknown; effect: Effect5e }];
  }
}

/** The actor is only half prepared at this point, so nothing is read of it but its stored flags. */
function showDetail(actor: Actor5e, effect: Effect5e, wording: string): void {
  const [grading, planId] = wording.split(" ");
  const [isGraded, plan] = [grading === "graded", PLANS.find((id) => id === planId)];
  const flags = flagsOf(actor);
  const { name, picture } = effect.statuses.has(WOUNDED.id)
    ? woundedLook(readSlice(woundState, flags[WOUNDED.rule]).value.open.length)
    : injuredLook(readSlice(injuryState, flags[INJURED.rule]).value.injuries, { isGraded, plan });
  effect.name = say(name);
  effect.img = modulePath(`icons/${picture}.svg`);
}

/** No effect is written when only the count or the worst injury changes, so the icons are redrawn on request. */
function redrawIcons(actor: Actor5e): void {
  for (const token of drawnTokens(actor)) token.renderFlags.set({ redrawEffects: true });
  if (actor.getDependentTokens({ linked: true }).some((token) => "inCombat" in token && token.inCombat))
    void ui.combat?.render();
}

export function watchLooks(): void {
  listen("applyActiveEffect", (actor, { key, value, effect }) => {
    if (key === LOOK_KEY && isCreature(actor) && knowsNumbers(actor)) showDetail(actor, effect, String(value));
  });
  listen("updateActor", (actor, changed) => {
    const flags = recordAt(changed, `flags.${ID}`);
    const isStale = TOKEN_STATUSES.some(
      ({ id, rule }) => actor.statuses.has(id) && (rule in flags || "ownership" in changed),
    );
    if (isStale) redrawIcons(actor);
  });
}

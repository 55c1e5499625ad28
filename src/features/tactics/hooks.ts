/** Tells the tactics rules of attacks, moves and dropped guards. */

import { ATTACKED, EXPOSED, MOVED, TURNED } from "../../rules/tactics/marks/messages.ts";
import { isLeadingTab } from "../../foundry/authority/tabs.ts";
import { causedBy, listenToResult } from "../../foundry/capture/revisions.ts";
import {
  ID,
  isCreature,
  targetedActors,
  world,
  type Actor5e,
  type Data,
  type Token5e,
} from "../../foundry/host/documents.ts";
import { deciding } from "../../foundry/host/lazy.ts";
import { currentTurn, momentOf, seatOf } from "../../foundry/read/combat.ts";
import { figureOf } from "../../foundry/read/figures.ts";
import { read } from "../../foundry/read/readings.ts";
import { strikeOn } from "../../foundry/read/strikes.ts";
import { audienceOf, showsAttackResults } from "../../foundry/read/viewer.ts";
import { config } from "../../foundry/settings/store.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import { isOn, listenWhile } from "../../foundry/host/wiring.ts";
import { provideReadings } from "./readings.ts";

const FRAY = "fray";

const OBJECTS = ["consumable", "equipment", "tool", "loot"];

const isFighting = (actor: unknown): actor is Actor5e => isCreature(actor) && !!seatOf(actor);

const byThisUser = (options: Data, userId: string) => userId === world().user.id && !options[ID];

function watchAttacks(): void {
  listenToResult("dnd5e.postRollAttack", ([roll], { subject: { actor } }) => {
    const strike = strikeOn(roll?.parent);
    if (!roll || !isCreature(actor) || !isOn(FRAY)) return undefined;
    const { target = "", riders = [], weapon = false } = strike ?? {};
    const [total, natural, critical] = [roll.total, roll.d20?.total ?? 0, !!roll.isCritical];
    const targets = target ? [target] : targetedActors().map(({ uuid }) => uuid);
    const meetsAc = !targets.length || targets.some((uuid) => total >= read(uuid, "stats").ac);
    const hit = critical || (!roll.isFumble && meetsAc);
    const audience = audienceOf(roll.parent);
    const hitSeenBy = showsAttackResults() ? audience.seenBy : [];
    return tell(actor, ATTACKED, {
      target,
      riders,
      total,
      natural,
      hit,
      critical,
      weapon,
      ...audience,
      hitSeenBy,
      ...causedBy(roll),
    });
  });
}

function watchTokens(): void {
  const left = new WeakMap<Token5e, ReturnType<typeof figureOf>>();
  const movedIn = new WeakMap<Token5e, string | null>();
  listenWhile(FRAY, "preUpdateToken", (token) => {
    if (isFighting(token.actor)) left.set(token, figureOf(token));
  });
  listenWhile(FRAY, "updateToken", (token, _, options, userId) => {
    const [{ actor }, before] = [token, left.get(token)];
    if (!before || !isFighting(actor) || !byThisUser(options, userId)) return undefined;
    const [{ x, y, elevation }, now, turn] = [before, figureOf(token), currentTurn(seatOf(actor)!.combat)];
    if (x !== now.x || y !== now.y || elevation !== now.elevation) {
      movedIn.set(token, turn);
      return tell(actor, MOVED, { x, y, elevation });
    }
    return before.rotation !== now.rotation && movedIn.get(token) !== turn ? tell(actor, TURNED, {}) : undefined;
  });
  // Foundry turns a token the way it moves. One that is pushed or dragged off its turn keeps its facing.
  listenWhile("facing", "preMoveToken", ({ actor }, movement) => {
    const seat = actor && seatOf(actor);
    if (!config().options.turnWithMove || (seat && momentOf(seat).phase % 2)) movement.autoRotate = false;
  });
}

function watchGuards(): void {
  const expose = (actor: unknown, cause: "object" | "swap" | "stand") =>
    isFighting(actor) ? tell(actor, EXPOSED, { cause }) : undefined;
  listenWhile(FRAY, "dnd5e.postUseActivity", ({ actor, item, type, activation }) =>
    OBJECTS.includes(item.type) && type !== "attack" && activation?.type !== "reaction"
      ? expose(actor, "object")
      : undefined,
  );
  listenWhile(FRAY, "updateItem", ({ actor, type }, changed, options, userId) => {
    const swapped = type === "weapon" && foundry.utils.getProperty(changed, "system.equipped") !== undefined;
    return swapped && byThisUser(options, userId) && isLeadingTab() ? expose(actor, "swap") : undefined;
  });
  listenWhile(FRAY, "deleteActiveEffect", ({ parent, statuses }, options, userId) =>
    statuses.has("prone") && byThisUser(options, userId) && isLeadingTab() ? expose(parent, "stand") : undefined,
  );
}

export default function wire(): void {
  provideReadings();
  // So that riders are there by the time that an attack is.
  listenWhile(FRAY, "targetToken", deciding);
  watchAttacks();
  watchTokens();
  watchGuards();
}

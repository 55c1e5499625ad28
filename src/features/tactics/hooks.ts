/** Watches attack rolls, tokens and items, and tells the tactics rules of attacks, moves and dropped guards. */

import { facing } from "../../rules/tactics/facing.ts";
import { marks } from "../../rules/tactics/marks/marks.ts";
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
import { currentTurn, momentOf, seatOf } from "../../foundry/read/combat.ts";
import { figureOf } from "../../foundry/read/figures.ts";
import { read } from "../../foundry/read/readings.ts";
import { strikeOn } from "../../foundry/read/strikes.ts";
import { audienceOf, showsAttackResults } from "../../foundry/read/viewer.ts";
import { optionsOf } from "../../foundry/settings/store.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import { isOn, listenWhile } from "../../foundry/settings/switches.ts";
import { provideReadings } from "./readings.ts";

/** The types of item whose use counts as handling an object. */
const OBJECTS = ["consumable", "equipment", "tool", "loot"];

const isFighting = (actor: unknown): actor is Actor5e => isCreature(actor) && !!seatOf(actor);

/** Whether this user made a change by hand. The module marks its own writes with its id. */
const byThisUser = (options: Data, userId: string) => userId === world().user.id && !options[ID];

function watchAttacks(): void {
  listenToResult("dnd5e.postRollAttack", ([roll], { subject: { actor } }) => {
    const strike = strikeOn(roll?.parent);
    if (!roll || !isCreature(actor) || !isOn(marks.id)) return undefined;
    const { target = "", riders = [], weapon = false } = strike ?? {};
    const { total } = roll;
    const critical = !!roll.isCritical;
    const targets = target ? [target] : targetedActors().map(({ uuid }) => uuid);
    const meetsAc = !targets.length || targets.some((uuid) => total >= read(uuid, "stats").ac);
    const hit = critical || (!roll.isFumble && meetsAc);
    const audience = audienceOf(roll.parent);
    const hitSeenBy = showsAttackResults() ? audience.seenBy : [];
    return tell(actor, ATTACKED, {
      target,
      riders,
      total,
      natural: roll.d20?.total ?? 0,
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
  // `updateToken` does not say where a token was, so that is noted just before each update.
  const previous = new WeakMap<Token5e, ReturnType<typeof figureOf>>();
  const lastMovedInTurn = new WeakMap<Token5e, string | null>();
  listenWhile(marks.id, "preUpdateToken", (token) => {
    if (isFighting(token.actor)) previous.set(token, figureOf(token));
  });
  listenWhile(marks.id, "updateToken", (token, _, options, userId) => {
    const { actor } = token;
    const before = previous.get(token);
    if (!before || !isFighting(actor) || !byThisUser(options, userId)) return undefined;
    const { x, y, elevation } = before;
    const now = figureOf(token);
    const turn = currentTurn(seatOf(actor)?.combat);
    if (x !== now.x || y !== now.y || elevation !== now.elevation) {
      lastMovedInTurn.set(token, turn);
      return tell(actor, MOVED, { x, y, elevation });
    }
    return before.rotation !== now.rotation && lastMovedInTurn.get(token) !== turn
      ? tell(actor, TURNED, {})
      : undefined;
  });
  // Foundry turns a token the way that it moves. A token that is pushed or dragged outside its turn keeps its facing.
  listenWhile(facing.id, "preMoveToken", ({ actor }, movement) => {
    const seat = actor && seatOf(actor);
    if (!optionsOf(facing).turnWithMove || (seat && momentOf(seat).phase % 2)) movement.autoRotate = false;
  });
}

/** A creature drops its guard when it uses an object, changes weapons or stands up. */
function watchDroppedGuards(): void {
  const expose = (actor: unknown, cause: "object" | "swap" | "stand") =>
    isFighting(actor) ? tell(actor, EXPOSED, { cause }) : undefined;
  listenWhile(marks.id, "dnd5e.postUseActivity", ({ actor, item, type, activation }) =>
    OBJECTS.includes(item.type) && type !== "attack" && activation?.type !== "reaction"
      ? expose(actor, "object")
      : undefined,
  );
  listenWhile(marks.id, "updateItem", ({ actor, type }, changed, options, userId) => {
    const swapped = type === "weapon" && foundry.utils.getProperty(changed, "system.equipped") !== undefined;
    return swapped && byThisUser(options, userId) && isLeadingTab() ? expose(actor, "swap") : undefined;
  });
  listenWhile(marks.id, "deleteActiveEffect", ({ parent, statuses }, options, userId) =>
    statuses.has("prone") && byThisUser(options, userId) && isLeadingTab() ? expose(parent, "stand") : undefined,
  );
}

export default function connectTactics(): void {
  provideReadings();
  watchAttacks();
  watchTokens();
  watchDroppedGuards();
}

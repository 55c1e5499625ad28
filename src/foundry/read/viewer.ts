/** Says what a user may know, by dnd5e's visibility settings, Foundry's permissions and each roll's mode. */

import { DC_FROM, type Rolls, type Viewer } from "../../rules/engine/secrets.ts";
import { isV14 } from "../compat/versions.ts";
import {
  findActor,
  hostSetting,
  world,
  type Actor5e,
  type Item5e,
  type Message5e,
  type User5e,
} from "../host/documents.ts";
import { tokenOf } from "./figures.ts";

/**
 * Whether every player may know a DC that `from` set. It follows dnd5e's `shouldDisplayChallenge`, and a DC from the
 * rules counts as a player's.
 */
function isDcPublic(from: string): boolean {
  const [visibility, author] = [hostSetting("dnd5e", "challengeVisibility"), world().users.get(from)];
  const fromPlayer = author ? !author.isGM : from === DC_FROM.rule || !!findActor(from)?.hasPlayerOwner;
  return from !== DC_FROM.hiddenRoll && (visibility === "all" || (visibility === "player" && fromPlayer));
}

const knowsDc = (user: User5e, from: string): boolean =>
  from === user.id || isDcPublic(from) || !!findActor(from)?.testUserPermission(user, "OWNER");

/** Whether dnd5e shows every player the DC on this card. */
export const showsChallenge = (card: Message5e): boolean => isDcPublic(card.author?.id ?? DC_FROM.gm);

export const viewerOf = (user: User5e = world().user): Viewer => ({
  id: user.id,
  isGM: user.isGM,
  knowsDc: (from) => knowsDc(user, from),
  knowsArmorClass: () => hostSetting("dnd5e", "attackRollVisibility") === "all",
});

/** Whether dnd5e tells players that an attack has hit. */
export const showsAttackResults = (): boolean => hostSetting("dnd5e", "attackRollVisibility") !== "none";

/** Whether this user may read the creature's sheet. */
export const mayInspect = (actor: Actor5e): boolean => actor.testUserPermission(world().user, "OBSERVER");

/** Whether this user may know that the creature is there. A hidden token is a secret of its owners'. */
export const mayNotice = (actor: Actor5e): boolean => actor.isOwner || !tokenOf(actor)?.hidden;

/** Whether an item's details are hidden from this user, as in dnd5e's `concealDetails`. */
export const isUnidentified = (item: Item5e | undefined): boolean =>
  item?.system.identified === false && !world().user.isGM;

/** Who can read a roll's message, as Foundry's `isContentVisible` has it. */
export function audienceOf(message: Message5e | undefined): Rolls {
  if (!message?.whisper.length) return {};
  const { author, blind } = message;
  return { seenBy: [...message.whisper, ...(author && !blind ? [author.id] : [])] };
}

/** Who could read a roll that this user posted now, in the mode chosen under the chat log. */
export function defaultAudience(): Rolls {
  // Foundry 13 has `blindroll` where 14 has `blind`, and so on.
  const mode = hostSetting("core", isV14() ? "messageMode" : "rollMode");
  if (mode.startsWith("blind")) return { seenBy: [] };
  return /^(gm|self)/.test(mode) ? { seenBy: [world().user.id] } : {};
}

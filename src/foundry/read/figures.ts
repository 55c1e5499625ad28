/**
 * Reads the positions of tokens from their documents and not from the canvas, because the authority may be viewing
 * another scene.
 */

import type { Figure } from "../../rules/engine/readings.ts";
import { isCreature, type Actor5e, type Token5e } from "../host/documents.ts";
import { seatOf, type Seat } from "./combat.ts";
import { inFeet } from "./distance.ts";

/** For a token that is on no scene, such as one that is still being configured. */
const DEFAULT_GRID = { size: 100, distance: 5, units: "ft" };

/** The actor's token. Of several, it is the one in combat, or else one on the active scene. */
export function tokenOf(actor: Actor5e, seat: Seat | undefined = seatOf(actor)): Token5e | undefined {
  const placed = () => actor.getDependentTokens({ linked: true });
  return actor.token ?? seat?.combatant.token ?? placed().find(({ parent }) => parent?.active) ?? placed()[0];
}

/**
 * A token's stored position in feet. The prepared one would follow its animation. `changed` is an update not yet made.
 */
export function figureOf(token: Token5e, changed: object = {}): Figure {
  const { x, y, width, height, elevation, rotation, disposition, hidden } = { ...token._source, ...changed };
  const { size, distance, units } = token.parent?.grid ?? DEFAULT_GRID;
  const square = inFeet(distance, units);
  return {
    uuid: token.actor?.uuid ?? "",
    x: (x / size + width / 2) * square,
    y: (y / size + height / 2) * square,
    elevation: inFeet(elevation, units),
    span: Math.max(1, width, height) * square,
    rotation,
    side: Math.abs(disposition) === 1 ? disposition : 0,
    hidden,
  };
}

/** The actor's own figure, followed by those of the other creatures on its scene. */
export function readFigures(actor: Actor5e): Figure[] {
  const own = tokenOf(actor);
  const others = own?.parent?.tokens.contents.filter((token) => isCreature(token.actor) && token.actor !== actor);
  return own && others ? [own, ...others].map((token) => figureOf(token)) : [];
}

/** The parts that a body may have, and where on a body something is. */

import type { Place } from "../../engine/panels.ts";

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

/** The parts that are smaller than a place. */
export const PARTS = ["hand", "foot", "eye", "ear", "jaw"] as const;
export type Part = (typeof PARTS)[number];

export const PLACE_OF: Record<Part, Place> = { hand: "arm", foot: "leg", eye: "head", ear: "head", jaw: "head" };

/** Where something is on the body. An injury whose site has no `side` is given one when it lands. */
export interface Site {
  place: Place;
  part?: Part | undefined;
  side?: Side | undefined;
}

/** The site of an injury or a scar, which stores a missing part as null. */
export const siteFrom = ({ place, part, side }: { place: Place; part: Part | null; side: Side }) => ({
  place,
  side,
  ...(part && { part }),
});

/** Whether the site is on an arm, a leg, a wing or the tail. */
export const isLimb = ({ place }: Site): boolean =>
  place === "arm" || place === "leg" || place === "wing" || place === "tail";

/** Whether a body has a left and a right one. */
export const isPaired = (site: Site): boolean =>
  site.part ? site.part !== "jaw" : isLimb(site) && site.place !== "tail";

/** Whether the second site is the first or lies within it, as a left hand does in the left arm. */
export const contains = (outer: Site, inner: Site): boolean =>
  outer.place === inner.place &&
  (!outer.part || outer.part === inner.part) &&
  (!isPaired(outer) || outer.side === inner.side);

/** The kinds of part that can be lost. */
export const LOSABLE = ["hand", "arm", "foot", "leg", "eye", "ear", "wing"] as const;
export type Losable = (typeof LOSABLE)[number];

/** One part that can be lost, such as `left-hand`. */
export type PartId = `${Side}-${Losable}`;
export const PART_IDS: PartId[] = LOSABLE.flatMap((kind) => SIDES.map((side) => `${side}-${kind}` as const));

export const kindOf = (id: PartId): Losable => LOSABLE.find((kind) => id.endsWith(`-${kind}`)) ?? "hand";

export function siteOf(id: PartId): Site & { side: Side } {
  const [kind, side] = [kindOf(id), id.startsWith("left") ? "left" : "right"] as const;
  if (kind === "arm" || kind === "leg" || kind === "wing") return { place: kind, side };
  return { place: PLACE_OF[kind], part: kind, side };
}

/** The id of the part at this site, if that is one that can be lost. */
export const partAt = ({ place, part, side }: Site): PartId | undefined =>
  PART_IDS.find((id) => id === `${side}-${part ?? place}`);

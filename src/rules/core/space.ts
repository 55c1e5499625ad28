/** Distances and directions between tokens. Without tokens nothing is known, and rules give the benefit of the doubt. */

import type { Figure } from "../engine/readings.ts";
import type { View } from "../engine/rule.ts";

export const SQUARE = 5;

/** In feet, as on a grid where diagonals cost no more: neighbours are 5 apart, whatever their sizes. */
export function distance(a: Figure, b: Figure): number {
  const across = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) - (a.span + b.span) / 2;
  const up = Math.max(a.elevation - b.elevation - b.span, b.elevation - a.elevation - a.span);
  return Math.max(0, Math.round(Math.max(across, up) / SQUARE) * SQUARE + SQUARE);
}

/** The creature's own token, and the others on its scene. */
export function surroundings(view: View): { own: Figure | undefined; others: Figure[] } {
  const figures = view.read("figures");
  const own = figures.find(({ uuid }) => uuid === view.creature.uuid);
  return { own, others: own ? figures.filter(({ uuid }) => uuid !== own.uuid) : [] };
}

/** The tokens of other creatures within this many feet. */
export function figuresWithin(view: View, feet: number): Figure[] {
  const { own, others } = surroundings(view);
  return own ? others.filter((other) => distance(own, other) <= feet) : [];
}

/** The creature's own token and another creature's, if they share a scene. */
export function pairWith(view: View, uuid: string | undefined): [own: Figure, other: Figure] | undefined {
  const { own, others } = surroundings(view);
  const other = others.find((figure) => figure.uuid === uuid);
  return own && other && [own, other];
}

export function distanceTo(view: View, uuid: string | undefined): number | undefined {
  const pair = pairWith(view, uuid);
  return pair && distance(...pair);
}

export const areFoes = (a: Figure, b: Figure): boolean => a.side * b.side < 0;

/** Finds room on the body map for each mark and its button, which is called its pin. Lengths are the drawing's own. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The marks on a site lie along the line between `from` and `to`, and their pins gather around `pin`. */
export interface Anchor {
  from: Point;
  to: Point;
  pin: Point;
}

/** The side of the square that a pin keeps to itself. It is 24 pixels on the smallest map. */
export const PIN_ROOM = 31;

/** How far apart the places are that are tried for a pin. */
const STEP = 5;

/** A pin would rather go this much farther away than hide the body. */
const DETOUR = 60;

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

const isNear = (a: Point, b: Point, room: number) => Math.abs(a.x - b.x) < room && Math.abs(a.y - b.y) < room;

/** Spreads the marks that share an anchor evenly along it. */
export function spread(anchors: Anchor[]): Point[] {
  return anchors.map((anchor, i) => {
    const count = (list: Anchor[]) => list.filter((each) => each === anchor).length;
    return between(anchor.from, anchor.to, (count(anchors.slice(0, i)) + 0.5) / count(anchors));
  });
}

function placesIn({ x, y, width, height }: Box): Point[] {
  const along = (start: number, length: number) =>
    Array.from({ length: Math.floor((length - PIN_ROOM) / STEP) + 1 }, (_, i) => start + PIN_ROOM / 2 + i * STEP);
  return along(y, height).flatMap((row) => along(x, width).map((column) => ({ x: column, y: row })));
}

/**
 * Gives each pin the free place that is nearest to the one that it wants, and clear of the points in `avoid` if it can
 * be. No two overlap. Once the box is full, the pins that are left get no place.
 */
export function placePins(wanted: Point[], box: Box, avoid: Point[]): (Point | undefined)[] {
  const placed: Point[] = [];
  const isFree = (place: Point) => !placed.some((other) => isNear(place, other, PIN_ROOM));
  let places: (Point & { detour: number })[] | undefined;
  function nearestTo(want: Point): Point | undefined {
    places ??= placesIn(box).map((place) => ({
      ...place,
      detour: avoid.some((point) => isNear(place, point, PIN_ROOM * 0.7)) ? DETOUR : 0,
    }));
    places = places.filter(isFree);
    const costs = places.map(({ x, y, detour }) => Math.hypot(x - want.x, y - want.y) + detour);
    return places[costs.indexOf(Math.min(...costs))];
  }
  const within = (value: number, start: number, length: number) =>
    Math.min(Math.max(value, start + PIN_ROOM / 2), start + length - PIN_ROOM / 2);
  return wanted.map(({ x, y }) => {
    const want = { x: within(x, box.x, box.width), y: within(y, box.y, box.height) };
    const place = isFree(want) ? want : nearestTo(want);
    if (place) placed.push(place);
    return place && { x: place.x, y: place.y };
  });
}

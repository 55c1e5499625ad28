/** Places the marks of a creature's injuries on the figure in `body-map.hbs`. */

import { say } from "../../foundry/host/language.ts";
import type { Mark } from "../../rules/engine/panels.ts";
import { t } from "../../rules/engine/text.ts";

/** Where the first mark of each place goes, and the step from there to each further mark. */
const SPOTS = {
  head: [0, 17, 12, 0],
  neck: [0, 37, 12, 0],
  chest: [0, 60, 12, 0],
  abdomen: [0, 90, 12, 0],
  arm: [31, 76, 3, 13],
  leg: [13, 150, 1, 14],
  wing: [40, 40, 3, 13],
  tail: [0, 112, 0, 13],
  body: [-46, 150, 0, 14],
} satisfies Record<string, [x: number, y: number, dx: number, dy: number]>;

/** The view model of the map. The figure faces the viewer, so its left side is drawn on the right. */
export function bodyMap(marks: Mark[]) {
  const taken = new Map<string, number>();
  const spots = marks.map(({ place, side, weight, label }, i) => {
    const paired = place === "arm" || place === "leg" || place === "wing";
    const key = paired ? `${side} ${place}` : place;
    const nth = taken.get(key) ?? 0;
    taken.set(key, nth + 1);
    const [x, y, dx, dy] = SPOTS[place];
    // Further marks go to either side of the first in turn.
    const spread = Math.ceil((nth % 7) / 2) * (nth % 2 ? 1 : -1);
    const flip = paired && side === "right" ? -1 : 1;
    return {
      x: flip * (x + spread * dx),
      y: y + spread * dy,
      r: 5.5 + weight * 0.6,
      weight,
      number: i + 1,
      label: say(label ?? ""),
    };
  });
  return { spots, label: say(t("tab.bodyMap", { marks: marks.map(({ label }) => label ?? "") })) };
}

/** The view model for `body-map.hbs`: a plan's drawing, with each mark and its pin where they belong. */

import { say } from "../../foundry/host/language.ts";
import type { Mark } from "../../rules/engine/panels.ts";
import { t } from "../../rules/engine/text.ts";
import { contains, isPaired, PART_IDS, siteOf, type Site } from "../../rules/wounds/body/parts.ts";
import { hasSite, type Build } from "../../rules/wounds/body/plans.ts";
import type { Figure, Layer } from "./figures.ts";
import { between, placePins, spread, type Anchor, type Box, type Point } from "./pins.ts";

/** A row that is on the map. */
export interface Marked {
  mark: Mark;
  label: string;
  isOpen: boolean;
}

/** The aids that take the shape of the part that they replace. */
const SHAPED_AIDS: Record<string, string> = {
  "jointed-leg": "ow-jointed",
  "jointed-hand": "ow-jointed",
  "living-limb": "ow-living",
  "seeing-stone": "ow-living",
};

export const kindOfMark = ({ kind = "injury" }: Mark) => kind;

export const siteOfMark = ({ place, part, side }: Mark): Site => ({ place, side, ...(part && { part }) });

/** The names that a drawing may have for where a mark is, the finest first. */
function namesOf(mark: Mark): string[] {
  const { place, part, side = "left", fore } = mark;
  const named = (site: Site) => (isPaired(site) ? `${side}-` : "") + (site.part ?? site.place);
  return [...(fore ? [`${side}-fore-leg`] : []), named(siteOfMark(mark)), ...(part ? [named({ place })] : [])];
}

/** Whether a mark is on this layer's part, or on one that holds it, as an arm holds its hand. */
function covers(mark: Mark, { part }: Layer): boolean {
  const id = PART_IDS.find((each) => each === part);
  return !!id && contains(siteOfMark(mark), siteOf(id));
}

/** The layers that are drawn, each with the classes that say what has become of it. */
function paint({ layers }: Figure, build: Build, marks: Mark[]) {
  const ofKind = (kind: string) => marks.filter((mark) => kindOfMark(mark) === kind);
  const [losses, aids] = [ofKind("loss"), ofKind("aid")];
  const injuries = ofKind("injury").map((mark) => ({
    weight: mark.weight,
    part: namesOf(mark).find((name) => layers.some(({ part }) => part === name)),
  }));
  const isWorn = ({ aid, on }: Layer) =>
    aids.some((mark) => mark.aid === aid && (!on.length || on.includes(namesOf(mark)[0] ?? "")));

  function stateOf(layer: Layer): string {
    if (layer.aid) return "ow-aid";
    if (losses.some((loss) => covers(loss, layer)))
      return aids.flatMap((mark) => (covers(mark, layer) && SHAPED_AIDS[mark.aid ?? ""]) || [])[0] ?? "ow-lost";
    // An injury to the whole body tints every part that has none of its own.
    const on = (name: string | undefined) => injuries.filter(({ part }) => part === name).map(({ weight }) => weight);
    const own = layer.part ? Math.max(0, ...on(layer.part)) : 0;
    const whole = Math.max(0, ...ofKind("injury").map(({ place, weight }) => (place === "body" ? weight : 0)));
    return own ? `ow-hurt ow-weight-${own}` : whole ? `ow-ailing ow-weight-${whole}` : "";
  }

  return layers
    .filter((layer) => (layer.aid ? isWorn(layer) : build.wings || !layer.needsWings))
    .map((layer) => {
      const state = stateOf(layer);
      const hasContour = state !== "ow-lost" && !layer.aid;
      return { ...layer, classes: `${layer.classes} ${state}`.trim(), outline: hasContour ? layer.outline : "" };
    });
}

const rounded = (value: number) => Math.round(value * 10) / 10;
const roundedPoint = ({ x, y }: Point): Point => ({ x: rounded(x), y: rounded(y) });

/** Where a point is in a box, in percent. */
const shareOf = ({ x, y }: Point, box: Box): Point =>
  roundedPoint({ x: (100 * (x - box.x)) / box.width, y: (100 * (y - box.y)) / box.height });

/**
 * A mark on a part that this body lacks has its pin in a row under the drawing, as has one that finds no room on it. A
 * scar that went with a lost part has no pin.
 */
export function bodyMap<Entry extends Marked>(figure: Figure, build: Build, entries: Entry[]) {
  const box = build.wings ? figure.wingedBox : figure.box;
  const losses = entries.map(({ mark }) => mark).filter((mark) => kindOfMark(mark) === "loss");
  const isOnLoss = (mark: Mark) => losses.some((loss) => contains(siteOfMark(loss), siteOfMark(mark)));
  const pinned = entries.filter(({ mark }) => kindOfMark(mark) !== "scar" || !isOnLoss(mark));
  const anchorOf = (mark: Mark): Anchor | undefined =>
    hasSite(build, siteOfMark(mark)) ? namesOf(mark).flatMap((name) => figure.anchors.get(name) ?? [])[0] : undefined;
  const sited = pinned.flatMap((entry) => {
    const anchor = anchorOf(entry.mark);
    return anchor ? { entry, anchor } : [];
  });

  const spots = spread(sited.map(({ anchor }) => anchor));
  const body = [...figure.anchors]
    .filter(([name]) => build.wings || !name.endsWith("-wing"))
    .flatMap(([, { from, to }]) => [from, between(from, to, 0.5), to]);
  // The pins of one site keep the order of their marks, so that the lines between them do not cross.
  const wanted = sited.map(({ anchor: { from, to, pin } }, i) => ({
    x: pin.x,
    y: pin.y + ((spots[i]?.y ?? 0) - (from.y + to.y) / 2) / 2,
  }));
  const places = placePins(wanted, box, [...body, ...figure.sides]);
  const pins = sited.flatMap(({ entry }, i) => {
    const [spot, pin] = [spots[i], places[i]];
    if (!spot || !pin) return [];
    const kind = kindOfMark(entry.mark);
    const sign = { gash: kind === "injury", stitches: kind === "scar" };
    return { entry, ...sign, spot: roundedPoint(spot), pin: roundedPoint(pin), share: shareOf(pin, box) };
  });

  const marks = sited.map(({ entry }) => entry.mark);
  return {
    plan: build.plan,
    label: say(entries.length ? t("tab.bodyMap", { marks: entries.map(({ label }) => label) }) : t("map.unmarked")),
    box,
    layers: paint(figure, build, marks),
    sides: figure.sides.map(({ side, ...at }) => ({ ...at, text: say(t(`map.side.${side}`)) })),
    pins,
    elsewhere: pinned.filter((entry) => !pins.some((pin) => pin.entry === entry)),
  };
}

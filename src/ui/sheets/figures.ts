/**
 * Loads and reads the drawings in `figures/`, of which each plan has one. In a drawing:
 *
 * - Each `<g>` is a layer. It is a part of the body (`data-part`), an aid on some parts (`data-aid` and `data-on`), or
 *   neither. Its paths without a class are its outline, and `styles/body-map.css` colors the others by their classes.
 * - Wings, and layers with `data-with="wings"`, are drawn only on a creature that has wings, in the box `data-winged`.
 * - Each `<line data-site>` is where the marks on a site lie, and its `data-pin` is where their buttons gather.
 * - Each `<text data-side>` is where the word for the creature's left or right goes.
 */

import { reportFailure } from "../../foundry/host/notices.ts";
import type { Plan } from "../../rules/wounds/body/plans.ts";
import { announce, type Topic } from "../parts/changes.ts";
import type { Anchor, Box, Point } from "./pins.ts";

export interface Layer {
  part: string | undefined;
  aid: string | undefined;
  /** The sites on which the aid is drawn so. If there are none, it is drawn so wherever it is worn. */
  on: string[];
  needsWings: boolean;
  classes: string;
  markup: string;
  outline: string;
}

export interface Figure {
  box: Box;
  wingedBox: Box;
  layers: Layer[];
  anchors: Map<string, Anchor>;
  sides: (Point & { side: string })[];
}

/** Announced when the drawings have arrived. */
export const FIGURES: Topic = "figures";

let loading: Promise<void> | undefined;
let sources: Record<string, string> = {};
const figures = new Map<Plan, Figure>();

const numbers = (element: Element, ...names: string[]): number[] =>
  names.flatMap((name) => element.getAttribute(name)?.split(" ").map(Number) ?? []);

const boxOf = ([x = 0, y = 0, width = 0, height = 0]: number[]): Box => ({ x, y, width, height });
const pointOf = ([x = 0, y = 0]: number[]): Point => ({ x, y });

function layerOf(group: SVGElement): Layer {
  const { part, aid, on, with: needs } = group.dataset;
  return {
    part,
    aid,
    on: on ? on.split(" ") : [],
    needsWings: needs === "wings" || !!part?.endsWith("-wing"),
    classes: group.classList.value,
    markup: group.innerHTML,
    outline: [...group.querySelectorAll("path:not([class])")].map((path) => path.outerHTML).join(""),
  };
}

function anchorOf(line: SVGElement): [string, Anchor] {
  const [from, to] = [pointOf(numbers(line, "x1", "y1")), pointOf(numbers(line, "x2", "y2"))];
  return [line.dataset.site ?? "", { from, to, pin: pointOf(numbers(line, "data-pin")) }];
}

function read(source: string): Figure {
  const svg = new DOMParser().parseFromString(source, "text/html").querySelector("svg");
  if (!svg) throw new Error("A drawing of the body map holds no SVG.");
  return {
    box: boxOf(numbers(svg, "viewBox")),
    wingedBox: boxOf(numbers(svg, "data-winged", "viewBox")),
    layers: [...svg.querySelectorAll("g")].map(layerOf),
    anchors: new Map([...svg.querySelectorAll("line")].map(anchorOf)),
    sides: [...svg.querySelectorAll("text")].map((text) => ({
      ...pointOf(numbers(text, "x", "y")),
      side: text.dataset.side ?? "",
    })),
  };
}

async function load(): Promise<void> {
  ({ default: sources } = await import("./drawings.ts"));
  announce(FIGURES);
}

/** Starts loading the drawings, if that has not begun yet. A failure is reported once, and the tab does without them. */
export function preloadFigures(): void {
  loading ??= load().catch((error) => reportFailure(error, "bodyMap"));
}

/** A plan's drawing, or nothing until the drawings have arrived. */
export function figureOf(plan: Plan): Figure | undefined {
  preloadFigures();
  const source = sources[`./figures/${plan}.svg`];
  if (source && !figures.has(plan)) figures.set(plan, read(source));
  return figures.get(plan);
}

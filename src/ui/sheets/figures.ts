/**
 * Loads the drawings in `figures/`, one for each plan, when a tab first needs them. In a drawing:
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

/** Announced when a drawing has arrived. */
export const FIGURES: Topic = "figures";

const SOURCES = import.meta.glob<string>("./figures/*.svg", { query: "?raw", import: "default" });

const figures = new Map<Plan, Figure | undefined>();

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

async function load(plan: Plan): Promise<void> {
  figures.set(plan, read((await SOURCES[`./figures/${plan}.svg`]?.()) ?? ""));
  announce(FIGURES);
}

/** A plan's drawing, or nothing until it has arrived. One that fails to load is reported once, and the tab does without. */
export function figureOf(plan: Plan): Figure | undefined {
  if (!figures.has(plan)) {
    figures.set(plan, undefined);
    load(plan).catch((error) => reportFailure(error, "bodyMap"));
  }
  return figures.get(plan);
}

/** The map's squares, and where things stand on them. */
import { visibleTokens } from "./tracker.js";

/** The side of a square, in the pixels in which tokens store their places. */
export const SQUARE = 100;

/** The map is 12 squares by 8, and grows to hold a token that was put beyond that. */
export function extent() {
  const tokens = visibleTokens();
  return {
    columns: Math.max(12, ...tokens.map(({ x, width }) => Math.ceil(x / SQUARE + width))),
    rows: Math.max(8, ...tokens.map(({ y, height }) => Math.ceil(y / SQUARE + height))),
  };
}

/** The style that puts an element over a token or a point. */
export const place = ({ x, y, width = 1, height = 1 }) =>
  `--x: ${x / SQUARE}; --y: ${y / SQUARE}; --width: ${width}; --height: ${height}`;

/** Where a token would stand after a move of so many squares. It keeps to the squares, and stays on the map. */
export function destination({ x, y, width, height }, [across, down]) {
  const { columns, rows } = extent();
  const snap = (at, most) => SQUARE * Math.max(0, Math.min(Math.floor(most), Math.round(at)));
  return { x: snap(x / SQUARE + across, columns - width), y: snap(y / SQUARE + down, rows - height) };
}

/** The button that stands for a token on the map, if it is drawn. */
export const buttonOf = ({ uuid }) => document.querySelector(`.map-token[value="${uuid}"]`);

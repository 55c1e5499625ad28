/** Redraws the table's own panels as the world changes. */
import { changes } from "../core/backend.js";
import { keepingFocus } from "../core/html.js";

/** Keeps a panel's list scrolled where it was, unless another of its rows has become the current one. */
function keepingScroll(root, redraw) {
  const list = () => root.querySelector("ol");
  const current = () => [...(list()?.children ?? [])].findIndex((row) => row.ariaCurrent);
  const [scrollTop, before] = [list()?.scrollTop, current()];
  redraw();
  if (scrollTop) list()?.scrollTo(0, scrollTop);
  if (before >= 0 && current() !== before) list()?.children[current()]?.scrollIntoView({ block: "nearest" });
}

/**
 * Draws `markup()` into `root` at most once an animation frame, and only while this user is shown. A click on a `data-
 * command` button calls that member of `commands`. Returns a function that asks for a redraw.
 */
export function livePanel(root, markup, commands) {
  const { table } = parent;
  let drawn;
  let waiting = false;
  const draw = () => {
    waiting = false;
    const next = frameElement.hidden ? drawn : String(markup());
    if (next !== drawn) keepingScroll(root, () => keepingFocus(root, () => (root.innerHTML = drawn = next)));
  };
  const redraw = () => {
    if (waiting || frameElement.hidden) return;
    waiting = true;
    requestAnimationFrame(draw);
  };
  changes.addEventListener("change", redraw);
  table.addEventListener("change", draw);
  addEventListener("pagehide", () => table.removeEventListener("change", draw));
  root.addEventListener("click", async ({ target }) => {
    const button = target.closest("button[data-command]");
    if (button) await commands[button.dataset.command](button.value);
  });
  draw();
  return redraw;
}

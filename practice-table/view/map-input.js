/** What the pointer and the keyboard do on the map: select, target, move and turn tokens, and open their HUD. */
import { buttonOf, destination, extent, place } from "./map-grid.js";
import { tokenHud } from "./map-hud.js";
import { openSheetOf } from "./tracker.js";

/** For each arrow key, its step and the rotation that faces that way. A token with no rotation faces south. */
const ARROWS = {
  ArrowDown: { step: [0, 1], rotation: 0 },
  ArrowLeft: { step: [-1, 0], rotation: 90 },
  ArrowUp: { step: [0, -1], rotation: 180 },
  ArrowRight: { step: [1, 0], rotation: 270 },
};

/** How many pixels the pointer must travel before a press is a drag and not a click. */
const DRAG_DISTANCE = 5;

const tokenAt = ({ target }) => fromUuidSync(target.closest(".map-token")?.value);

let lastMove = Promise.resolve();

/** Moves wait for each other, so that each of several quick key presses starts where the last one ended. */
function move(token, changesOf) {
  const write = () => token.update(changesOf(token));
  if (token.isOwner) return (lastMove = lastMove.then(write, write));
  return ui.notifications.warn(`You do not own ${Handlebars.escapeExpression(token.name)}.`);
}

const toggleTarget = ({ object }, { shiftKey }) => object.setTarget(!object.isTargeted, { releaseOthers: !shiftKey });

function onKey(event) {
  const [token, arrow, letter] = [tokenAt(event), ARROWS[event.key], event.key.toLowerCase()];
  if (event.key === "Escape") return tokenHud.close();
  if (!token || event.ctrlKey || event.metaKey || event.altKey) return;
  if (arrow) void move(token, () => (event.shiftKey ? { rotation: arrow.rotation } : destination(token, arrow.step)));
  else if (letter === "t") toggleTarget(token, event);
  else if (letter === "h") tokenHud.bind(token.object, { focus: true });
  else return;
  event.preventDefault();
}

/** A click selects a token of the user's own, and targets any other. */
function onClick(event) {
  if (event.composedPath().includes(tokenHud.element)) return;
  const token = tokenAt(event);
  tokenHud.close();
  if (!token) for (const selected of canvas.tokens.controlled) selected.release();
  else if (!token.isOwner) toggleTarget(token, event);
  else if (event.shiftKey && token.object.controlled) token.object.release();
  else token.object.control({ releaseOthers: !event.shiftKey });
  if (token && event.detail === 2) void openSheetOf(token);
}

/** Shows an outline where the token would land, and moves it there when the pointer is let go. */
function startDrag(board, press) {
  const token = tokenAt(press);
  if (!token?.isOwner || press.button !== 0) return;
  const outline = Object.assign(document.createElement("div"), { className: "map-outline" });
  const dragging = new AbortController();
  const on = (type, listener, capture) => addEventListener(type, listener, { capture, signal: dragging.signal });
  const end = () => (dragging.abort(), outline.remove());
  const landing = ({ clientX, clientY }) => {
    const side = board.clientWidth / extent().columns;
    return destination(token, [(clientX - press.clientX) / side, (clientY - press.clientY) / side]);
  };
  on("pointermove", (event) => {
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_DISTANCE) return;
    outline.style.cssText = place({ width: token.width, height: token.height, ...landing(event) });
    board.append(outline);
    // With the pointer held by the outline, letting go is no click on the map.
    outline.setPointerCapture(event.pointerId);
  });
  on("pointerup", (event) => {
    const isDrag = outline.isConnected;
    end();
    if (!isDrag) return;
    tokenHud.close();
    token.object.control();
    void move(token, () => landing(event));
  });
  on("pointercancel", end);
  on("keydown", ({ key }) => key === "Escape" && end());
}

export function watchInput(board) {
  board.addEventListener("keydown", onKey);
  board.addEventListener("click", onClick);
  board.addEventListener("pointerdown", (event) => startDrag(board, event));
  board.addEventListener("contextmenu", (event) => {
    const token = tokenAt(event);
    if (!token) return;
    event.preventDefault();
    buttonOf(token).focus();
    tokenHud.bind(token.object, { focus: event.button !== 2 });
  });
}

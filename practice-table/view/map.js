/** The map, which draws the tokens that this user can see, their status icons, and the text that floats over them. */
import { floatingText, TEXT_ANCHOR_POINTS } from "../core/canvas.js";
import { html, toElement } from "../core/html.js";
import { tokenHud } from "./map-hud.js";
import { watchInput } from "./map-input.js";
import { extent, place, SQUARE } from "./map-grid.js";
import { ownersOf } from "./owners.js";
import { livePanel } from "./panel.js";
import { shownEffects, statusIcons } from "./map-icons.js";
import { visibleTokens } from "./tracker.js";

/** All that the token's picture shows, in words. */
function describe({ actor, name, hidden, x, y, object }) {
  const square = `column ${Math.floor(x / SQUARE) + 1}, row ${Math.floor(y / SQUARE) + 1}`;
  const states = [hidden && "hidden", object.isTargeted && "targeted", ...shownEffects(actor).map((each) => each.name)];
  return [`${name} (${ownersOf(actor)})`, square, ...states.filter(Boolean)].join(", ");
}

function tokenButton(token) {
  const { actor, object } = token;
  const classes = {
    [actor.type]: true,
    owned: token.isOwner,
    concealed: token.hidden,
    targeted: object.isTargeted,
    acting: game.combat?.combatant?.tokenId === token.id,
  };
  return html`<button
    type="button"
    class="map-token ${Object.keys(classes)
      .filter((name) => classes[name])
      .join(" ")}"
    value="${token.uuid}"
    style="${place(token)}; --rotation: ${token.rotation}deg"
    aria-label="${describe(token)}"
    aria-describedby="map-help"
    title="${describe(token)}"
    ${token.isOwner && html`aria-pressed="${String(object.controlled)}"`}
  >
    <span class="disc"></span>
    ${!token.texture.src.startsWith("icons/") && html`<img class="figure" src="${token.texture.src}" alt="" />`}
    <span class="nameplate">${token.name}</span>
    <span class="statuses">${statusIcons(actor)}</span>
  </button>`;
}

/** Floats one text, and removes it when its animation has ended. */
function float(layer, { origin, content, direction = TEXT_ANCHOR_POINTS.TOP, fill = 0xffffff }) {
  if (frameElement.hidden) return;
  const way = direction === TEXT_ANCHOR_POINTS.BOTTOM ? "falls" : "rises";
  const color = `#${fill.toString(16).padStart(6, "0")}`;
  // Texts that come together wait for each other, so that each can be read.
  const waiting = layer.querySelectorAll(`.${way}[data-at="${origin.x} ${origin.y}"]`).length;
  const text = toElement(
    html`<span
      class="floating-text ${way}"
      data-at="${origin.x} ${origin.y}"
      style="${place(origin)}; --waiting: ${waiting}; color: ${color}"
      >${content}</span
    >`,
  );
  for (const event of ["animationend", "animationcancel"]) text.addEventListener(event, () => text.remove());
  layer.append(text);
}

export function startMap() {
  const root = document.querySelector("#map");
  root.innerHTML = html`<div class="map-board">
      <div class="map-tokens"></div>
      <div class="map-texts" aria-hidden="true"></div>
    </div>
    <p id="map-help" class="hint">
      Drag a token of yours, or use the arrow keys. <kbd>T</kbd> targets. Right-click or <kbd>H</kbd> opens its HUD.
    </p>`;
  const board = root.querySelector(".map-board");
  const markup = () => {
    const { columns, rows } = extent();
    board.style.cssText = `--columns: ${columns}; --rows: ${rows}`;
    tokenHud.refresh();
    return html`${visibleTokens().map(tokenButton)}`;
  };
  livePanel(board.querySelector(".map-tokens"), markup, {});
  floatingText.addEventListener("text", ({ detail }) => float(board.querySelector(".map-texts"), detail));
  watchInput(board);
}

/** Foundry's token HUD, with its two columns of buttons and its palette of statuses. Modules add to it in its hook. */
import { Hooks } from "../core/hooks.js";
import { html, toElement } from "../core/html.js";
import { buttonOf, place } from "./map-grid.js";
import { statusPicture } from "./map-icons.js";
import { openSheetOf, visibleTokens } from "./tracker.js";

const control = (action, label, icon, isOn) =>
  html`<button
    type="button"
    class="control-icon ${isOn && "active"}"
    data-action="${action}"
    aria-label="${label}"
    title="${label}"
    ${isOn !== undefined && html`aria-pressed="${String(isOn)}"`}
  >
    <i class="fa-solid fa-${icon}" aria-hidden="true"></i>
  </button>`;

function statusControl(actor, { id, _id, name, img }) {
  const isOn = actor.effects.has(_id);
  return html`<button
    type="button"
    class="effect-control status-icon ${isOn && "active"}"
    data-action="effect"
    data-status-id="${id}"
    aria-label="${name}"
    title="${name}"
    aria-pressed="${String(actor.statuses.has(id))}"
  >
    ${statusPicture(id, img)}
  </button>`;
}

class TokenHUD {
  /** The token that it is open for, if any. */
  object = null;
  element = null;
  #showsPalette = false;
  #drawn;

  #actions = {
    sheet: () => openSheetOf(this.object.document),
    togglePalette: () => ((this.#showsPalette = !this.#showsPalette), this.refresh()),
    target: () => this.object.setTarget(!this.object.isTargeted, { releaseOthers: false }),
    visibility: () => this.object.document.update({ hidden: !this.object.document.hidden }),
    effect: ({ statusId }) => this.object.actor.toggleStatusEffect(statusId),
  };

  /** Opens the HUD for a token, if this user owns it. */
  bind(object, { focus = false } = {}) {
    this.close();
    if (!object.document.isOwner) return;
    object.control();
    this.object = object;
    this.element = toElement(html`<form id="token-hud" aria-label="Token HUD for ${object.name}"></form>`);
    this.element.addEventListener("click", ({ target }) => {
      const { dataset } = target.closest("[data-action]") ?? {};
      if (dataset) void this.#actions[dataset.action](dataset);
    });
    document.querySelector(".map-board").append(this.element);
    this.refresh();
    if (focus) this.element.querySelector("button").focus();
  }

  close() {
    if (!this.object) return;
    if (this.element.contains(document.activeElement)) buttonOf(this.object.document)?.focus();
    this.element.remove();
    this.object = this.#drawn = null;
    this.#showsPalette = false;
    Hooks.callAll("closeTokenHUD", this);
  }

  /** Renders the HUD again if it would look different, and closes it if its token is no longer this user's. */
  refresh() {
    const token = this.object?.document;
    if (!token) return;
    if (!token.isOwner || !visibleTokens().includes(token)) return this.close();
    const markup = String(this.#markup(token));
    this.element.style.cssText = place(token);
    if (markup === this.#drawn) return;
    const { action, statusId } = this.element.contains(document.activeElement) ? document.activeElement.dataset : {};
    this.element.innerHTML = this.#drawn = markup;
    if (action)
      this.element.querySelector(statusId ? `[data-status-id="${statusId}"]` : `[data-action="${action}"]`)?.focus();
    Hooks.callAll("renderTokenHUD", this, this.element);
  }

  #markup({ actor, hidden, object }) {
    const statuses = Object.values(CONFIG.statusEffects).map((status) => statusControl(actor, status));
    return html`<div class="col left">${control("sheet", "Open the sheet", "address-card")}</div>
      <div class="col right">
        ${game.user.isGM && control("visibility", "Hidden from players", "user-secret", hidden)}
        ${control("target", "Targeted", "bullseye", object.isTargeted)}
        ${control("togglePalette", "Statuses", "icons", this.#showsPalette)}
      </div>
      <div class="palette status-effects" role="group" aria-label="Statuses" ${!this.#showsPalette && "hidden"}>
        ${statuses}
      </div>`;
  }
}

export const tokenHud = new TokenHUD();

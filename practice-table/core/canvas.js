/** Foundry's canvas: which tokens are selected and targeted, and the text that floats over them. `view/map.js` draws it. */
import { changes } from "./backend.js";
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";

export const TEXT_ANCHOR_POINTS = { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 };

const redraw = () => changes.dispatchEvent(new Event("change"));

/** A token as the canvas draws it. */
export class Token {
  renderFlags = { set: redraw };

  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get visible() {
    return game.user.isGM || !this.document.hidden;
  }
  get center() {
    const { x, y, width, height, parent } = this.document;
    return { x: x + (width * parent.grid.size) / 2, y: y + (height * parent.grid.size) / 2 };
  }
  get controlled() {
    return board.tokens.controlled.includes(this);
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }

  /** Selects the token if this user owns it, and returns whether it is selected. */
  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of board.tokens.controlled) if (other !== this) other.release();
    if (this.document.isOwner && !this.controlled) this.#setControlled(true);
    return this.controlled;
  }

  release() {
    if (this.controlled) this.#setControlled(false);
  }

  #setControlled(controlled) {
    const others = board.tokens.controlled.filter((token) => token !== this);
    board.tokens.controlled = controlled ? [...others, this] : others;
    Hooks.callAll("controlToken", this, controlled);
    redraw();
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { user } = game;
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
    redraw();
  }
}

/** Fires "text" for each text that floats on this client. The event's `detail` is `{ origin, content, ...options }`. */
export const floatingText = new EventTarget();

/** The members of the global `canvas`. */
export const board = {
  ready: true,
  tokens: { controlled: [] },
  interface: {
    async createScrollingText(origin, content, options) {
      if (!settings.get("core", "scrollingStatusText")) return;
      floatingText.dispatchEvent(new CustomEvent("text", { detail: { origin, content, ...options } }));
    },
  },
};

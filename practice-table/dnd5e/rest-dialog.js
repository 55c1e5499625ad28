/** dnd5e's rest dialog, to which the module adds its own fields. */
import { ApplicationV2, HandlebarsApplicationMixin } from "../core/application.js";
import { html } from "../core/html.js";
import { DND5E } from "./config.js";
import "./checkbox.js";

const content = ({ type, hd }) =>
  html`<section>
    <div class="note info">${type === "short" ? "You may spend Hit Dice." : "Sleep, and recover."}</div>
    <div class="form-footer">
      ${type === "short" && html`<button type="button" data-action="rollHitDie" ${!hd.value && "disabled"}>Roll a Hit Die (${hd.value} left)</button>`}
      <button type="submit">Rest</button>
    </div>
  </section>`;

/** One dialog for every type of rest. Its named fields go into the rest's configuration. */
export class BaseRestDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = { content: { markup: content } };
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["dnd5e2", "rest", "standard-form"],
    position: { width: 380 },
    form: {
      closeOnSubmit: true,
      handler(event, form, { object }) {
        Object.assign(this.config, object);
        this.rested = true;
      },
    },
    actions: {
      async rollHitDie() {
        await this.actor.rollHitDie();
        await this.render();
      },
    },
  };

  rested = false;

  /** Resolves to whether the rest was taken. */
  static configure(actor, config) {
    return new Promise((done, reject) => Object.assign(new this(), { actor, config, done }).render(true).catch(reject));
  }

  get title() {
    return `${DND5E.restTypes[this.config.type].label}: ${this.actor.name}`;
  }

  async _prepareContext() {
    return { type: this.config.type, hd: this.actor.system.attributes.hd };
  }

  _onClose() {
    this.done(this.rested);
  }
}

/** dnd5e's roll dialog, to which the module adds its own fields. */
import { ApplicationV2, HandlebarsApplicationMixin } from "../core/application.js";
import { html } from "../core/html.js";
import { isV14 } from "../core/seat.js";
import { DND5E } from "./config.js";

const MODES = { advantage: 1, normal: 0, disadvantage: -1 };

const formulas = ({ rolls }) =>
  html`<div class="rolls">
    <ul class="formulas">
      ${rolls.map(({ formula }) => html`<li class="formula">${formula}</li>`)}
    </ul>
  </div>`;

const abilityChoice = (abilities, chosen) =>
  html`<label>
    Ability
    <select name="ability">
      ${abilities.map((id) => html`<option value="${id}" ${id === chosen && "selected"}>${DND5E.abilities[id].label}</option>`)}
    </select>
  </label>`;

const configuration = ({ abilities, ability }) =>
  html`<fieldset>
    <legend>Configuration</legend>
    ${abilities.length > 1 && abilityChoice(abilities, ability)}
  </fieldset>`;

const buttons = ({ rolls: [roll] }) =>
  html`<nav class="dialog-buttons">
    ${Object.entries(MODES).map(
      ([action, mode]) =>
        html`<button type="submit" data-action="${action}" ${mode === roll.options.advantageMode && "autofocus"}>
          ${action[0].toUpperCase()}${action.slice(1)}
        </button>`,
    )}
  </nav>`;

/** The dialog of a d20 roll. Each change to its form builds the rolls again, and its buttons set their dice. */
export class RollConfigurationDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = {
    formulas: { markup: formulas },
    configuration: { markup: configuration },
    buttons: { markup: buttons },
  };
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["dnd5e2", "roll-configuration", "standard-form"],
    position: { width: 400 },
    window: { title: "Configure Roll" },
    form: {
      closeOnSubmit: true,
      handler({ submitter }) {
        // dnd5e 6 builds the rolls once more as a button is pressed.
        if (isV14) this.rolls = this.build(this);
        for (const roll of this.rolls) {
          roll.options.advantageMode = MODES[submitter.dataset.action];
          roll.configureModifiers();
        }
        this.submitted = true;
      },
    },
  };

  /** Resolves to the rolls, or to none if it was closed. */
  static configure(config, message, build, abilities = []) {
    return new Promise((done, reject) => {
      const app = Object.assign(new this(), { config, message, build, done, abilities, ability: config.ability });
      app.rolls = build(app);
      app.render(true).catch(reject);
    });
  }

  async _prepareContext() {
    return { rolls: this.rolls, abilities: this.abilities, ability: this.ability };
  }

  rebuild() {
    this._onChangeForm();
  }

  _onChangeForm() {
    this.ability = this.element.querySelector("[name=ability]")?.value ?? this.ability;
    this.rolls = this.build(this);
    void this.render({ parts: ["formulas"] });
  }

  _onClose() {
    this.done(this.submitted ? this.rolls : []);
  }
}

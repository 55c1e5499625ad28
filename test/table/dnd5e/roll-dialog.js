import { ApplicationV2, HandlebarsApplicationMixin } from "../core/application.js";
import { html } from "../core/html.js";

const MODES = { advantage: 1, normal: 0, disadvantage: -1 };

const formulas = ({ rolls }) =>
  html`<div class="rolls">
    <ul class="formulas">
      ${rolls.map(({ formula }) => html`<li class="formula">${formula}</li>`)}
    </ul>
  </div>`;

const configuration = () => html`<fieldset><legend>Configuration</legend></fieldset>`;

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
        for (const roll of this.rolls) {
          roll.options.advantageMode = MODES[submitter.dataset.action];
          roll.configureModifiers();
        }
        this.submitted = true;
      },
    },
  };

  /** Resolves to the rolls, or to none if it was closed. */
  static configure(config, message, build) {
    return new Promise((done, reject) => {
      const app = Object.assign(new this(), { config, message, build, done });
      app.rolls = build(app);
      app.render(true).catch(reject);
    });
  }

  async _prepareContext() {
    return { rolls: this.rolls };
  }

  rebuild() {
    this._onChangeForm();
  }

  _onChangeForm() {
    this.rolls = this.build(this);
    void this.render({ parts: ["formulas"] });
  }

  _onClose() {
    this.done(this.submitted ? this.rolls : []);
  }
}

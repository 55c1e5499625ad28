/** Foundry's `DialogV2`, with its `wait`, `confirm` and `prompt` shorthands. */
import { ApplicationV2 } from "./application.js";
import { html, trusted } from "./html.js";
import { i18n } from "./i18n.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["dialog"], position: { width: 400 } };

  static wait({ rejectClose = false, ...options }) {
    return new Promise((resolve, reject) => {
      const dismiss = () =>
        rejectClose ? reject(new Error("The dialog was dismissed.")) : resolve(options.close?.() ?? null);
      new this({ ...options, submit: resolve, dismiss }).render(true).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }) {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons });
  }

  static prompt({ ok, buttons = [], ...options }) {
    return this.wait({ ...options, buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }, ...buttons] });
  }

  _renderHTML() {
    const { content = "", buttons } = this.options;
    const button = ({ action, label, default: focused }) =>
      html`<button type="submit" data-action="${action}" ${focused && "autofocus"}>${i18n.localize(label)}</button>`;
    return html`<form class="dialog-form standard-form">
      <div class="dialog-content standard-form">${trusted(content.innerHTML ?? content)}</div>
      <div class="form-footer">${buttons.map(button)}</div>
    </form>`;
  }

  _replaceHTML(markup, content) {
    content.innerHTML = markup;
    content.querySelector("[autofocus]")?.focus();
    content.firstElementChild.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { action, callback } = this.options.buttons.find(
        (button) => button.action === event.submitter.dataset.action,
      );
      this.options.submit?.((await callback?.(event, event.submitter, this)) ?? action);
      await this.close();
    });
  }

  async _onRender() {
    this.options.render?.(new Event("render"), this);
  }

  _onClose() {
    this.options.dismiss?.();
  }
}

/** The buttons and fields of the table's own panels. */
import { html } from "../core/html.js";

/** A button that calls one of a `livePanel`'s commands. `refusal` disables it, and says why. */
export const button = (command, label, { value = "", refusal, style = "", icon, name } = {}) =>
  html`<button
    type="button"
    class="${style}"
    data-command="${command}"
    value="${value}"
    ${Boolean(name) && html`aria-label="${name}"`}
    ${Boolean(refusal) && html`disabled title="${refusal}"`}
  >
    ${Boolean(icon) && html`<i class="${icon}" inert></i>`}${label}
  </button>`;

/** A labelled list of `[value, text]` pairs. */
export const select = (label, name, options, chosen) =>
  html`<div class="field">
    <label for="choose-${name}">${label}</label
    ><select id="choose-${name}" name="${name}">
      ${options.map(([value, text]) => html`<option value="${value}" ${value === chosen && "selected"}>${text}</option>`)}
    </select>
  </div>`;

export const checkbox = (label, name, checked, value = "") =>
  html`<label class="check"
    ><input type="checkbox" name="${name}" value="${value}" ${checked && "checked"} />${label}</label
  >`;

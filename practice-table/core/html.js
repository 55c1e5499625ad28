/** Helpers for building and redrawing the table's own markup. */

export const escapeHTML = (text) => Handlebars.escapeExpression(text);
export const trusted = (markup) => new Handlebars.SafeString(markup);

const insert = (value) =>
  Array.isArray(value) ? value.map(insert).join("") : value === false ? "" : escapeHTML(value);

/** A template tag that escapes whatever is not itself markup. */
export const html = (strings, ...values) => trusted(String.raw({ raw: strings }, ...values.map(insert)));

export function toElement(markup) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: String(markup) });
  if (content.childElementCount !== 1) throw new Error("A template must render a single HTML element.");
  return document.adoptNode(content.firstElementChild);
}

/** Redraws part of `root`, then gives focus back to the control that has the same place. The module restores its own. */
export function keepingFocus(root, redraw) {
  const controls = () =>
    [...root.querySelectorAll("button, input, select, textarea, summary")].filter((control) => !control.dataset.key);
  const index = controls().indexOf(document.activeElement);
  redraw();
  if (index >= 0 && !root.contains(document.activeElement)) controls()[index]?.focus({ preventScroll: true });
}

export function saveDataToFile(data, type, download) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** Redraws a window without taking anything from its user: a click under way, the text being typed or an open list. */

import { findControl } from "../parts/live.ts";

/** A wrapper is known by the first control in it, so that it is still found when something appears above it. */
function keyOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const keyed = node.matches("[data-key]") ? node : node.querySelector("[data-key]");
  return `${node.nodeName} ${node.getAttribute("type")} ${keyed?.getAttribute("data-key")}`;
}

/** A window can be popped out, where `instanceof` would ask another page's classes. */
const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** The user and the click handler set these, not the markup. */
const KEPT = ["open", "aria-busy"];

function patchElement(old: Element, fresh: Element): void {
  const [control, { value, checked }] = [old as HTMLInputElement, fresh as HTMLInputElement];
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name) && !KEPT.includes(name)) old.removeAttribute(name);
  for (const { name, value: text } of fresh.attributes)
    if (old.getAttribute(name) !== text) old.setAttribute(name, text);
  patchChildren(old, fresh);
  if (old.matches("[type=checkbox], [type=radio]")) control.checked = checked;
  else if (old.matches("select, :is(textarea, input:not([type=file])):not(:focus)") && control.value !== value)
    control.value = value;
}

function patchChildren(parent: Node, wanted: Node): void {
  const olds = [...parent.childNodes].map((node) => ({ node, key: keyOf(node) }));
  for (const fresh of Array.from(wanted.childNodes)) {
    const key = keyOf(fresh);
    // Only the very next node will do for one without a key, or spaces would be matched across whole sections.
    const isKeyed = isElement(fresh) && !key.endsWith(" undefined");
    const at = isKeyed ? olds.findIndex((old) => old.key === key) : olds[0]?.key === key ? 0 : -1;
    const passed = olds.splice(0, at + 1).map(({ node }) => node);
    const old = passed.pop();
    for (const gone of passed) gone.remove();
    if (!old) parent.insertBefore(fresh, olds[0]?.node ?? null);
    else if (isElement(old) && isElement(fresh)) patchElement(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  }
  for (const { node } of olds) node.remove();
}

function patch(element: HTMLElement, html: string): void {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const focused = element.ownerDocument.activeElement as HTMLElement | null;
  const hadFocus = element.contains(focused);
  patchChildren(element, template.content);
  if (hadFocus && !focused?.isConnected)
    (findControl(element, focused?.dataset.key) ?? element.querySelector("button"))?.focus({ preventScroll: true });
}

/** Paints the parts of one window. Nothing is painted while a button is held down, or it could move from under the pointer. */
export function painterFor(root: HTMLElement): (element: HTMLElement, html: string) => void {
  const waiting = new Map<HTMLElement, string>();
  let isPressed = false;
  function flush() {
    for (const [element, html] of waiting) patch(element, html);
    waiting.clear();
  }
  root.addEventListener("pointerdown", ({ button, target }) => {
    // An open list swallows the release.
    if (button !== 0 || (target as Element).closest("select")) return;
    isPressed = true;
    const released = new AbortController();
    const release = () => {
      released.abort();
      // The click comes after the release.
      setTimeout(() => ((isPressed = false), flush()));
    };
    for (const type of ["pointerup", "pointercancel"])
      root.ownerDocument.addEventListener(type, release, { capture: true, signal: released.signal });
  });
  return (element, html) => {
    waiting.set(element, html);
    if (!isPressed) flush();
  };
}

/** Keeps what is on screen in step with the state that it shows. */

import { listen, type HostHooks } from "../../foundry/host/hooks.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { onActorChange } from "../../foundry/authority/watch.ts";
import { watchChanges } from "./changes.ts";

export interface LiveView {
  render(): string;
  /** Whether a change to this actor can alter it. Without this, any can. */
  concerns?(uuid: string): boolean;
  /** Whether it shows something that the clock, the combat or the party can alter. Without this, it does. */
  isTimely?(): boolean;
  /** Puts new markup on screen, for a view that does not want its elements replaced. */
  paint?(element: HTMLElement, html: string): void;
}

interface Mounted extends LiveView {
  html: string | undefined;
  /** An element is drawn before it joins the page, and is given until then to do so. */
  until: number;
}

const GRACE = 60_000;

const mounted = new Map<HTMLElement, Mounted>();
const stale = new Set<HTMLElement>();

/** Draws into an element, now and whenever it may have changed. */
export function mount(element: HTMLElement, view: LiveView): void {
  mounted.set(element, { ...view, html: undefined, until: element.isConnected ? 0 : performance.now() + GRACE });
  redraw(element);
}

/** The same control, by its `data-key`. */
export const findControl = (root: HTMLElement, key: string | undefined): HTMLElement | undefined =>
  key ? [...root.querySelectorAll<HTMLElement>("[data-key]")].find(({ dataset }) => dataset.key === key) : undefined;

/** What was being typed is kept, caret and all. */
function refocus(root: HTMLElement, old: HTMLElement): void {
  const control = findControl(root, old.dataset.key);
  (control ?? root.querySelector("button"))?.focus({ preventScroll: true });
  const { value, selectionStart, selectionEnd } = old as HTMLInputElement;
  if (control && typeof selectionStart === "number") Object.assign(control, { value, selectionStart, selectionEnd });
}

/** Leaves the markup alone if it would be the same, and otherwise keeps the focus and what was unfolded. */
export function redraw(element: HTMLElement): void {
  const view = mounted.get(element);
  try {
    const html = view?.render();
    if (!view || html === undefined || html === view.html) return;
    if (view.paint) return view.paint(element, (view.html = html));
    const focused = element.ownerDocument.activeElement as HTMLElement | null;
    const hadFocus = element.contains(focused);
    const unfolded = [...element.querySelectorAll<HTMLElement>("details[open]")].map(({ dataset }) => dataset.key);
    element.innerHTML = view.html = html;
    for (const key of unfolded) findControl(element, key)?.toggleAttribute("open", true);
    if (hadFocus) refocus(element, focused!);
  } catch (error) {
    reportFailure(error, "render");
  }
}

function refresh(affects: (view: LiveView) => boolean): void {
  const waiting = stale.size > 0;
  for (const [element, view] of mounted) {
    if (element.isConnected) view.until = 0;
    if (!element.isConnected && performance.now() > view.until) mounted.delete(element);
    else if (affects(view)) stale.add(element);
  }
  if (waiting || !stale.size) return;
  queueMicrotask(() => {
    for (const element of stale) redraw(element);
    stale.clear();
  });
}

const timely = () => refresh((view) => view.isTimely?.() ?? true);

/** For a view of something other than creatures: these hooks also count as the passing of time. */
export const redrawOn = (...hooks: (keyof HostHooks)[]): void => listen(hooks, timely);

onActorChange(({ uuid }) => refresh((view) => view.concerns?.(uuid) ?? true));
onSettingChange("config", () => refresh(() => true));
onSettingChange("party", timely);
redrawOn("updateWorldTime", "userConnected");
redrawOn("updateCombat", "combatTurnChange", "deleteCombat", "createCombatant", "deleteCombatant");
listen("deleteToken", ({ uuid, actor }) => refresh((view) => view.concerns?.(actor?.uuid ?? uuid) ?? true));
// Foundry stores a world setting only once it has been changed.
listen(["createSetting", "updateSetting"], ({ key }) =>
  /^dnd5e\..*Visibility$/.test(key) ? refresh(() => true) : undefined,
);
listen("ready", () => refresh(() => true));
watchChanges();

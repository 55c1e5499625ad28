/** Keeps markup that the module puts into the host's own applications, such as cards and tabs, up to date. */

import { reportFailure } from "../../foundry/host/notices.ts";
import { Subscription, type Topic } from "./changes.ts";
import { rememberFocus } from "./focus.ts";
import { explainByKeyboard } from "./term-keys.ts";
import { areTemplatesLoaded, preloadTemplates } from "./templates.ts";

export interface LiveView {
  render(): string;
  /** What the view shows, besides the settings. This is read again after each render. */
  topics?(): Topic[];
}

interface Mounted {
  view: LiveView;
  subscription: Subscription;
  /** The markup that the element holds. */
  html: string | undefined;
  /** A chat card is drawn before it joins the page, so a detached element is kept until this time. */
  keepUntil: number;
}

/** How many milliseconds an element is given to join the page. */
const TIME_TO_ATTACH = 60_000;

const mounted = new Map<HTMLElement, Mounted>();

/** How many elements were left when those that are gone from the page were last forgotten. */
let sizeAtLastSweep = 0;

/**
 * Draws a view into an element, now and whenever one of its topics changes, until the element leaves the page. Pass
 * `html` if the element already holds that markup.
 *
 * @example
 * mount(element, { render: () => draw("causes", causesOf(actor)), topics: () => [actor.uuid] });
 */
export function mount(element: HTMLElement, view: LiveView, html = mounted.get(element)?.html): void {
  unmount(element);
  explainByKeyboard(element);
  if (mounted.size > 2 * sizeAtLastSweep) {
    for (const each of mounted.keys()) if (isGone(each)) unmount(each);
    sizeAtLastSweep = mounted.size;
  }
  const subscription = new Subscription(() => (isGone(element) ? unmount(element) : redraw(element)));
  const keepUntil = element.isConnected ? 0 : performance.now() + TIME_TO_ATTACH;
  mounted.set(element, { view, subscription, html, keepUntil });
  if (areTemplatesLoaded()) redraw(element);
  else
    preloadTemplates().then(
      () => redraw(element),
      (error) => reportFailure(error, "templates"),
    );
}

/** Stops keeping an element up to date, and leaves its markup as it is. */
export function unmount(element: HTMLElement): void {
  mounted.get(element)?.subscription.cancel();
  mounted.delete(element);
}

function isGone(element: HTMLElement): boolean {
  const entry = mounted.get(element);
  if (entry && element.isConnected) entry.keepUntil = 0;
  return !element.isConnected && performance.now() > (entry?.keepUntil ?? 0);
}

/** Renders a mounted element again. The page is left alone if the markup would be the same. */
export function redraw(element: HTMLElement): void {
  const entry = mounted.get(element);
  if (!entry) return;
  try {
    const html = entry.view.render();
    if (html !== entry.html) {
      const restoreFocus = rememberFocus(element);
      element.innerHTML = entry.html = html;
      restoreFocus(element);
    }
  } catch (error) {
    reportFailure(error, "render");
  }
  entry.subscription.watch(entry.view.topics?.() ?? []);
}

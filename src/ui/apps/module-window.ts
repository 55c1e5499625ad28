/** The base class of every window of the module. */

import type { DeepPartial } from "fvtt-types/utils";
import { reportFailure } from "../../foundry/host/notices.ts";
import { ANY_CREATURE, Subscription, TIME, type Topic } from "../parts/changes.ts";
import { rememberFocus } from "../parts/focus.ts";
import { dragMacro, press, targetOf } from "../parts/press.ts";
import { preloadTemplates } from "../parts/templates.ts";
import { explainByKeyboard } from "../parts/term-keys.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Configuration = foundry.applications.api.ApplicationV2.Configuration;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState & {
  restoreFocus?: (part: HTMLElement) => void;
};
type AllRenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { parts: string[] };
export type RenderOptions = DeepPartial<AllRenderOptions>;
export type WindowOptions = DeepPartial<Configuration>;

/** Matches a control that is held down, or a list that is open. A browser that lacks `:open` skips that half. */
const IN_USE = ".window-content :is(:active, select:open)";

/** After each of these events, a control that was in use may no longer be. */
const RELEASES = ["pointerup", "pointercancel", "pointermove", "dragend", "keyup", "change", "focusout"];

const ALL_PARTS = "*";

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Resolves once no control in a window is in use, and the click that ends a press has been handled. */
async function whenReleased(element: HTMLElement): Promise<void> {
  while (element.querySelector(IN_USE)) {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    await new Promise((resolve) =>
      RELEASES.forEach((type) => element.ownerDocument.addEventListener(type, resolve, options)),
    );
    listening.abort();
    await nextTask();
  }
}

/**
 * An ordinary Handlebars application, with `PARTS`, `actions` and a form, which also does the following.
 *
 * - It renders again when one of its `topics()` changes, and replaces only the parts whose markup differs.
 * - A `refresh()` takes nothing from the user: not a click under way, an open list, typed text or the focus.
 * - An action waits until the form's handler has saved the field before it, and ignores a double click.
 * - A failure in an action or in the form's handler is reported to the user.
 *
 * `features/table-order/window.ts` is a short example.
 */
export class ModuleWindow extends HandlebarsApplicationMixin(ApplicationV2)<object, Configuration, AllRenderOptions> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["dnd5e2", "open-wounds-window"],
    window: { resizable: true, contentClasses: ["open-wounds"] },
  };

  readonly #subscription = new Subscription(() => this.onTopicChange());
  /** The markup that each part was last rendered with. */
  readonly #markup = new Map<string, string>();
  /** The parts that wait to be rendered again. */
  readonly #stale = new Set<string>();
  /** Settles when the form's handler has finished with every change so far. */
  #saved: Promise<unknown> = Promise.resolve();
  /** Whether the focused field holds text that has not been committed yet. */
  #isTyping = false;
  #isReplacing = false;

  /** Opens the window in place of any other with its id, and gives it the keyboard. */
  async show(): Promise<this> {
    await Promise.all([preloadTemplates(), foundry.applications.instances.get(this.id)?.close({ animate: false })]);
    await this.render({ force: true });
    const find = (selector: string) => this.element.querySelector<HTMLElement>(`.window-content ${selector}`);
    (find("[data-first-focus] button") ?? find(":is(input, select, button)"))?.focus({ preventScroll: true });
    return this;
  }

  /** Renders some parts again, or all of them, as soon as that takes nothing from the user. */
  refresh(...parts: string[]): void {
    const isQueued = this.#stale.size > 0;
    for (const part of parts.length ? parts : [ALL_PARTS]) this.#stale.add(part);
    if (!isQueued) this.#renderStale().catch((error) => reportFailure(error, "render"));
  }

  /** A browser drops a click if the button is replaced between the press and the release, so this waits for that. */
  async #renderStale(): Promise<void> {
    // A press makes the field that it leaves fire `change`, which may be before the pressed control is `:active`.
    await nextTask();
    if (this.element) await whenReleased(this.element);
    const parts = [...this.#stale];
    this.#stale.clear();
    await this.render(parts.includes(ALL_PARTS) ? {} : { parts });
  }

  /** What the form's fields hold, by their names. */
  protected values(): Record<string, string | boolean> {
    const { form } = this;
    return form ? (new foundry.applications.ux.FormDataExtended(form).object as Record<string, string | boolean>) : {};
  }

  /** What the window shows, besides the settings. This is read again at each render. */
  protected topics(): Topic[] {
    return [ANY_CREATURE, TIME];
  }

  protected onTopicChange(): void {
    this.refresh();
  }

  /** Listens to an event from anywhere in the window, and reports a failure. Call it in `_onFirstRender`. */
  protected listen<E extends keyof HTMLElementEventMap>(
    type: E,
    listener: (target: HTMLInputElement, event: HTMLElementEventMap[E]) => unknown,
  ): void {
    this.element.addEventListener(type, async (event) => {
      try {
        await listener(targetOf(event), event);
      } catch (error) {
        reportFailure(error, type);
      }
    });
  }

  /** Wraps each action and the form's handler, so that a subclass writes them as it would for any application. */
  protected override _initializeApplicationOptions(given: WindowOptions): Configuration {
    const options = super._initializeApplicationOptions(given);
    const actions = { ...options.actions };
    for (const [name, action] of Object.entries(actions)) {
      if (typeof action !== "function") continue;
      actions[name] = (event, target) =>
        press(event, target, () => this.#saved.then(() => action.call(this, event, target)));
    }
    const { form } = options;
    if (!form?.handler) return { ...options, actions };
    const handler: typeof form.handler = async (...submission) => {
      const save = async () => form.handler.call(this, ...submission);
      const saved = save().catch((error) => reportFailure(error, submission[0].type));
      this.#saved = Promise.all([this.#saved, saved]);
      await saved;
    };
    return { ...options, actions, form: { ...form, handler } };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const onLeaveField = (event: Event) => {
      // Chromium commits a half-typed field when the field is removed from the page.
      if (this.#isReplacing) event.stopPropagation();
      else this.#isTyping = false;
    };
    explainByKeyboard(this.element);
    this.element.addEventListener("dragstart", dragMacro);
    for (const type of ["change", "focusout"]) this.element.addEventListener(type, onLeaveField, { capture: true });
    this.element.addEventListener("input", () => (this.#isTyping = true));
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#subscription.watch(this.topics());
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
    const changed: Record<string, HTMLElement> = {};
    for (const [id, part] of Object.entries(parts)) {
      const [markup, prior] = [part.outerHTML, options.isFirstRender ? undefined : this.parts[id]];
      if (prior && markup === this.#markup.get(id)) continue;
      this.#markup.set(id, markup);
      if (prior?.matches("[role=status], [aria-live]")) refillLiveRegion(prior, part);
      else changed[id] = part;
    }
    this.#isReplacing = true;
    super._replaceHTML(changed, content, options);
    this.#isReplacing = false;
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._preSyncPartState(id, fresh, prior, state);
    // Foundry restores the focus only to a control with an id or a name, and scrolls to it.
    state.focus = undefined;
    state.restoreFocus = rememberFocus(prior, this.#isTyping);
  }

  protected override _syncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    state.restoreFocus?.(fresh);
    super._syncPartState(id, fresh, prior, state);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#subscription.cancel();
  }
}

/** A screen reader announces a live region only if the region's own element stays on the page. */
function refillLiveRegion(region: HTMLElement, fresh: HTMLElement): void {
  const restoreFocus = rememberFocus(region);
  region.replaceChildren(...fresh.childNodes);
  restoreFocus(region);
}

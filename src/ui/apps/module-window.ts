/** The base class of every window of the module. */

import type { DeepPartial } from "fvtt-types/utils";
import { reportFailure } from "../../foundry/host/notices.ts";
import { ANY_CREATURE, Subscription, TIME, type Topic } from "../parts/changes.ts";
import { rememberFocus } from "../parts/focus.ts";
import { press } from "../parts/press.ts";
import { preloadTemplates } from "../parts/templates.ts";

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

/** How many milliseconds pass between two checks of whether a control is still in use. */
const RECHECK = 30;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * An ordinary Handlebars application, with `PARTS`, `actions` and a form, which also does the following.
 *
 * - It renders again when one of its `topics()` changes, and replaces only the parts whose markup differs.
 * - A render takes nothing from the user: not a click under way, an open list, typed text or the focus.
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
  /** Settles when the form's handler has finished with every change so far. */
  #saved: Promise<unknown> = Promise.resolve();
  #isTyping = false;
  #isReplacing = false;
  #isRefreshQueued = false;

  /** Opens the window in place of any other with its id, and gives it the keyboard. */
  async show(): Promise<this> {
    await Promise.all([preloadTemplates(), foundry.applications.instances.get(this.id)?.close({ animate: false })]);
    await this.render({ force: true });
    const find = (selector: string) => this.element.querySelector<HTMLElement>(`.window-content ${selector}`);
    (find("[data-first-focus] button") ?? find(":is(input, select, button)"))?.focus({ preventScroll: true });
    return this;
  }

  /** Renders some parts again, or all of them, for a caller that does not wait for the result. */
  refresh(...parts: string[]): void {
    if (this.#isRefreshQueued) return;
    this.#isRefreshQueued = !parts.length;
    this.render(parts.length ? { parts } : {}).catch((error) => reportFailure(error, "render"));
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
    const onChange = (event: Event) => {
      // Chromium commits a half-typed field when the field is removed from the page.
      if (this.#isReplacing) event.stopPropagation();
      else this.#isTyping = false;
    };
    this.element.addEventListener("change", onChange, { capture: true });
    this.element.addEventListener("input", () => (this.#isTyping = true));
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#isRefreshQueued = false;
    this.#subscription.watch(this.topics());
  }

  /** A browser drops a click if the button is replaced between the press and the release, so a render waits. */
  protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    if (options.isFirstRender) return;
    // A press makes the field that it leaves fire `change`, which may be before the pressed control is `:active`.
    await sleep(0);
    while (this.element?.querySelector(IN_USE)) await sleep(RECHECK);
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

/** The field that an event of a form came from. For `submit` it is the form itself, which has no name. */
export const targetOf = (event: Event) => event.target as HTMLInputElement;

/** A screen reader announces a live region only if the region's own element stays on the page. */
function refillLiveRegion(region: HTMLElement, fresh: HTMLElement): void {
  const restoreFocus = rememberFocus(region);
  region.replaceChildren(...fresh.childNodes);
  restoreFocus(region);
}

import { ID } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { handleClicks } from "../parts/clicks.ts";
import { mount, redraw, type LiveView } from "../parts/live.ts";
import { loadTemplates } from "../parts/templates.ts";

type Handlers = Record<string, (command: DOMStringMap) => unknown>;

export interface Frame {
  root: HTMLElement;
  redraw: () => void;
  close(): Promise<unknown>;
  /** Listens to events from inside the window. A failure is reported to the user. */
  on<E extends keyof HTMLElementEventMap>(
    type: E,
    listener: (input: HTMLInputElement, event: HTMLElementEventMap[E]) => unknown,
  ): void;
}

/** What a window shows and does. The frame around it is the same for all. */
export interface WindowContent extends Partial<LiveView> {
  /** In place of `render`: parts that are redrawn apart, so that one's change costs another no click and nothing typed. */
  regions?: Record<string, () => string>;
  title?: Words;
  icon: string;
  width: number;
  height?: number;
  templates: string[];
  /** Returns the handlers of its own buttons. */
  connect?(frame: Frame): Handlers | void;
  onClose?(): void;
}

class LiveWindow extends foundry.applications.api.ApplicationV2 {
  readonly #content: WindowContent;

  constructor(name: string, content: WindowContent) {
    super({
      id: `${ID}-${name}`,
      classes: ["dnd5e2", "open-wounds-window"],
      window: {
        title: say(content.title ?? t(`window.${name}`)),
        icon: `fa-solid fa-${content.icon}`,
        resizable: true,
      },
      position: { width: content.width, height: content.height ?? "auto" },
    });
    this.#content = content;
  }

  protected override async _renderHTML(): Promise<void> {
    await loadTemplates();
    const paths = this.#content.templates.map((name) => [`${ID}.${name}`, `modules/${ID}/templates/${name}.hbs`]);
    await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  }

  protected override _replaceHTML(_: unknown, container: HTMLElement): void {
    if (container.firstElementChild) return;
    const root = container.appendChild(Object.assign(document.createElement("div"), { className: "open-wounds" }));
    const { regions, render } = this.#content;
    const views = Object.entries(regions ?? {}).map(([name, draw]) => {
      const element = root.appendChild(document.createElement("div"));
      element.dataset.region = name;
      return { element, draw };
    });
    if (render) views.push({ element: root, draw: render });
    /** The work that edited fields have set off. A press waits for it, so that it acts on what was typed. */
    const saving = new Set<Promise<unknown>>();
    const frame: Frame = {
      root,
      redraw: () => views.forEach(({ element }) => redraw(element)),
      close: () => this.close(),
      on: (type, listener) =>
        root.addEventListener(type, (event) => {
          const work: Promise<unknown> = (async () => listener(event.target as HTMLInputElement, event))()
            .catch((error) => reportFailure(error, type))
            .finally(() => saving.delete(work));
          if (type === "change") saving.add(work);
        }),
    };
    for (const { element, draw } of views) mount(element, { ...this.#content, render: draw });
    const handlers = Object.entries(this.#content.connect?.(frame) ?? {});
    handleClicks(
      root,
      Object.fromEntries(
        handlers.map(([name, handle]) => [
          name,
          async (_, { dataset }) => {
            await handle(dataset);
          },
        ]),
      ),
    );
  }

  protected override _onClose(): void {
    this.#content.onClose?.();
  }
}

/** Replaces the window of that name, if it is open, and hands it the keyboard. */
export async function showWindow(name: string, content: WindowContent) {
  await foundry.applications.instances.get(`${ID}-${name}`)?.close({ animate: false });
  const window = await new LiveWindow(name, content).render({ force: true });
  const find = (selector: string) => window.element.querySelector<HTMLElement>(selector);
  (find("[data-first-focus] button") ?? find(".open-wounds :is(input, select, button)"))?.focus({
    preventScroll: true,
  });
  return window;
}

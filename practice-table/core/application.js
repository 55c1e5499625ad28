/** Models ApplicationV2 and its Handlebars mixin: options, rendering by parts, actions, tabs and forms. */
import { mergeObject } from "../world/objects.js";
import { Hooks } from "./hooks.js";
import { html, keepingFocus, toElement } from "./html.js";
import { i18n } from "./i18n.js";
import { loadTemplates, renderTemplate } from "./templates.js";

export const instances = new Map();
let nextId = 1;
let topmost = 100;

const lineage = (type) => (type.DEFAULT_OPTIONS ? [type, ...lineage(Object.getPrototypeOf(type))] : []);

export function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (!["number", "range"].includes(field.type) && field.dataset.dtype !== "Number") return field.value;
  return field.value === "" ? null : Number(field.value);
}

export class FormDataExtended extends FormData {
  constructor(form) {
    super(form);
    const sent = (field) => field.name && !field.matches(":disabled, button, fieldset, [type=radio]:not(:checked)");
    this.object = Object.fromEntries([...form.elements].filter(sent).map((field) => [field.name, valueOf(field)]));
  }
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    actions: {},
    form: {},
    position: {},
    window: { title: "", contentClasses: [] },
  };
  #queue = Promise.resolve();
  #opener;
  element = null;
  tabGroups = {};

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.id = this.options.id.replace("{id}", nextId++);
  }

  _initializeApplicationOptions(options) {
    const layers = [
      ...lineage(this.constructor)
        .reverse()
        .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"))
        .map((type) => type.DEFAULT_OPTIONS),
      options,
    ];
    const merged = layers.reduce((sum, layer) => mergeObject(sum, layer), {});
    return { ...merged, classes: [...new Set(layers.flatMap((layer) => layer.classes ?? []))] };
  }

  get title() {
    return i18n.localize(this.options.window.title);
  }
  get rendered() {
    return Boolean(this.element);
  }
  get form() {
    return this.element?.matches("form") ? this.element : (this.element?.querySelector("form") ?? null);
  }

  render(options = {}) {
    const done = this.#queue.then(() =>
      this.#render(typeof options === "boolean" ? { force: options } : { ...options }),
    );
    this.#queue = done.catch(() => {});
    return done;
  }

  async #render(options) {
    if (!this.rendered && !options.force) return this;
    options.isFirstRender = !this.rendered;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    if (!options.isFirstRender && !this.rendered) return this;
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) this.#open();
    else if (!this.rendered) return this;
    this.element.querySelector(".window-title").textContent = this.element.ariaLabel = this.title;
    keepingFocus(this.element, () => this._replaceHTML(result, this.element.querySelector(".window-content"), options));
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of lineage(this.constructor))
      Hooks.callAll(`render${name}`, this, this.element, context, options);
    return this;
  }

  #open() {
    const { tag, classes, position, window: frame } = this.options;
    instances.get(this.id)?.element?.remove();
    const element = (this.element = Object.assign(document.createElement(tag), {
      id: this.id,
      tabIndex: -1,
      // ARIA allows a form no dialog role. Its label makes it a landmark.
      role: tag === "form" ? null : "dialog",
    }));
    element.className = ["application", ...classes].join(" ");
    element.innerHTML = html`<div class="window-header">
        <h2 class="window-title"></h2>
        <button type="button" data-action="close" aria-label="Close window">
          <i class="fa-solid fa-xmark" inert></i>
        </button>
      </div>
      <div class="window-content ${frame.contentClasses.join(" ")}"></div>`;
    for (const side of ["width", "height"])
      if (Number.isFinite(position[side])) element.style[side] = `${position[side]}px`;
    if (Number.isFinite(position.width)) element.style.setProperty("--width", `${position.width}px`);
    element.style.setProperty("--cascade", instances.size % 6);
    this._attachFrameListeners();
    element.addEventListener("keydown", (event) => event.key === "Escape" && void this.close());
    element.addEventListener("pointerdown", () => this.bringToFront());
    makeDraggable(element);
    instances.set(this.id, this);
    this.#opener = document.activeElement;
    document.querySelector("#windows").append(element);
    if (!frameElement.hidden) element.focus();
  }

  _attachFrameListeners() {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("submit", (event) => void this.#onSubmit(event));
    this.element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const { action, tab, group } = target?.dataset ?? {};
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (action) (this.options.actions[action]?.handler ?? this.options.actions[action])?.call(this, event, target);
  }

  async #onSubmit(event) {
    event.preventDefault();
    const { handler, closeOnSubmit } = this.options.form;
    try {
      await handler?.call(this, event, this.form, new FormDataExtended(this.form));
      if (closeOnSubmit) await this.close();
    } catch (error) {
      Hooks.onError("ApplicationV2#submit", error, { log: "error", notify: "error" });
    }
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void this.#onSubmit(event);
  }

  changeTab(tab, group) {
    this.tabGroups[group] = tab;
    for (const node of this.element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      node.classList.toggle("active", node.dataset.tab === tab);
      if (node.matches("button")) node.ariaPressed = String(node.dataset.tab === tab);
    }
  }

  bringToFront() {
    if (this.element) this.element.style.zIndex = ++topmost;
  }

  async close(options = {}) {
    if (!this.rendered) return this;
    if (this.element.contains(document.activeElement)) this.#opener?.focus();
    this.element.remove();
    this.element = null;
    instances.delete(this.id);
    this._onClose(options);
    for (const { name } of lineage(this.constructor)) Hooks.callAll(`close${name}`, this);
    return this;
  }

  async _prepareContext() {
    return {};
  }
  _configureRenderOptions() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  _onClose() {}
}

function makeDraggable(element) {
  const header = element.querySelector(".window-header");
  header.addEventListener(
    "pointerdown",
    (event) => event.target.closest("button") || header.setPointerCapture(event.pointerId),
  );
  header.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
    if (!header.hasPointerCapture(pointerId)) return;
    Object.assign(element.style, {
      left: `${element.offsetLeft + movementX}px`,
      top: `${Math.max(0, element.offsetTop + movementY)}px`,
    });
  });
}

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    parts = {};

    _configureRenderParts() {
      return this.constructor.PARTS;
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const paths = Object.values(this.#descriptors).flatMap(({ template = [], templates = [] }) => [
        template,
        templates,
      ]);
      await loadTemplates(paths.flat());
    }

    /** The table's own parts have a `markup` function in place of a template. */
    async _renderHTML(context, options) {
      const parts = {};
      for (const id of options.parts) {
        const { template, markup, classes = [] } = this.#descriptors[id];
        const data = await this._preparePartContext(id, context, options);
        parts[id] = toElement(markup ? markup(data) : await renderTemplate(template, data));
        parts[id].dataset.applicationPart = id;
        parts[id].classList.add(...classes);
      }
      return parts;
    }

    _replaceHTML(parts, content, options) {
      for (const [id, part] of Object.entries(parts)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) {
          const state = {};
          this._preSyncPartState(id, part, prior, state);
          prior.replaceWith(part);
          this._syncPartState(id, part, prior, state);
        } else content.append(part);
        this.parts[id] = part;
        this._attachPartListeners(id, part, options);
      }
    }

    _preSyncPartState(id, part, prior, state) {
      const { markup, scrollable = markup ? [""] : [] } = this.#descriptors[id];
      const find = (root, selector) => (selector ? root.querySelector(selector) : root);
      state.scrollPositions = scrollable.map((selector) => [find(part, selector), find(prior, selector)?.scrollTop]);
    }

    _syncPartState(id, part, prior, state) {
      for (const [element, scrollTop] of state.scrollPositions) if (element && scrollTop) element.scrollTop = scrollTop;
    }

    _attachPartListeners() {}
  };

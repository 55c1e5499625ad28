/** The window of the Lethality Lab: its form, the bar that starts and stops play, and the results as they come. */

import { findActor } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { Study } from "../../lab/study.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { ModuleWindow, type RenderOptions, type WindowOptions } from "../../ui/apps/module-window.ts";
import { button } from "../../ui/parts/controls.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { searchActors } from "./read/setting.ts";
import { resultsView } from "./results-view.ts";
import { runInWorkers } from "./run.ts";
import { formView, matchesView, sidesView } from "./setup-view.ts";
import { Setup } from "./setup.ts";

/** The milliseconds between two drawings of results that are coming in. Later figures change less, so this grows. */
const REDRAW = { first: 400, growth: 1.25, longest: 2000 };

interface Results {
  study: Study;
  ruleNames: Text[];
  /** The fingerprint of the set-up that the study was made from. */
  fingerprint: string;
}

export default class LabWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-lab",
    window: { title: "OPENWOUNDS.window.lab", icon: "fa-solid fa-flask" },
    position: { width: 900, height: 720 },
    actions: {
      run: LabWindow.#onPlay,
      more: LabWindow.#onPlay,
      cancel: LabWindow.#onStop,
      add: LabWindow.#onAdd,
      remove: LabWindow.#onRemove,
    },
  };

  static override PARTS = {
    sides: { template: templatePath("lab-sides") },
    search: { template: templatePath("lab-search") },
    matches: { template: templatePath("lab-matches") },
    form: { template: templatePath("lab-form") },
    bar: { template: templatePath("lab-bar") },
    results: { template: templatePath("lab-results") },
  };

  readonly #setup = new Setup();
  #query = "";
  #results: Results | undefined;
  /** Whether the form, a sheet or the world's rules have changed since the results were asked for. */
  #isStale = false;
  /** Set while fights are being played. `key` is that of the button which started them. */
  #running: { controller: AbortController; key: string } | undefined;
  /** Whether the next figures to be drawn are the first of their study. */
  #awaitsFigures = false;
  #error: Text | undefined;

  protected override async _prepareContext({ parts = [] }: RenderOptions) {
    const results = parts.includes("results") && this.#results?.study.hasFigures ? this.#results : undefined;
    return {
      ...(parts.includes("sides") && sidesView(this.#setup)),
      ...(parts.includes("matches") && matchesView(this.#query)),
      ...(parts.includes("form") && formView(this.#setup)),
      ...this.#barView(),
      results: results && { ...resultsView(results.study, results.ruleNames), stale: this.#isStale },
    };
  }

  #barView() {
    if (this.#running) {
      // Stop takes the key of the button that was pressed, so the focus goes from one to the other and back.
      const stop = button({ ow: "cancel" }, t("lab.cancel"), { icon: "stop", key: this.#running.key });
      return { buttons: [stop], isRunning: true, status: say(t("lab.status.running")) };
    }
    const study = this.#results?.study;
    const buttons = [button({ ow: "run" }, t("lab.run"), { icon: "flask", primary: true })];
    if (study && !this.#isStale)
      buttons.push(button({ ow: "more" }, t("lab.more"), { icon: "plus", hint: say(t("lab.moreHint")) }));
    if (this.#error) return { buttons, error: say(this.#error) };
    const status = this.#isStale ? "stale" : study?.isSettled ? "done" : "cancelled";
    return { buttons, status: study && say(t(`lab.status.${status}`)) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.listen("input", (field) => this.#onInput(field));
    this.listen("keydown", ({ name }, { key }) => {
      if (name === "search" && key === "Enter") this.#add(searchActors(this.#query)[0]?.uuid);
    });
  }

  /** Brings a study's first figures into view. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.#awaitsFigures || !options.parts?.includes("results") || !this.#results?.study.hasFigures) return;
    this.#awaitsFigures = false;
    this.parts.results?.scrollIntoView({ block: "start" });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.controller.abort();
  }

  protected override topics() {
    return this.#setup.participants.map(({ uuid }) => uuid);
  }

  /** Nothing that happens at the table redraws the form. It can only put the results out of date. */
  protected override onTopicChange(): void {
    this.#checkStale();
  }

  #checkStale(): void {
    const wasStale = this.#isStale;
    this.#isStale = !!this.#results && this.#results.fingerprint !== this.#setup.fingerprint();
    if (this.#isStale !== wasStale) this.refresh("bar", "results");
  }

  #onInput({ name, value, dataset }: HTMLInputElement): void {
    if (name === "search") {
      this.#query = value;
      return this.refresh("matches");
    }
    const participant = this.#setup.participants.find(({ uuid }) => uuid === dataset.uuid);
    if (participant) participant[name === "count" ? "count" : "attacks"] = value;
    else this.#setup.typed[name.replace("lab-", "")] = value;
    this.#onEdit();
  }

  #onEdit(...parts: string[]): void {
    this.#error = undefined;
    this.#checkStale();
    this.refresh("bar", ...parts);
  }

  #add(uuid = ""): void {
    const actor = findActor(uuid);
    if (actor) this.#setup.add(actor);
    this.#onEdit("sides");
  }

  static #onAdd(this: LabWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#add(dataset.id);
  }

  static #onRemove(this: LabWindow, _event: Event, { dataset }: HTMLElement): void {
    const setup = this.#setup;
    setup.participants = setup.participants.filter(({ uuid }) => uuid !== dataset.id);
    if (!setup.participants.length) this.parts.search?.querySelector("input")?.focus();
    this.#onEdit("sides");
  }

  /** This does not wait for the fights, because Stop shares the button's key and could not be pressed meanwhile. */
  static #onPlay(this: LabWindow, _event: Event, { dataset: { action, key = "" } }: HTMLElement): void {
    if (!this.#running) this.#play(key, action === "more").catch((error) => reportFailure(error, "lab"));
  }

  static #onStop(this: LabWindow): void {
    this.#running?.controller.abort();
  }

  /** Starts a new study, or with `more` goes on with the one that is shown. */
  async #play(key: string, more: boolean): Promise<void> {
    const controller = new AbortController();
    this.#running = { controller, key };
    this.#error = undefined;
    this.refresh("bar");
    try {
      const shown = more ? this.#results?.study : undefined;
      shown?.extend();
      const study = shown ?? (await this.#newStudy());
      await runInWorkers(study, controller.signal, this.#progressReporter(study));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#error = error.text;
    } finally {
      this.#running = undefined;
      this.refresh("sides", "bar", "results");
    }
  }

  async #newStudy(): Promise<Study> {
    const setup = this.#setup;
    const [ruleNames, fingerprint] = [setup.ruleNames, setup.fingerprint()];
    const study = new Study(await setup.scenario());
    this.#results = { study, ruleNames, fingerprint };
    this.#isStale = fingerprint !== setup.fingerprint();
    this.#awaitsFigures = true;
    return study;
  }

  /** Returns a function that shows how far the study has come. */
  #progressReporter(study: Study): () => void {
    let [dueAt, interval] = [0, REDRAW.first];
    return () => {
      if (!study.hasFigures || performance.now() < dueAt) return;
      dueAt = performance.now() + interval;
      interval = Math.min(REDRAW.longest, interval * REDRAW.growth);
      this.parts.bar?.querySelector("progress")?.setAttribute("value", String(study.progress));
      this.refresh("results");
    };
  }
}

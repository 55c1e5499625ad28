/** The set-up window. It asks three questions with the lab's odds beside each answer, and then offers the handout. */

import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { saveSettings } from "../../foundry/settings/save.ts";
import { settings } from "../../foundry/settings/store.ts";
import type { Series } from "../../lab/series.ts";
import type { Study } from "../../lab/study.ts";
import { t } from "../../rules/engine/text.ts";
import { ModuleWindow, type RenderOptions, type WindowOptions } from "../../ui/apps/module-window.ts";
import { COMMON_ACTIONS } from "../../ui/parts/clicks.ts";
import { button } from "../../ui/parts/controls.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { findHandout, openHandout } from "../handout/journal.ts";
import { runInWorkers } from "../lab/run.ts";
import { MARGIN, ODDS, readParty, studyOf } from "./odds.ts";
import { answersTo, pickFor, QUESTIONS, withPicks, type Picks, type Question } from "./questions.ts";

/** The milliseconds between two drawings of odds that are still coming in. */
const REDRAW = 700;

export default class SetUpWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-set-up",
    window: { title: "OPENWOUNDS.window.setUp", icon: "fa-solid fa-wand-magic-sparkles" },
    position: { width: 720, height: "auto" },
    actions: {
      open: COMMON_ACTIONS.open,
      back: SetUpWindow.#onBack,
      next: SetUpWindow.#onNext,
      handout: SetUpWindow.#onHandout,
      done: SetUpWindow.#onDone,
    },
  };

  static override PARTS = {
    step: { template: templatePath("set-up"), scrollable: [""] },
    footer: { template: templatePath("set-up-footer") },
  };

  readonly #party = readParty();
  readonly #picks: Picks = {};
  /** The question that is shown. There is none once the answers have been saved. */
  #question = QUESTIONS[0];
  #study: Study | undefined;
  #playing = new AbortController();
  #isNewStep = true;

  /** The questions that matter, given the answers so far. */
  get #questions(): Question[] {
    const picked = withPicks(settings(), this.#picks);
    return QUESTIONS.filter((question) => question.matters(picked));
  }

  protected override topics() {
    return [];
  }

  protected override async _prepareContext() {
    const question = this.#question;
    const ids = [...this.#questions.map(({ id }) => id), "handout"];
    const at = ids.indexOf(question?.id ?? "handout");
    const isLast = at === ids.length - 2;
    return {
      steps: ids.map((id, i) => ({ name: say(t(`setUp.step.${id}.name`)), current: i === at })),
      title: say(t(`setUp.step.${ids[at]}.title`)),
      intro: say(t(`setUp.step.${ids[at]}.intro`)),
      ...(question ? this.#questionView(question) : { offers: offers() }),
      buttons: [
        ...(at ? [button({ ow: "back" }, t("setUp.back"), { icon: "arrow-left" })] : []),
        question
          ? button({ ow: "next" }, t(isLast ? "setUp.save" : "setUp.next"), { icon: "arrow-right", primary: true })
          : button({ ow: "done" }, t("setUp.done"), { icon: "check" }),
      ],
    };
  }

  #questionView(question: Question) {
    const picked = pickFor(question, settings(), this.#picks);
    const names = this.#party.map(({ creature }) => creature.name);
    const columns = Object.keys(ODDS).map((id) => say(t(`setUp.odds.${id}`)));
    return {
      columns: names.length ? columns : [],
      isPlaying: names.length > 0 && !this.#study?.isSettled,
      method: say(names.length ? t("setUp.method", { names, margin: MARGIN }) : t("setUp.noParty")),
      answers: answersTo(question, settings()).map(({ id, name, hint }, i) => ({
        id,
        name: say(name),
        hint: say(hint),
        picked: id === picked,
        odds: names.length ? oddsView(this.#study?.columns[i]?.series) : [],
      })),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.listen("change", ({ value }) => {
      if (this.#question) this.#picks[this.#question.id] = value;
      this.refresh();
    });
    this.#startPlaying();
  }

  /** Each step starts with the keyboard on its answer. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.#isNewStep) this.parts.step?.querySelector<HTMLElement>(":checked, button")?.focus();
    this.#isNewStep = false;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#playing.abort();
  }

  #startPlaying(): void {
    this.#playing.abort();
    this.#playing = new AbortController();
    this.#study = undefined;
    if (!this.#question || !this.#party.length) return;
    this.#play(this.#question, this.#playing.signal).catch((error) => reportFailure(error, "setUp"));
  }

  async #play(question: Question, signal: AbortSignal): Promise<void> {
    const compared = answersTo(question, settings()).map(({ id }) =>
      withPicks(settings(), { ...this.#picks, [question.id]: id }),
    );
    const study = await studyOf(this.#party, compared);
    if (signal.aborted) return;
    this.#study = study;
    let dueAt = 0;
    await runInWorkers(study, signal, () => {
      if (!study.hasFigures || performance.now() < dueAt) return;
      dueAt = performance.now() + REDRAW;
      this.refresh("step");
    });
    if (!signal.aborted) this.refresh("step");
  }

  #goTo(question: Question | undefined): void {
    this.#question = question;
    this.#isNewStep = true;
    this.#startPlaying();
    this.refresh();
  }

  static #onBack(this: SetUpWindow): void {
    const questions = this.#questions;
    this.#goTo(questions.at(this.#question ? questions.indexOf(this.#question) - 1 : -1));
  }

  /** Nothing is saved until the last question has been answered. */
  static async #onNext(this: SetUpWindow): Promise<void> {
    const questions = this.#questions;
    const next = this.#question && questions[questions.indexOf(this.#question) + 1];
    if (!next) await saveSettings((current) => withPicks(current, this.#picks));
    this.#goTo(next);
  }

  static async #onHandout(this: SetUpWindow): Promise<void> {
    await openHandout();
    this.refresh();
  }

  static async #onDone(this: SetUpWindow): Promise<void> {
    await this.close();
  }
}

/** Small odds get a decimal, since the answers often differ by less than a point. */
function percent(odds: number): string {
  const maximumFractionDigits = odds < 0.1 ? 1 : 0;
  return new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits }).format(odds);
}

const oddsView = (series: Series | undefined): string[] =>
  Object.values(ODDS).map((odds) => (series?.trials ? percent(odds(series)) : say(t("setUp.pending"))));

/** What the last step offers: the handout first, and then the way to the finer settings. */
const offers = () => [
  button({ ow: "handout" }, t(findHandout() ? "handout.open" : "handout.create"), { icon: "scroll", primary: true }),
  button({ ow: "open", id: "settings" }, t("menu.settings.label"), { icon: "heart-crack" }),
  button({ ow: "open", id: "lab" }, t("welcome.lab"), { icon: "flask" }),
];

/** The Pass Days window: how many days, who is cared for, what the days will do to each creature, and what must be answered first. */

import { DAYS, daysFor, obstacleFor, parseDays, passDays, resters } from "../../foundry/commands/pass-days.ts";
import { nursingAmong } from "../../foundry/commands/regimes.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { previewDays } from "../../foundry/authority/preview.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { clamp } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Foreseen, PassDays } from "../../lab/forecast.ts";
import { openPrompts } from "../../rules/status.ts";
import { COMMON_ACTIONS } from "../parts/clicks.ts";
import { button, promptView } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { templatePath } from "../parts/templates.ts";
import { undressedOf } from "../parts/undressed.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";
import { regimesView, saveRegimeField } from "./regimes.ts";

/** How many milliseconds must pass without a change before the preview is worked out again. */
const PAUSE = 100;

function forecastLine({ note: { text, tone = "plain" }, chance, isEstimate }: Foreseen) {
  // An outcome that depends on dice is never rounded to 0% or 100%.
  const step = isEstimate && Math.abs(Number(chance) - 0.5) < 0.45 ? 5 : 1;
  const percent = typeof chance === "number" && clamp(step * Math.round((100 * chance) / step), 1, 99);
  const key = isEstimate ? "regime.roughChance" : "downtime.chance";
  const odds = percent ? t(key, { percent }) : chance && t("downtime.ifLucky");
  return { text: say(text), tone, detail: odds && say(odds) };
}

async function creatureView(actor: Actor5e, event: PassDays) {
  const foreseen = await previewDays(actor, event);
  const reading = readActor(actor);
  const prompts = openPrompts(subjectOf(actor, reading), reading.journal.prompts);
  const obstacle = obstacleFor(actor);
  return {
    name: actor.token?.name ?? actor.name,
    obstacle: obstacle && say(obstacle),
    undressed: undressedOf(actor),
    prompts: prompts.map((prompt) => promptView(actor, reading, prompt)),
    lines: foreseen.filter(({ note }) => note.text.key !== "note.daysPass").map(forecastLine),
  };
}

async function previewView(typed: string, isSuperseded: () => boolean) {
  try {
    const days = parseDays(typed);
    const actors = resters();
    const nursing = nursingAmong(actors, days);
    const creatures = [];
    for (const actor of actors) {
      // A forecast takes a while, so the page is left free between one creature and the next.
      await new Promise((resolve) => setTimeout(resolve));
      if (isSuperseded()) return {};
      creatures.push(await creatureView(actor, daysFor(actor, days, nursing)));
    }
    return {
      creatures: creatures.filter(
        ({ obstacle, undressed, prompts, lines }) => obstacle ?? undressed.length + prompts.length + lines.length,
      ),
    };
  } catch (error) {
    if (error instanceof Refusal) return { error: say(error.text) };
    throw error;
  }
}

export default class PassDaysWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-passDays",
    window: { title: "OPENWOUNDS.window.passDays", icon: "fa-solid fa-calendar-days" },
    position: { width: 500, height: 620 },
    form: { handler: PassDaysWindow.#onChange, submitOnChange: true },
    actions: { ...COMMON_ACTIONS, pass: PassDaysWindow.#onPass },
  };

  static override PARTS = {
    days: { template: templatePath("pass-days") },
    regimes: { template: templatePath("regimes") },
    preview: { template: templatePath("days-preview") },
    footer: { template: templatePath("toolbar") },
  };

  #days = String(DAYS.default);
  #preview: object = { working: true };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isPassing = false;
  /** How many changes to the regimes are being stored. The fields are left alone until all of them have been. */
  #saving = 0;
  #saved: Promise<unknown> = Promise.resolve();

  protected override async _prepareContext() {
    return {
      ...this.#preview,
      care: regimesView(),
      field: fieldView("days", DAYS, this.#days, t("downtime.days"), "downtime.hint"),
      buttons: [button({ ow: "pass" }, t("window.passDays"), { icon: "calendar-days", primary: true })],
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("input", ({ name, value }) => {
      if (name !== "days") return;
      this.#days = value;
      this.#schedulePreview();
    });
    this.#schedulePreview();
  }

  protected override onTopicChange(): void {
    if (!this.#isPassing && !this.#saving) this.refresh("regimes");
    this.#schedulePreview();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    clearTimeout(this.#timer);
  }

  #schedulePreview(): void {
    clearTimeout(this.#timer);
    if (this.#isPassing) return;
    this.#timer = setTimeout(() => this.#updatePreview().catch((error) => reportFailure(error, "passDays")), PAUSE);
  }

  async #updatePreview(): Promise<void> {
    const timer = this.#timer;
    const isSuperseded = () => timer !== this.#timer || this.#isPassing;
    const preview = await previewView(this.#days, isSuperseded);
    if (isSuperseded()) return;
    this.#preview = preview;
    this.refresh("preview");
  }

  /** A regime is stored as soon as it is chosen. Arrow keys choose several in a row, so each waits for the last. */
  static async #onChange(this: PassDaysWindow, { target }: Event): Promise<void> {
    if (!(target instanceof HTMLElement) || !target.closest(".ow-regimes")) return;
    this.#saving++;
    const saving = this.#saved.then(() => saveRegimeField(target));
    this.#saved = saving.catch(() => {});
    try {
      await saving;
    } finally {
      this.#saving--;
      this.onTopicChange();
    }
  }

  static async #onPass(this: PassDaysWindow): Promise<void> {
    this.#isPassing = true;
    clearTimeout(this.#timer);
    try {
      await passDays(this.#days);
    } finally {
      this.#isPassing = false;
      this.#schedulePreview();
    }
    await this.close();
  }
}

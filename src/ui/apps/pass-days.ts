/** The Pass Days window: how many days, what they will do to each creature, and what must be answered first. */

import { DAYS, obstacleFor, parseDays, passDays, resters } from "../../foundry/commands/pass-days.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { previewDays } from "../../foundry/authority/preview.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Foreseen } from "../../lab/forecast.ts";
import { openPrompts } from "../../rules/status.ts";
import { COMMON_ACTIONS } from "../parts/clicks.ts";
import { button, promptView } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { templatePath } from "../parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";

/** How many milliseconds must pass without a change before the preview is worked out again. */
const PAUSE = 100;

function forecastLine({ note: { text, tone = "plain" }, chance }: Foreseen) {
  // An outcome that depends on dice is never rounded to 0% or 100%.
  const percent = typeof chance === "number" && Math.min(99, Math.max(1, Math.round(100 * chance)));
  const odds = percent ? t("downtime.chance", { percent }) : chance && t("downtime.ifLucky");
  return { text: say(text), tone, detail: odds && say(odds) };
}

async function creatureView(actor: Actor5e, days: number) {
  const foreseen = await previewDays(actor, days);
  const reading = readActor(actor);
  const prompts = openPrompts(subjectOf(actor, reading), reading.journal.prompts);
  const obstacle = obstacleFor(actor);
  return {
    name: actor.token?.name ?? actor.name,
    obstacle: obstacle && say(obstacle),
    prompts: prompts.map((prompt) => promptView(actor, reading, prompt)),
    lines: foreseen.filter(({ note }) => note.text.key !== "note.daysPass").map(forecastLine),
  };
}

async function previewView(typed: string) {
  try {
    const days = parseDays(typed);
    const creatures = [];
    for (const actor of resters()) creatures.push(await creatureView(actor, days));
    return { creatures: creatures.filter(({ obstacle, prompts, lines }) => obstacle ?? prompts.length + lines.length) };
  } catch (error) {
    if (error instanceof Refusal) return { error: say(error.text) };
    throw error;
  }
}

export default class PassDaysWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-passDays",
    window: { title: "OPENWOUNDS.window.passDays", icon: "fa-solid fa-calendar-days" },
    position: { width: 460, height: 520 },
    actions: { ...COMMON_ACTIONS, pass: PassDaysWindow.#onPass },
  };

  static override PARTS = {
    days: { template: templatePath("pass-days") },
    preview: { template: templatePath("days-preview") },
    footer: { template: templatePath("toolbar") },
  };

  #days = String(DAYS.default);
  #preview: object = { working: true };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isPassing = false;

  protected override async _prepareContext() {
    return {
      ...this.#preview,
      field: fieldView("days", DAYS, this.#days, t("downtime.days"), "downtime.hint"),
      buttons: [button({ ow: "pass" }, t("window.passDays"), { icon: "calendar-days", primary: true })],
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.listen("input", ({ value }) => {
      this.#days = value;
      this.#schedulePreview();
    });
    this.#schedulePreview();
  }

  protected override onTopicChange(): void {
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
    const preview = await previewView(this.#days);
    const isSuperseded = timer !== this.#timer;
    if (isSuperseded) return;
    this.#preview = preview;
    this.refresh("preview");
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

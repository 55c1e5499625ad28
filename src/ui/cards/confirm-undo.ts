/** Shows the GM the later steps that an Undo would reverse too, and asks whether to go on. */

import type { Confirm } from "../../foundry/commands/undo.ts";
import { say } from "../../foundry/host/language.ts";
import { unique } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { duration } from "../../rules/engine/units.ts";
import type { WindowOptions } from "../apps/module-window.ts";
import { Question } from "../apps/question.ts";
import { button } from "../parts/controls.ts";
import { templatePath } from "../parts/templates.ts";

type Plan = Parameters<Confirm>[0];

class UndoDialog extends Question {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-undo",
    window: { title: "OPENWOUNDS.undo.title", icon: "fa-solid fa-rotate-left" },
    position: { width: 440 },
  };

  static override PARTS = { steps: { template: templatePath("confirm-undo") } };

  readonly #plan: Plan;

  constructor(plan: Plan) {
    super();
    this.#plan = plan;
  }

  protected override async _prepareContext() {
    const { steps, rewind } = this.#plan;
    return {
      creatures: unique(steps.map(({ name }) => name)).map((name) => ({
        name,
        steps: steps.filter((step) => step.name === name).map(({ lines }) => lines.map(say).join(" · ")),
      })),
      clock: rewind > 0 && say(t("undo.clock", { time: duration(rewind) })),
      buttons: [
        button({ ow: "agree" }, t("undo.confirm"), { icon: "rotate-left", primary: true }),
        button({ ow: "decline" }, t("undo.cancel"), { icon: "xmark" }),
      ],
    };
  }
}

export const confirmUndo: Confirm = (plan) => new UndoDialog(plan).ask();

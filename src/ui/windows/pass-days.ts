import { DAYS, passDays, previewDays } from "../../foundry/downtime.ts";
import { say } from "../../foundry/language.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { button } from "../controls.ts";
import { fieldView } from "../fields.ts";
import { mount, redraw } from "../live.ts";
import { draw } from "../templates.ts";
import type { WindowContent } from "./frame.ts";

export default function passDaysWindow(): WindowContent {
  let days = String(DAYS.default);

  function preview() {
    try {
      const creatures = previewDays(days).map(({ actor, notes }) => ({
        name: actor.token?.name ?? actor.name,
        lines: notes.map(({ text, tone }) => ({ text: say(text), tone })),
      }));
      return { creatures };
    } catch (error) {
      if (error instanceof Refusal) return { error: say(error.text) };
      throw error;
    }
  }

  const form = {
    field: fieldView("days", DAYS, days, t("downtime.days"), "downtime.hint"),
    confirm: button({ ow: "pass" }, t("window.passDays"), { icon: "calendar-days", primary: true }),
  };
  return {
    icon: "calendar-days",
    width: 460,
    height: 520,
    templates: ["field", "pass-days", "days-preview"],
    render: () => draw("pass-days", form),
    connect(frame) {
      const output = frame.root.querySelector<HTMLElement>(".ow-preview")!;
      mount(output, { render: () => draw("days-preview", preview()) });
      frame.on("input", ({ value }) => {
        days = value;
        redraw(output);
      });
      return { pass: () => passDays(days).then(frame.close) };
    },
  };
}

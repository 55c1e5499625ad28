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
import { button, promptView } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { mount, redraw } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";
import type { WindowContent } from "./frame.ts";

/** Milliseconds without a change, after which the preview is worked out again. */
const PAUSE = 100;

function lineView({ note: { text, tone = "plain" }, chance }: Foreseen) {
  // What is left to the dice is never shown as certain or impossible.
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
    lines: foreseen.filter(({ note }) => note.text.key !== "note.daysPass").map(lineView),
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

export default function passDaysWindow(): WindowContent {
  let days = String(DAYS.default);
  let view: object = { working: true };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [passing, drawing] = [false, false];

  function refresh(output: HTMLElement): void {
    clearTimeout(timer);
    const mine = (timer = setTimeout(() => update().catch((error) => reportFailure(error, "passDays")), PAUSE));
    async function update() {
      const next = passing ? view : await previewView(days);
      if (timer !== mine) return;
      [view, drawing] = [next, true];
      redraw(output);
      drawing = false;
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
    templates: ["field", "pass-days", "days-preview", "outlook"],
    render: () => draw("pass-days", form),
    connect(frame) {
      const output = frame.root.querySelector<HTMLElement>(".ow-preview")!;
      mount(output, {
        render() {
          // Any redraw but our own means that something in the world has changed.
          if (!drawing) refresh(output);
          return draw("days-preview", view);
        },
      });
      frame.on("input", ({ value }) => {
        days = value;
        refresh(output);
      });
      return {
        async pass() {
          passing = true;
          await passDays(days).finally(() => ((passing = false), refresh(output)));
          await frame.close();
        },
      };
    },
    onClose: () => clearTimeout(timer),
  };
}

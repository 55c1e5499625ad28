/** The tray beside the chat, which holds the open prompts and the reminder for the running turn. */

import { answerPrompt } from "../../foundry/commands/actions.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { byId } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { announce, TIME } from "../parts/changes.ts";
import { actorOf, COMMON_ACTIONS, handleClicks, type ClickHandlers } from "../parts/clicks.ts";
import { mount } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";
import { announcerFor } from "./announcer.ts";
import { connectKeyboard } from "./keyboard.ts";
import { isLogInView, outcomeOf, type Outcome } from "./outcome.ts";
import { ownTurn, reminderLines } from "./reminder.ts";
import { isPlainRoll, queuesOf, trayView, type Contents } from "./view.ts";
import { answerable, PROMPTS, watchPrompts } from "./waiting.ts";

/** For how many milliseconds the result of a press is shown while the chat log is out of view. */
const OUTCOME_TIME = 15_000;

let outcome: Outcome | undefined;

/** The key of the turn whose reminder this user has closed. */
let dismissedTurn: string | undefined;

function showOutcome(shown: Outcome | undefined): void {
  outcome = shown;
  announce(PROMPTS);
  if (shown) setTimeout(() => outcome === shown && showOutcome(undefined), OUTCOME_TIME);
}

/** Wraps a button's handler, so that its result is shown in the tray if it cannot be seen in the log. */
const reporting =
  (handler: ClickHandlers[string]): ClickHandlers[string] =>
  async (event, button) => {
    const result = await outcomeOf(actorOf(button.dataset), () => handler(event, button));
    if (result.notes.length && !isLogInView()) showOutcome(result);
  };

function contents(turn: ReturnType<typeof ownTurn>): Contents {
  const asked = answerable();
  const lines = turn && turn.key !== dismissedTurn ? reminderLines(turn.actor) : [];
  const isOwing = turn && (lines.length > 0 || asked.some(({ actor, prompt }) => actor === turn.actor && !prompt.gm));
  return { asked, outcome, turn: isOwing ? { ...turn, name: appearanceOf(turn.actor).name, lines } : undefined };
}

const HANDLERS: ClickHandlers = {
  answer: reporting(COMMON_ACTIONS.answer),
  answerWithDialog: reporting(COMMON_ACTIONS.answerWithDialog),
  action: reporting(COMMON_ACTIONS.action),
  async rollAll(_event, { dataset: { id = "" } }) {
    const asked = byId(queuesOf(answerable()), id)?.asked ?? [];
    for (const { actor, prompt } of asked.filter(isPlainRoll)) await answerPrompt(actor, prompt.id);
  },
  dismissOutcome: () => showOutcome(undefined),
  dismissTurn() {
    dismissedTurn = ownTurn()?.key;
    announce(PROMPTS);
  },
};

/**
 * Foundry 13 and 14 have a column beside the sidebar, which stays in view whatever the sidebar shows and wherever the
 * chat's input has moved. A module that replaces the interface may remove it, and then the tray floats.
 */
function place(tray: HTMLElement, region: HTMLElement): void {
  const column = document.getElementById("ui-right-column-1");
  tray.classList.toggle("ow-floating", !column);
  (column ?? document.body).prepend(tray);
  document.body.append(region);
}

/** Call it during `init`. */
export function addTray(): void {
  const tray = Object.assign(document.createElement("section"), { className: "open-wounds dnd5e2 ow-tray" });
  const region = Object.assign(document.createElement("div"), { className: "ow-tray-news", ariaLive: "polite" });
  const [tell, returnFocus] = [announcerFor(region), connectKeyboard(tray)];
  let turn: ReturnType<typeof ownTurn>;

  function render(): string {
    turn = ownTurn();
    const shown = contents(turn);
    tell(shown, turn?.key);
    queueMicrotask(returnFocus);
    return shown.asked.length || shown.turn || shown.outcome ? draw("tray", trayView(shown)) : "";
  }

  watchPrompts();
  handleClicks(tray, HANDLERS);
  listen("ready", () => {
    tray.ariaLabel = say(t("tray.label"));
    place(tray, region);
    mount(tray, { render, topics: () => [PROMPTS, TIME, ...(turn ? [turn.actor.uuid] : [])] });
  });
}

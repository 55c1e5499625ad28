/** Builds the view model for `tray.hbs`, which stays small however many prompts are open. */

import { world, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { noteView } from "../cards/card.ts";
import { button, promptView, toolButton } from "../parts/controls.ts";
import { explained } from "../parts/terms.ts";
import type { Outcome } from "./outcome.ts";
import { playersOf } from "./players.ts";
import type { ReminderLine } from "./reminder.ts";
import type { Asked } from "./waiting.ts";

/** How many prompts are drawn in full. The others are folded away, and move up as these are answered. */
const SHOWN = 3;

/** Prompts that wait for the same people. */
export interface Queue {
  /** The ids of the players, or nothing if the prompts wait for this user. */
  id: string;
  players: { name: string; active: boolean }[];
  asked: Asked[];
}

/** Sorts prompts by whom they wait for. This user's own come first. */
export function queuesOf(all: Asked[]): Queue[] {
  const queues = new Map<string, Queue>([["", { id: "", players: [], asked: [] }]]);
  for (const asked of all) {
    const players = world().user.isGM && !asked.prompt.gm ? playersOf(asked.actor) : [];
    const id = players.map((player) => player.id).join();
    const queue = queues.get(id) ?? { id, players, asked: [] };
    queues.set(id, queue);
    queue.asked.push(asked);
  }
  return [...queues.values()].filter(({ asked }) => asked.length);
}

/** Whether dice alone answer a prompt, so that it can be rolled along with others. */
export const isPlainRoll = ({ prompt }: Asked): boolean => !!prompt.roll && !prompt.choices && !prompt.gm;

/** No button stands out on a prompt that waits for somebody else. */
function rowView({ actor, reading, prompt }: Asked, isOwn: boolean) {
  const { text, buttons = [] } = promptView(actor, reading, prompt);
  const { name } = reading.creature;
  return {
    name,
    text,
    label: say(t("tray.about", { name, text: prompt.text })),
    buttons: buttons.map((each) => ({ ...each, primary: isOwn && each.primary })),
  };
}

/** `above` lists the prompts that the turn's reminder already shows. Roll All takes those too. */
function queueView({ id, players, asked }: Queue, above: Asked[], room: number) {
  const rows = asked.filter((each) => !above.includes(each)).map((each) => rowView(each, !id));
  const rolls = asked.filter(isPlainRoll).length;
  const names = players.map(({ name }) => name);
  const connected = players.some(({ active }) => active);
  return {
    key: `queue ${id}`,
    title: say(id ? t("tray.waitingFor", { names }) : t("tray.yours")),
    presence: id && { connected, text: say(t(connected ? "tray.connected" : "tray.away")) },
    rollAll:
      (rolls > 1 || (rolls > 0 && !room)) &&
      button({ ow: "rollAll", id }, t("tray.rollAll", { count: rolls }), { icon: "dice" }),
    shown: rows.slice(0, room),
    folded: rows.slice(room),
    more: say(t(room ? "tray.more" : "tray.folded", { count: rows.length - room })),
  };
}

/** All that the tray has to show. */
export interface Contents {
  asked: Asked[];
  turn: { actor: Actor5e; name: string; lines: ReminderLine[] } | undefined;
  outcome: Outcome | undefined;
}

const dismiss = (ow: string, label: Words) => toolButton({ ow }, label, "xmark");

export function trayView({ asked, turn, outcome }: Contents) {
  // The prompts of the creature whose turn it is stand at the head of its reminder.
  const owed = asked.filter(({ actor, prompt }) => actor === turn?.actor && !prompt.gm).slice(0, SHOWN);
  let room = SHOWN - owed.length;
  const queues = queuesOf(asked).flatMap((queue) => {
    const view = queueView(queue, owed, room);
    room -= view.shown.length;
    return view.shown.length || view.folded.length ? view : [];
  });
  return {
    outcome: outcome && {
      name: outcome.name,
      lines: outcome.notes.map(noteView),
      dismiss: dismiss("dismissOutcome", t("tray.dismissOutcome")),
    },
    turn: turn && {
      title: say(t("tray.turn", { name: turn.name })),
      dismiss: turn.lines.length > 0 && dismiss("dismissTurn", t("tray.dismissTurn")),
      prompts: owed.map((each) => ({ ...rowView(each, true), name: "" })),
      lines: turn.lines.map((line) => ({ ...line, text: explained(line.text) })),
    },
    queues,
  };
}

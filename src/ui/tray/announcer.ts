/** Tells screen readers what is new in the tray, politely and once. */

import { say } from "../../foundry/host/language.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import type { Contents } from "./view.ts";

/** More new prompts than this are announced by their number. */
const SPELLED_OUT = 2;

/** Returns a function that puts into a live region whatever of the tray's contents was not there the last time. */
export function announcerFor(region: HTMLElement): (contents: Contents, turnKey: string | undefined) => void {
  let known = new Set<unknown>();
  return ({ asked, turn, outcome }, turnKey) => {
    const about = (name: Words, text: Words) => t("tray.about", { name, text });
    const fresh = asked.filter(({ prompt }) => !known.has(prompt.id));
    const news: Words[] = [];
    if (outcome && !known.has(outcome)) news.push(...outcome.notes.map(({ text }) => text));
    if (turn && !known.has(turnKey)) {
      const owed = asked.filter((each) => each.actor === turn.actor && !fresh.includes(each));
      news.push(t("tray.turn", { name: turn.name }), ...owed.map(({ prompt }) => prompt.text));
      news.push(...turn.lines.map(({ text }) => text));
    }
    if (fresh.length > SPELLED_OUT) news.push(t("tray.arrived", { count: fresh.length }));
    else news.push(...fresh.map(({ reading, prompt }) => about(reading.creature.name, prompt.text)));
    known = new Set([...asked.map(({ prompt }) => prompt.id), turn && turnKey, outcome]);

    const paragraph = (words: Words) => Object.assign(document.createElement("p"), { textContent: say(words) });
    if (news.length || !(asked.length || turn || outcome)) region.replaceChildren(...news.map(paragraph));
  };
}

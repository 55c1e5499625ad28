/**
 * Plays a stretch of days for its lines alone. It takes the engine's own steps, but keeps no record and works out no
 * changes, which is most of what a step costs.
 */

import type { Creature } from "./creature.ts";
import { Decision } from "./decision.ts";
import type { Events } from "./events.ts";
import type { Journal, Note } from "./journal.ts";
import { byId } from "./lists.ts";
import { passDays, type Steps } from "./pass-days.ts";
import type { AskHost } from "./questions.ts";
import { Subject, type World } from "./subject.ts";

/** Returns the lines of the card, with any repeats. It changes the creature and the journal that it is given. */
export function tryDays(creature: Creature, journal: Journal, world: World, event: Events["passDays"], host: AskHost) {
  const notes: Note[] = [];
  const subject = new Subject(creature, world);
  const agenda = () =>
    world.config.index
      .answering("agenda")
      .flatMap(({ rule, run }) => run(subject.view(rule)).map((due) => ({ rule, due })));

  const step: Steps["step"] = (card, decide, { batch = false } = {}) => {
    const decision = Object.assign(new Decision(creature, journal, world, host), { batch });
    decide(decision);
    decision.keepInBounds();
    decision.emit("settle", {});
    notes.push(...decision.notes);
    return notes.length ? card : undefined;
  };
  const runAgenda: Steps["runAgenda"] = ({ card }) => {
    for (let waiting = agenda(), left = waiting.length * 2; left > 0; waiting = agenda(), left--) {
      const next = waiting.find(({ due }) => "at" in due && due.at <= world.now);
      if (!next) break;
      step(card, (decision) => next.due.run(decision.context(next.rule)), { batch: true });
    }
    return notes.length ? card : undefined;
  };
  const answer: Steps["answer"] = (given) => {
    const prompt = byId(journal.prompts, given.prompt);
    if (prompt) step(prompt.id, (decision) => decision.answer(prompt, given));
  };
  passDays({ creature, journal, world, step, runAgenda, answer }, "trial", event);
  return notes;
}

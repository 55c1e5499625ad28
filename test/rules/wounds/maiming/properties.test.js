/** What must hold of lost parts in any game. */

import { expect, test } from "vitest";
import { forAllGames } from "../../random-play.js";
import { say } from "../../support.js";

const contradictions = ({ subject }) =>
  subject.rules.flatMap((rule) => rule.queries.contradictions?.(subject.view(rule)) ?? []).map(say);

test("no move puts an injury on a lost part, loses a part twice, or leaves a question without its injury", () => {
  const earlier = new WeakMap();
  forAllGames({
    runs: 25,
    each(game) {
      const isOn = game.subject.isOn("injuries") && game.subject.isOn("maiming");
      // While either rule is off, the other goes on without it.
      const hasBeenOn = isOn && earlier.get(game) !== false;
      earlier.set(game, hasBeenOn);
      if (!isOn) return;
      expect(contradictions(game)).toEqual([]);
      // Only after such a time is there an injury to put right, which is told at the head of a card.
      const headings = game.journal.records.map(({ notes }) => notes[0]?.text.key);
      if (hasBeenOn) expect(headings.filter((key) => key === "stump.moved" || key === "stump.ended")).toEqual([]);
      const asked = game.journal.prompts.filter(({ kind }) => kind === "loss" || kind === "loss-choice");
      const ids = (game.me.state.maiming?.threats ?? []).map(({ id }) => id);
      expect(asked.map(({ ref }) => ref).sort()).toEqual(ids.sort());
      expect(game.status.injuries.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
    },
  });
});

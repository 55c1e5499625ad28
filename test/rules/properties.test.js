/** What must hold in any game. Every move also checks the stored state's schemas and the words of its cards. */

import { expect, test } from "vitest";
import { describeModifiers } from "../../src/rules/engine/describe.ts";
import { RECORD_LIMIT } from "../../src/rules/engine/journal.ts";
import { copy } from "../../src/rules/engine/lists.ts";
import { act, forAllGames, offers } from "./random-play.js";
import { DAY, Game, sayAll } from "./support.js";

test("vitals stay in bounds, no cascade is cut, and everything shown has its words", () => {
  forAllGames({
    runs: 20,
    each(game) {
      const { me, subject, journal } = game;
      expect(Object.entries(me.vitals).filter(([, value]) => !Number.isInteger(value) || value < 0)).toEqual([]);
      expect(game.hp).toBeLessThanOrEqual(subject.maxHp);
      expect(subject.maxHp).toBeGreaterThanOrEqual(Math.ceil(me.maxHp / 2));
      expect(me.vitals.exhaustion).toBeLessThan(6);
      expect(me.gear.filter(({ uses, maxUses, quantity }) => uses < 0 || uses > maxUses || quantity < 1)).toEqual([]);
      expect(JSON.stringify(journal.records.at(-1) ?? "")).not.toContain("note.cascade");
      expect(journal.records.length).toBeLessThanOrEqual(RECORD_LIMIT + journal.prompts.length);
      const shown = sayAll([offers(game), subject.conditions(), describeModifiers(game.modifiers)]);
      expect(shown.join()).not.toMatch(/undefined|NaN/);
    },
  });
});

test("undoing the latest record restores both creatures, the prompts and the party", () => {
  const snapshot = (game) => copy([game.creatures, game.journal.prompts.map(({ id }) => id).sort(), game.inspiration]);
  forAllGames({
    runs: 15,
    each(game, luck) {
      const [before, last] = [snapshot(game.play()), game.journal.serial];
      if (game.combat || luck.oneIn(2)) act(game, luck);
      else {
        const amount = luck.below(50);
        before[0].fighter.vitals.hp = Math.max(0, game.hp - amount);
        game.hit(amount, { critical: luck.oneIn(2) });
      }
      const records = game.journal.records.filter(({ id }) => game.result.records.has(id));
      if (records.length !== 1 || game.journal.serial === last) return;
      if (game.journal.prompts.some(({ record }) => record === records[0].id)) {
        const { id, choices } = game.journal.prompts.at(-1);
        game.play({ type: "answer", prompt: id, choice: choices && luck.pick(choices) });
      }
      expect(snapshot(game.undo(records[0]))).toEqual(before);
    },
  });
});

test("a repeated answer, Undo or turn changes nothing", () => {
  const snapshot = ({ creatures, journals, rolls }) => copy([creatures, journals.fighter.records, rolls.length]);
  forAllGames({
    runs: 10,
    each(game, luck) {
      const [prompt, record] = [game.journal.prompts[0], game.journal.records.at(-1)];
      const repeats = [
        prompt && (() => game.play({ type: "answer", prompt: prompt.id })),
        record && (() => game.undo(record)),
        game.combat && (() => game.next().next(-1)),
      ];
      const repeat = luck.pick([...repeats, null, null]);
      if (!repeat) return;
      const before = snapshot(repeat());
      expect(snapshot(repeat())).toEqual(before);
    },
  });
});

test("the preset `off` leaves no condition or prompt and records nothing, and the rules come back as they were", () => {
  forAllGames({
    runs: 15,
    after(game) {
      const [{ values }, { injuries, openWounds }] = [game.endCombat().config, game.status];
      game.set({ preset: "off" });
      expect([game.subject.conditions(), game.prompts]).toEqual([[], []]);
      expect(game.hit(500, { critical: true }).result.records.size).toBe(0);
      expect(game.set(values).status).toMatchObject({ injuries, openWounds });
    },
  });
});

test("with care and time, every injury heals or is permanent", () => {
  forAllGames({
    runs: 15,
    after(game) {
      Object.assign(game.me, { statuses: [], vitals: { ...game.me.vitals, hp: 1, deathFailures: 0 } });
      game.unscripted = ({ formula }) => (formula ? 1 : 99);
      game.set({ wounds: "on", injuries: "on", medicine: "on" }).fight().endCombat();
      for (let visit = 0; visit < 4; visit++) {
        for (let prompt; (prompt = game.journal.prompts[0]);) {
          game.play({ type: "answer", prompt: prompt.id, choice: prompt.choices?.find((each) => each === "survive") });
        }
        game.play({ type: "spellReceived", identifier: "lesser-restoration" }).wait(999 * DAY);
      }
      expect(game.status.injuries.filter(({ permanent }) => !permanent)).toEqual([]);
      expect(game.me.state.injuries.risks).toEqual([]);
    },
  });
});

test("bookkeeping does not grow over a long campaign", () => {
  const game = new Game({ preset: "standard", mode: "auto" }, { maxHp: 200 });
  game.unscripted = ({ formula }) => (formula === "1d20" || !formula ? 20 : 1);
  const sizeAfter = (days) => {
    for (let day = 0; day < days; day++) {
      game.fight().hit(20, { critical: true }).next().hit(3).next().hit(34).next().next().endCombat();
      game.heal(200, 5).rest().wait(DAY);
    }
    return JSON.stringify([game.me.state, game.journal]).length;
  };
  const early = sizeAfter(55);
  expect(sizeAfter(30) / early).toBeLessThan(1.02);
});

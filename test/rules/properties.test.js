/** What must hold in any game. Every move also checks the stored state's schemas and the words of its cards. */

import { expect, test } from "vitest";
import { describeModifiers } from "../../src/rules/engine/describe.ts";
import { ACTS } from "../../src/rules/engine/events.ts";
import { RECORD_LIMIT } from "../../src/rules/engine/journal.ts";
import { copy } from "../../src/rules/engine/lists.ts";
import { act, forAllGames, offers } from "./random-play.js";
import { DAY, Game, sayAll } from "./support.js";

function answerKindly(game) {
  for (let left = 500, prompt; (prompt = game.status.prompts[0]); left--) {
    expect(left, "answers must come to an end").toBeGreaterThan(0);
    const choice = prompt.choices?.find((each) => ["survive", "otherFood", "letPass"].includes(each));
    game.play({ type: "answer", prompt: prompt.id, choice });
  }
}

test("vitals stay in bounds, no cascade is cut, and everything shown has its words", () => {
  forAllGames({
    runs: 20,
    each(game) {
      const { me, subject, journal } = game;
      expect(Object.entries(me.vitals).filter(([, value]) => !Number.isInteger(value) || value < 0)).toEqual([]);
      // The ceiling is the maximum, but for what Weaken spares until it is lost.
      expect(game.hp).toBeLessThanOrEqual(subject.hpCeiling);
      expect(subject.maxHp).toBeGreaterThanOrEqual(Math.ceil(me.maxHp / 2));
      expect(me.vitals.exhaustion).toBeLessThanOrEqual(game.config.system.exhaustionLevels ?? 5);
      const isWrong = ({ uses, maxUses, quantity, kind }) =>
        uses < 0 || uses > maxUses || quantity < Number(kind !== "food");
      expect([...me.gear.filter(isWrong), ...me.slots.filter(({ value, max }) => value < 0 || value > max)]).toEqual(
        [],
      );
      expect(game.status.hitPoints).toBe(game.hp || Math.min(0, game.status.hitPoints));
      const effects = subject.modifierGroups().map(({ rule, id }) => `${rule}.${id}`);
      expect(effects).toEqual([...new Set(effects)]);
      expect(JSON.stringify(journal.records.at(-1) ?? "")).not.toContain("note.cascade");
      expect(journal.records.length).toBeLessThanOrEqual(RECORD_LIMIT + journal.prompts.length);
      const shown = sayAll([offers(game), subject.modifierGroups(), describeModifiers(game.modifiers)]);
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
        // The damage is the system's and stays, so it is still down, and that halts its training.
        const { vitals, state } = before[0].fighter;
        if (!vitals.hp) state.dying.down = expect.any(Boolean);
        for (const course of vitals.hp ? [] : state.training.courses) {
          if (course.ends === null || !game.subject.isOn("training")) continue;
          Object.assign(course, { ends: null, halted: true, left: Math.max(1, course.ends - game.now) });
        }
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
      expect([game.subject.modifierGroups(), game.prompts]).toEqual([[], []]);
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
        answerKindly(game);
        game.play({ type: "spellReceived", identifier: "lesser-restoration" }).wait(999 * DAY);
      }
      expect(game.status.injuries.filter(({ permanent }) => !permanent)).toEqual([]);
      expect(game.me.state.injuries.risks).toEqual([]);
    },
  });
});

test("no character dies unless the GM says so", () => {
  forAllGames({
    runs: 15,
    each(game, { below, pick }) {
      if (game.me.npc || game.isDead || game.me.vitals.deathFailures === 3) return;
      game.hit(below(99)).does(pick(ACTS)).sleep({ unsafe: true });
      if (game.combat) game.next().next();
      expect([game.isDead, game.me.vitals.deathFailures === 3]).toEqual([false, false]);
    },
  });
});

test("with food, magic and rest, nothing is left but what is meant to last", () => {
  const MEANT_TO_LAST = ["injuries", "durability", "body", "crafting", "lores", "companions", "combat-actions"];
  forAllGames({
    runs: 25,
    after(game) {
      Object.assign(game.endCombat().me, { statuses: [], vitals: { ...game.me.vitals, deathFailures: 0 } });
      game.unscripted = ({ formula }) => (formula ? 1 : 99);
      for (let week = 0; week < 11; week++) {
        answerKindly(game);
        for (const { id, target } of offers(game))
          if (["removeCondition", "removeDeathInjury"].includes(id) && !/^(back|broken|hurt)/.test(target))
            game.act(id, {}, target);
        game.heal(200, 5).heal(200, 5).passDays(7).sleep({ prolonged: true });
      }
      const left = game.subject.modifierGroups().filter(({ rule }) => !MEANT_TO_LAST.includes(rule));
      const held = game.me.state.body.held;
      expect(left.filter(({ rule }) => !(rule === "exhaustion" && held))).toEqual([]);
      expect([game.status.hitPoints, game.status.exhaustion]).toEqual([game.subject.maxHp, held]);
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

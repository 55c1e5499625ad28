import { describe, expect, test } from "vitest";
import { DAY, Game } from "../../support.js";

const hurt = (keywords, ...dice) =>
  new Game({ wounds: "on", injuries: "on", medicine: "on" }).injure(keywords, ...dice);
const SURGICAL = "Movement: Damaged. Recovery: 7 days. Surgery(12/1)";

describe("Recovery", () => {
  test("outlasts combat and rest, and heals once on the clock, leaving a scar", () => {
    const game = hurt("Body: Impaired. Recovery: 1d4 weeks", 2).fight().endCombat().rest();
    expect(game.wait(14 * DAY - 1).injury).toBeDefined();
    expect(game.wait(1).wait(-DAY).wait(DAY).status).toMatchObject({ injuries: [], scars: [{ name: "Row 1" }] });
  });

  test("what time brought is undone only once the clock is back", () => {
    const game = hurt("Body: Impaired. Recovery: 1 day").wait(DAY);
    expect(game.undo().refusal).toMatch(/clock back/);
    expect(game.wait(-1).undo().status).toMatchObject({ injuries: [{ healsAt: DAY }], scars: [] });
  });

  test("only Regenerate, Wish or the GM removes a permanent injury", () => {
    const maimed = () =>
      hurt("Sight: Damaged. Recovery: permanent")
        .wait(999 * DAY)
        .heal(1, 9);
    const wish = (game) => game.play({ type: "spellReceived", identifier: "wish" });
    expect(wish(maimed()).answer("decline").injury.permanent).toBe(true);
    const cured = [maimed().heal(1, 7, "regenerate"), wish(maimed()).answer("restore"), maimed().treat("removeInjury")];
    expect(cured.map((game) => game.injury)).toEqual([undefined, undefined, undefined]);
  });
});

describe("when time runs out", () => {
  test("nothing is permanent until the GM confirms, even in automatic mode, and it is asked once", () => {
    const game = hurt(SURGICAL)
      .set({ mode: "auto" })
      .wait(30 * DAY)
      .wait(-30 * DAY)
      .wait(30 * DAY);
    expect([game.prompts, game.injury.permanent]).toEqual([["permanence"], false]);
    expect(game.answer("permanent").wait(99 * DAY).injury).toMatchObject({ permanent: true, needsSurgery: false });
  });

  test("the GM may allow another day, or let it heal", () => {
    const game = hurt(SURGICAL)
      .wait(7 * DAY)
      .answer("extend");
    expect(game.wait(DAY - 1).prompts).toEqual([]);
    expect(game.wait(1).answer("heal").injury).toBeUndefined();
  });

  test("Terminal kills only when the GM confirms", () => {
    const dying = () => hurt(`${SURGICAL}. Terminal: 2 days`).wait(2 * DAY);
    expect([dying().prompts, dying().hp]).toEqual([["terminal"], 40]);
    expect(dying().answer("die").me).toMatchObject({ statuses: ["dead"], vitals: { hp: 0 } });
    expect(dying().answer("survive").injury).toMatchObject({ diesAt: null, needsSurgery: true });
    expect(dying().answer("maybe").refusal).toMatch(/not an answer/);
  });

  test("undoing an overdue injury's removal asks the GM again", () => {
    expect(
      hurt(SURGICAL)
        .wait(7 * DAY)
        .treat("removeInjury")
        .undo().prompts,
    ).toEqual(["permanence"]);
  });
});

describe("Exposed", () => {
  const exposed = () => hurt("Exposed: 13. Recovery: 10 days");
  const infected = () =>
    exposed()
      .wait(4 * DAY)
      .rest()
      .answer(12);

  test("asks for a Con save at each long rest until a kit use dresses it", () => {
    const game = exposed().set({ medicine: "off" }).rest("short").rest();
    expect(game.prompts).toEqual(["exposed 13"]);
    expect(game.answer(13).rest().prompts).toEqual(["exposed 13"]);
    expect([game.answer(13).treat("dress").rest().prompts, game.healer.gear[0].uses]).toEqual([[], 9]);
  });

  test("failure poisons, and pauses Recovery", () => {
    const game = infected()
      .wait(50 * DAY)
      .rest();
    expect([game.injury.infected, game.prompts]).toEqual([true, []]);
    expect(game.modifiers).toContainEqual({ kind: "status", id: "poisoned" });
  });

  test.each([
    ["Treat Disease", (game) => game.roll(13).act("treatDisease")],
    ["lesser restoration", (game) => game.play({ type: "spellReceived", identifier: "lesser-restoration" })],
    ["the GM", (game) => game.treat("cureInfection")],
  ])("%s cures it, and Recovery takes up where it paused", (_, cure) => {
    const game = cure(infected().wait(20 * DAY));
    expect([game.injury.healsAt - game.now, game.modifiers]).toEqual([6 * DAY, []]);
  });

  test("Treat Disease must meet the Exposed DC, whatever DC is typed", () => {
    expect(infected().roll(12).act("treatDisease", { dc: 1 }).injury.infected).toBe(true);
  });
});

describe("Pass days", () => {
  test("rolls each night's save at once, heals, and writes one summary", () => {
    const game = hurt("Exposed: 13. Recovery: 3 days").act("addWounds", { count: 2 });
    const before = game.journal.records.length;
    game.roll(13, 13).passDays(30);
    expect(game.status).toMatchObject({ injuries: [], prompts: [], openWounds: 0 });
    expect([game.journal.records.length - before, game.rolls.length]).toEqual([1, 2]);
  });

  test("an infection on the way stops the recovery", () => {
    expect(hurt("Exposed: 13. Recovery: 3 days").roll(13, 1).passDays(30).injury.infected).toBe(true);
  });

  test("makes nothing permanent or fatal by itself", () => {
    const game = hurt(SURGICAL).injure("Terminal: 1 day. Recovery: 60 days").passDays(365);
    expect([game.prompts, game.hp, game.injury.permanent]).toEqual([["terminal", "permanence"], 40, false]);
  });
});

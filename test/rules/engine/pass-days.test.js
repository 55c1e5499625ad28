/** Passing days: what the nights give, and that the forecast tells the same. */

import { describe, expect, test } from "vitest";
import { copy } from "../../../src/rules/engine/lists.ts";
import { builtInTable } from "../../../src/rules/wounds/injuries/built-in.ts";
import { forecastDays } from "../../../src/lab/forecast.ts";
import { Game, say } from "../support.js";

const BONUSES = { saves: { str: 5, dex: 1, con: 4, int: 0, wis: 0, cha: 0 }, advantage: [], checks: {} };
const others = (question, request) => (question === "table" ? builtInTable(request) : true);

/** Each line of the forecast, with its chance if it has one. */
function forecast({ me, journal, world }, days, bonuses = BONUSES) {
  const foreseen = forecastDays({ creature: me, journal, world }, { type: "passDays", days }, () => bonuses, others);
  return Object.fromEntries(foreseen.map(({ note, chance = "certain" }) => [say(note.text), chance]));
}
const lineLike = (lines, pattern) => Object.entries(lines).find(([text]) => pattern.test(text))?.[1];
const told = ({ journal }) => journal.records.at(-1).notes.map(({ text }) => say(text));
const worn = { vitals: { hp: 9, hitDice: 0, exhaustion: 3, tempHp: 4 } };

describe("the nights", () => {
  test("give a hurt character hit points and Hit Dice, and take a level of exhaustion each", () => {
    const game = new Game({ preset: "standard" }, worn).passDays(2);
    expect(game.me.vitals).toMatchObject({ hp: 40, hitDice: 4, exhaustion: 1, tempHp: 0 });
    expect(told(game).slice(1)).toEqual([
      "Hit points go from 9 to 40 of 40",
      "Hit Dice go from 0 to 4",
      "Exhaustion goes from level 3 to level 1",
    ]);
  });

  test("give only what the system offers: half the Hit Dice under 2014 rules, and no relief to the parched", () => {
    const game = new Game({ preset: "standard" }, worn);
    game.readings.fighter.longRest = { share: 0.5, exhaustion: 0 };
    expect(game.passDays(1).me.vitals).toMatchObject({ hitDice: 2, exhaustion: 3 });
  });

  test("end a drain on maximum hit points before they heal", () => {
    const game = new Game({ preset: "standard" }, { maxHp: 30, baseMaxHp: 40 });
    game.readings.fighter.longRest = { tempMaxHp: -10 };
    expect([game.passDays(3).hp, game.me.edits]).toEqual([40, { tempMaxHp: 10 }]);
  });

  test("under `tactical`, heal only on the third, which also takes the Constitution modifier off exhaustion", () => {
    const game = new Game({ preset: "tactical" }, { vitals: { hp: 9, exhaustion: 9 } });
    expect(game.passDays(2).me.vitals).toMatchObject({ hp: 9, exhaustion: 7 });
    expect(game.passDays(1).me.vitals).toMatchObject({ hp: 40, exhaustion: 4 });
  });

  test("rest an NPC only if it is in the party", () => {
    const [stranger, sidekick] = [1, 2].map(() => new Game({ preset: "standard" }, { ...worn, npc: true }));
    sidekick.readings.fighter.longRest = { days: 1, hitDice: 4, share: 1, exhaustion: 1, tempMaxHp: 0 };
    expect([stranger.passDays(1).hp, sidekick.passDays(1).hp]).toEqual([9, 40]);
  });

  test("begin by stabilizing the dying, who stay so where a night heals nothing", () => {
    const dying = (rests) => new Game({ rests }, { vitals: { hp: 0, deathFailures: 2 } }).passDays(1).me;
    expect(dying("wilds")).toMatchObject({ statuses: ["stable"], vitals: { hp: 0, deathFailures: 0 } });
    expect(dying("system")).toMatchObject({ statuses: [], vitals: { hp: 40 } });
  });

  test("are lived once, however often one stretch of days is sent", () => {
    const game = new Game({ preset: "standard" }, worn);
    for (let i = 0; i < 2; i++) game.play({ type: "passDays", days: 1 }, "fighter", { card: "days" });
    expect(game.me.vitals.exhaustion).toBe(2);
  });
});

describe("open questions", () => {
  test("a save is rolled first, and the days then deal with what it brought", () => {
    const game = new Game({ preset: "standard" }).hit(20);
    expect(game.prompts).toEqual(["wound-save 13"]);
    game.roll(1).passDays(1);
    expect(game.status).toMatchObject({ prompts: [], openWounds: 0, bleeding: false, hitPoints: 40 });
    expect(game.card).toMatch(/would have dropped/);
  });

  test("an injury is rolled and accepted, without spending Inspiration", () => {
    const game = new Game({ preset: "standard" }).hit(1, { critical: true });
    game.inspiration = 1;
    game.unscripted = () => 12;
    expect([game.passDays(1).prompts, game.status.injuries.length, game.inspiration]).toEqual([[], 1, 1]);
  });
});

describe("the forecast", () => {
  const presets = ["standard", "grit", "tactical", "old-school", "thresholds"];
  test.each(presets.flatMap((preset) => [1, 3, 8].map((days) => [preset, days])))(
    "under %s for %i days says what then happens, and changes nothing",
    (preset, days) => {
      const game = new Game({ preset }, worn);
      const before = copy([game.me, game.journal]);
      const lines = forecast(game, days);
      expect([game.me, game.journal]).toEqual(before);
      expect(lines).toEqual(Object.fromEntries(told(game.passDays(days)).map((text) => [text, "certain"])));
    },
  );

  const exposed = (keywords = "") => new Game({ injuries: "on" }).injure(`Exposed: 8. Recovery: 15 days. ${keywords}`);

  test.each([1, 5, 14])("gives the chance of infection over %i nights", (days) => {
    expect(lineLike(forecast(exposed(), days), /infected/)).toBeCloseTo(1 - 0.85 ** days, 5);
  });

  test("does not promise a recovery that an infection would halt", () => {
    expect(lineLike(forecast(exposed(), 20), /heal|scar/)).toBe("lucky");
  });

  test("counts disadvantage, and knows a save that cannot fail", () => {
    expect(lineLike(forecast(exposed("Body: Crippled"), 1), /infected/)).toBeGreaterThan(1 - 0.85 ** 2);
    expect(lineLike(forecast(exposed(), 14, { ...BONUSES, saves: { con: 7 } }), /infected/)).toBeUndefined();
  });

  test("counts the system's exhaustion as it will stand after that night's rest", () => {
    const game = exposed();
    game.me.vitals.exhaustion = 4;
    expect(lineLike(forecast(game, 2, { ...BONUSES, legacy: true }), /infected/)).toBeCloseTo(1 - 0.85 ** 3, 2);
    game.me.exhaustionPenalty = 2;
    expect(lineLike(forecast(game, 1), /infected/)).toBeCloseTo(0.45, 5);
  });

  test("gives each of two injuries its own chance", () => {
    const game = exposed().injure("Exposed: 15. Recovery: 15 days");
    game.me.state.injuries.injuries[1].name = "Gash";
    const lines = forecast(game, 2);
    expect(lineLike(lines, /Row 1.*infected/)).toBeCloseTo(1 - 0.85 ** 2, 5);
    expect(lineLike(lines, /Gash.*infected/)).toBeCloseTo(0.75, 5);
  });

  test("gives the odds of an open save", () => {
    expect(lineLike(forecast(new Game({ preset: "standard" }).hit(20), 1), /Open Wound/)).toBeCloseTo(0.4, 5);
  });
});

/** What care by hand ends, and how long it takes. */

import { describe, expect, test } from "vitest";
import { DAY, Game, kit, refusalOf } from "../support.js";

const HOUR = 3600;
const CARED = { wounds: "on", injuries: "on", medicine: "on", bleeding: "wounds" };
const BLEEDS = "Bleeding: 1d4. Recovery: 60 days. Surgery(12/3)";

/** The time that each card offers to put on the clock. */
const offered = ({ journal }) => journal.records.flatMap(({ notes }) => notes.flatMap(({ seconds }) => seconds ?? []));

describe.each(["wounds", "levels"])("under bleeding by %s", (bleeding) => {
  const bleeder = () => new Game({ ...CARED, bleeding }).injure(BLEEDS);

  test("the last success of a surgery ends Bleeding", () => {
    const game = bleeder().roll(12, 12, 12).treat("surgery").treat("surgery");
    expect(game.status.bleeding).toBe(true);
    expect(game.treat("surgery").status.bleeding).toBe(false);
  });

  test("First Aid ends an injury's Bleeding, unless it fails", () => {
    expect(bleeder().roll(5).act("firstAid").status.bleeding).toBe(false);
    expect(bleeder().roll(4).act("firstAid").status.bleeding).toBe(true);
  });

  test("passing days ends Bleeding, and says that it would have dropped the creature", () => {
    const game = bleeder().passDays(30);
    expect([game.status.bleeding, game.hp]).toEqual([false, 40]);
    expect(game.card).toMatch(/would have dropped to 0 hit points in about \d+ minutes\|\|.*stop/);
  });
});

describe("time", () => {
  const patient = () => new Game(CARED).injure(BLEEDS).roll(12, 12, 12);

  test("three surgery checks in a row end after three hours", () => {
    expect(offered(patient().treat("surgery").treat("surgery").treat("surgery"))).toEqual([HOUR, 2 * HOUR, 3 * HOUR]);
  });

  test("what is already on the clock is not offered again", () => {
    expect(offered(patient().treat("surgery").wait(HOUR).treat("surgery"))).toEqual([HOUR, HOUR]);
  });

  test("a healer treats one patient after another", () => {
    const game = patient().treat("surgery");
    game.play({ type: "action", action: "treatPoison", helper: "healer", rolled: { total: 1, natural: 1 } }, "healer");
    expect(offered({ journal: game.journals.healer })).toEqual([HOUR + 600]);
  });

  test("an undone check gives its hour back", () => {
    expect(offered(patient().treat("surgery").undo().treat("surgery")).at(-1)).toBe(HOUR);
  });

  test("time booked before the clock went back is forgotten", () => {
    expect(offered(patient().wait(DAY).treat("surgery").wait(-DAY).treat("surgery"))).toEqual([HOUR, HOUR]);
  });
});

test("a surgeon who operates on herself has disadvantage", () => {
  const game = new Game(CARED, { proficiencies: ["med"], gear: [kit()] }).injure(BLEEDS).roll(12, 12);
  game.act("surgery", {}, game.injury.id, "fighter").treat("surgery");
  expect(game.rolls.map(({ disadvantage }) => !!disadvantage)).toEqual([true, false]);
});

describe.each(["standard", "wounds-only", "grit", "tactical", "old-school", "thresholds"])("under %s", (preset) => {
  const stable = () => new Game({ preset }, { vitals: { hp: 0 }, statuses: ["stable"] });

  test("Stable lasts at 0 hit points, and ends with 1 by any route", () => {
    const typedIn = stable();
    typedIn.me.vitals.hp = 1;
    const games = [stable(), stable().roll(1, 1).heal(1), typedIn.play()];
    expect(games.map(({ me }) => me.statuses.includes("stable"))).toEqual([true, false, false]);
  });
});

test("a misspelt creature type is refused by name", () => {
  expect(refusalOf(() => new Game({ bloodless: "construct, undaed" }))).toContain("undaed");
  expect(new Game({ bloodless: "Plants" }, { creatureType: "plant" }).set(CARED).injure(BLEEDS).status.bleeding).toBe(
    false,
  );
});

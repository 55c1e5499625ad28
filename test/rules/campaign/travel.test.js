import { describe, expect, test } from "vitest";
import { qualitiesOf } from "../../../src/rules/campaign/travel/camp.ts";
import { foraged, navigationDc } from "../../../src/rules/campaign/travel/route.ts";
import { GM, Trip } from "./journey.js";
import { DAY, Game, gear, refusalOf } from "../support.js";

const HOUR = 3600;
const rations = (quantity) => [gear("rations", "food", { quantity })];
const left = ({ gear: items }) => items.find(({ kind }) => kind === "food").quantity;

/** The fighter knows Survival, and each has five rations. */
const trip = (choices = {}, settings = {}, me = {}, healer = {}) =>
  new Trip(
    new Game(
      { travel: "on", ...settings },
      { proficiencies: ["sur"], gear: rations(5), ...me },
      { gear: rations(5), ...healer },
    ),
    choices,
  );

const dcOf = (choices, settings) => {
  const { plan, options } = trip(choices, settings).party;
  return navigationDc(plan, options);
};

const edge = ({ advantage, disadvantage }) => Number(advantage) - Number(disadvantage);

describe("miles", () => {
  test.each([
    ["slow", 8, 1, 0],
    ["normal", 12, 0, -1],
    ["fast", 16, -1, undefined],
  ])("a %s leg is %i miles, and sets the checks", (pace, miles, others, forage) => {
    expect(trip({ pace }).leg().entry).toMatchObject({ miles, from: 0, until: 4 * HOUR });
    const rolled = (fighter) => edge(trip({ pace, fighter, route: "wilds" }).leg(20).game.rolls[0]);
    expect(["watch", "navigate", "scout", "trailblaze"].map(rolled)).toEqual(Array(4).fill(others));
    if (forage === undefined) expect(refusalOf(() => rolled("forage"))).toBe("fighter cannot forage at a fast pace.");
    else expect(rolled("forage")).toBe(forage);
  });

  test.each([
    ["plains", 12, 12, 9, 12],
    ["tundra", 12, 9, 9, 12],
    ["desert", 12, 6, 6, 12],
    ["moor", 12, 12, 9, 14],
    ["forest", 12, 12, 6, 14],
    ["hills", 12, 9, 6, 14],
    ["swamp", 12, 9, 6, 15],
    ["jungle", 12, 9, 3, 16],
    ["mountains", 9, 9, 6, 16],
  ])("%s: %i, %i and %i miles, DC %i", (terrain, highway, trail, wilds, dc) => {
    const miles = (route) => trip({ terrain, route, fighter: "navigate" }).leg(30).entry.miles;
    expect(["highway", "trail", "decayed", "wilds"].map(miles)).toEqual([highway, trail, trail, wilds]);
    expect([dcOf({ terrain, route: "wilds" }), dcOf({ terrain, route: "decayed" })]).toEqual([dc + 2, 10]);
  });

  test("wild moor in fog is 6 miles, and the navigator has disadvantage", () => {
    const { news, game } = trip({ terrain: "moor", route: "wilds", poorVisibility: true, fighter: "navigate" }).leg(19);
    expect(news).toEqual([
      "The party covers 6 miles|Moor, Wilds, Normal pace; 3 miles an hour × 4 hours × 1/2",
      "GM only: The party holds its course|Survival 19 against DC 19: success",
    ]);
    expect(game.rolls).toMatchObject([{ skill: "sur", disadvantage: true, dc: 0 }]);
  });

  test("each condition is a step down the ladder, and below it the leg is 1 mile", () => {
    const conditions = ["poorVisibility", "river", "difficult", "snow", "storm"];
    const miles = (some) => trip(Object.fromEntries(some.map((id) => [id, true]))).leg().entry.miles;
    expect([1, 2, 3, 4, 5].map((count) => miles(conditions.slice(0, count)))).toEqual([9, 6, 3, 1.2, 1]);
    expect(conditions.map((id) => miles([id]))).toEqual([9, 9, 9, 9, 9]);
  });

  test("a mounted party goes by the slowest of its mounts and its vehicle", () => {
    const ride = (choices) => {
      const riders = trip({ mounted: true, ...choices });
      riders.game.readings.healer.stats = { speed: 60 };
      return riders.leg().entry.miles;
    };
    expect([ride({ healer: "mount" }), ride({ healer: "mount", speed: 40 }), ride({ speed: 15 })]).toEqual([24, 16, 6]);
    expect(refusalOf(() => ride({}))).toMatch(/^Nothing carries the party/);
  });
});

describe("activities", () => {
  test("conditions and aids move the Navigation DC, and a known way asks for no check", () => {
    const choices = [
      { poorVisibility: true },
      { storm: true },
      { aid: "map" },
      { aid: "directions" },
      { aid: "hints" },
    ];
    expect(choices.map((each) => dcOf({ route: "wilds", ...each }))).toEqual([17, 19, 9, 19, 24]);
    for (const route of ["highway", "trail"]) expect(trip({ route, fighter: "navigate" }).leg().game.rolls).toEqual([]);
  });

  test.each([
    [14, 9, "holds its course"],
    [13, 4.5, "halves the leg"],
    [10, 4.5, "halves the leg"],
    [9, 4.5, "wrong direction"],
    [6, 4.5, "wrong direction"],
    [5, 4.5, "is lost"],
  ])("Navigate %i against DC 14 is %d miles, and only the GM is told why", (total, miles, course) => {
    const { entry, news } = trip({ route: "wilds", fighter: "navigate" }).leg(total);
    expect([entry.miles, news[1]]).toEqual([miles, expect.stringMatching(`^GM only: .*${course}`)]);
  });

  test("wilds with no navigator are halved", () => {
    expect(trip({ route: "wilds" }).leg().entry.miles).toBe(4.5);
  });

  test.each([
    ["plenty", 10, 2],
    ["average", 10, 3],
    ["scarce", 12, 4],
    ["barren", 15, 5],
  ])("Forage in %s land begins at %i, by %i, up to 8", (land, first, step) => {
    const totals = [first - 1, first, first + step - 1, first + step, first + 7 * step, 99];
    expect(totals.map((total) => foraged(total, land, trip().party.options))).toEqual([0, 1, 1, 2, 8, 8]);
    expect(left(trip({ land, fighter: "forage" }).leg(first + step).game.me)).toBe(6);
  });

  test("Keep Watch is told to the GM alone, and a threat lasts one leg", () => {
    const watch = trip({ fighter: "watch", healer: "watch", threat: 15 });
    expect(watch.leg(15, 14).news[1]).toBe(
      "GM only: The threat, with Stealth 15, is noticed by fighter|Perception: fighter 15, healer 14",
    );
    expect(watch.leg(3, 9).news[1]).toMatch(/^GM only: The watch would notice Stealth up to 9/);
  });

  test.each([
    [17, 12, 0, true],
    [16, 12, 0, false],
    [12, 12, 0, false],
    [11, 12, 1, false],
    [8, 12, 1, false],
    [7, 9, 0, false],
  ])("Trailblaze %i against DC 12 gives %i miles and %i exhaustion", (total, miles, exhaustion, trail) => {
    const { entry, game, news } = trip({ difficult: true, fighter: "trailblaze" }).leg(total);
    expect([entry.miles, game.status.exhaustion, /leaves a trail/.test(news)]).toEqual([miles, exhaustion, trail]);
  });

  test("the untrained and those in a fight are turned down", () => {
    const refusal = (setUp) => refusalOf(() => setUp.begin());
    expect(refusal(trip({ healer: "navigate" }))).toBe("Navigate takes proficiency in Survival, which healer lacks.");
    expect(refusal(trip({ healer: "forage" }))).toBe("Forage takes proficiency in Survival, which healer lacks.");
    expect(refusal(new Trip(trip().game.fight()))).toMatch(/^fighter is in combat/);
  });
});

describe("forced march", () => {
  test("each hour past 8 is a save, one harder, for a mount too", () => {
    const march = trip({}, {}, {}, { npc: true }).leg().leg();
    expect(march.game.rolls).toEqual([]);
    march.leg(1, 30, 30, 13, 11, 11, 30, 30);
    expect(march.game.rolls.map(({ dc }) => dc)).toEqual([11, 12, 13, 14, 11, 12, 13, 14]);
    expect([march.game.me.vitals.exhaustion, march.game.healer.vitals.exhaustion]).toEqual([1, 2]);
    expect(march.choose({ hours: 1 }).leg(30, 30).game.rolls.at(-1).dc).toBe(15);
  });

  test("a slow pace adds 5 to Endurance's 4, and a fast one is disadvantage", () => {
    const saves = (pace) =>
      trip({ pace, hours: 9 }, { thresholds: "on" }, { feats: ["endurance"] }).leg(20, 20).game.rolls;
    expect(saves("slow")).toMatchObject([{ bonus: 9 }, { bonus: 5 }]);
    expect(saves("fast")).toMatchObject([{ bonus: 4, disadvantage: true }, { disadvantage: true }]);
  });

  test("a failure is Light, and past the third level costs a Hit Die", () => {
    const { me } = trip({ hours: 9 }, { exhaustion: "light-heavy" }, { vitals: { exhaustion: 3 } }).leg(1, 20).game;
    expect(me.vitals).toMatchObject({ exhaustion: 3, hitDice: 3 });
  });

  /** At two levels, one more would be the third, whose Ignore DC is 15. */
  const weary = (choices, healer) =>
    trip(choices, { exhaustion: "light-heavy" }, { vitals: { exhaustion: 2 } }, healer);

  test("an hour that could bring a level with an Ignore DC asks for that save first", () => {
    const { game } = weary({ hours: 10 }).begin();
    expect(game.prompts).toEqual(["march-on 15"]);
    expect(game.answer(15).prompts).toEqual(["forced-march 11"]);
    // Past the third level a Hit Die pays, so the next hour cannot raise the level.
    expect([game.answer(1).me.vitals.exhaustion, game.prompts]).toEqual([3, ["forced-march 12"]]);
  });

  test("the Ignore DC is met with the better of the two saves, and is not asked of the immune", () => {
    const wise = weary({ hours: 9 });
    wise.game.readings.fighter.secrets = { saves: { con: 2, wis: 5 } };
    expect(wise.begin().game.journal.prompts[0].roll).toEqual({ type: "save", ability: "wis", dc: 15 });
    const immune = weary({ hours: 9 });
    immune.game.me.immunities.push("exhaustion");
    expect(immune.begin().game.prompts).toEqual(["forced-march 11"]);
  });

  test("one who fails it stops to rest, and the others go on", () => {
    const march = weary({ hours: 10 }).leg(14, 20, 20);
    expect([march.entry.miles, march.news[1]]).toEqual([30, "fighter has stopped to rest, 6 miles behind the others"]);
    const { me, healer } = march.game;
    expect([me.vitals.exhaustion, me.state.travel.hours, healer.state.travel.hours]).toEqual([2, 8, 10]);
  });

  test("the leg ends when all have stopped", () => {
    const march = weary({ hours: 12 }, { vitals: { exhaustion: 2 } }).leg(14, 15, 20, 14);
    expect(march.entry).toMatchObject({ miles: 27, until: 9 * HOUR });
  });

  test("trailblazing asks the Ignore DC too, and one who fails it only walks", () => {
    const choices = { fighter: "trailblaze", difficult: true };
    expect(weary(choices).leg(14).entry.miles).toBe(9);
    const blazed = weary(choices).leg(15, 11);
    expect([blazed.entry.miles, blazed.game.me.vitals.exhaustion]).toEqual([12, 3]);
  });

  test.each([
    [{}, { vitals: { hp: 0 } }],
    [{ dying: "deaths-door" }, { vitals: { hp: 0 } }],
    [{}, { statuses: ["incapacitated"] }],
  ])("under %j, %j is carried, with no activity and no save", (settings, me) => {
    const { game, entry } = trip({ hours: 10, fighter: "watch" }, settings, me).leg(20, 20);
    expect([game.rolls.map(({ dc }) => dc), entry.miles, game.me.state.travel.hours]).toEqual([[11, 12], 30, 0]);
    expect(game.card).toMatch("Is carried");
  });

  test("one who collapses on the way is carried from there", () => {
    const spent = { vitals: { exhaustion: 5, hitDice: 0 } };
    const { game } = trip({ hours: 11 }, { exhaustion: "light-heavy" }, spent).begin();
    expect([game.answer(25).answer(1).hp, game.prompts]).toEqual([0, []]);
  });

  test("a party with nobody on their feet cannot set out", () => {
    const down = { vitals: { hp: 0 } };
    expect(refusalOf(() => trip({}, {}, down, down).begin())).toMatch("Nobody is in a state to walk");
  });

  test("a long rest or 8 hours' halt begins a new day, and a short rest does not", () => {
    const saves = (halt) => {
      const march = trip({ hours: 8 }).leg();
      halt(march.game);
      return march.choose({ hours: 1 }).begin().game.prompts;
    };
    expect(saves((game) => game.sleep())).toEqual([]);
    expect(saves((game) => game.wait(8 * HOUR))).toEqual([]);
    expect(saves((game) => game.rest("short").wait(7 * HOUR))).toEqual(["forced-march 11"]);
  });
});

describe("rations", () => {
  test("a character eats one a day, and an NPC none", () => {
    const days = trip({}, {}, {}, { npc: true }).leg().leg();
    expect([left(days.game.me), left(days.game.healer)]).toEqual([4, 5]);
    days.game.sleep();
    expect(left(days.choose({ hours: 1 }).leg(20).game.me)).toBe(3);
  });

  test("the group feeds them from each of its stacks", () => {
    const days = trip({}, {}, { gear: rations(0) }, { gear: rations(0) });
    days.stores.stacks = ["sack", "barrel"].map((item) => ({ item, quantity: 1 }));
    expect(days.leg().stores.stacks.map(({ quantity }) => quantity)).toEqual([0, 0]);
  });

  test("a second day takes a second ration, with no long rest between", () => {
    const days = trip({}, { starvation: "on" }, { gear: rations(5) });
    days.leg().game.wait(DAY);
    expect(left(days.leg().game.me)).toBe(3);
  });

  test("with none of its own it takes the group's, then a companion's, and then goes without", () => {
    const days = trip({}, {}, { gear: rations(0) }, { gear: rations(3) });
    days.stores.stacks = [{ item: "sack", quantity: 1 }];
    const day = () => [
      days.leg().game.wait(DAY).card.split("|").slice(-2).join(),
      days.stores.stacks[0].quantity,
      left(days.game.healer),
    ];
    expect([day(), day(), day()]).toEqual([
      ["Eats the day's ration,From The Party", 0, 2],
      ["Eats the day's ration,From healer", 0, 0],
      ["Has no ration to eat,", 0, 0],
    ]);
  });

  test("starvation and travel share one meal, whichever comes first", () => {
    const days = trip({}, { starvation: "on" }).leg();
    expect([days.game.sleep().prompts, left(days.game.me)]).toEqual([[], 4]);
    days.game.act("eat", { food: "ration" });
    expect(left(days.leg().game.me)).toBe(3);
  });
});

describe("camp", () => {
  const found = (total, d6) =>
    qualitiesOf(total, d6, trip().party.options)
      .map(({ id, dc }) => id[0] + (dc || ""))
      .join(" ");

  test("6, 11 and 16 find qualities, and 21 and 26 improve them", () => {
    expect([5, 6, 10, 11, 15, 16, 20, 21, 25, 26].map((total) => found(total, 1))).toEqual([
      "",
      "c",
      "c",
      "c d15",
      "c d15",
      "c d15 h15",
      "c d15 h15",
      "c d20 h15",
      "c d20 h15",
      "c d20 h20",
    ]);
    expect([2, 3, 4, 5, 6].map((d6) => found(16, d6))).toEqual([
      "c h15 d15",
      "d15 c h15",
      "d15 h15 c",
      "h15 c d15",
      "h15 d15 c",
    ]);
  });

  test("two roll for an hour and the best counts, unless the scout did better", () => {
    const camp = trip({ fighter: "scout" }, {}, {}, { proficiencies: ["nat"] }).camp(1, 4, 11);
    expect(camp.game.rolls.map(({ skill }) => skill)).toEqual(["sur", "nat"]);
    expect([camp.game.now, camp.news]).toEqual([
      HOUR,
      ["The camp is Comfortable, Defendable (DC 15 to enter)|Best check 11; the d6 rolled 1"],
    ]);
    expect(camp.leg(16).camp(1, 4, 11).news[0]).toMatch(/Hidden.*The scout's 16 stands in/);
    expect(camp.camp(1, 4, 4).news[0]).toMatch(/^The camp is bare ground/);
  });

  test("without Comfortable, the next long rest returns a quarter of the Hit Dice and no exhaustion", () => {
    const night = (d6, then = (game) => game) => {
      const { game } = trip({}, {}, { level: 8, vitals: { hitDice: 0, exhaustion: 2 } }).camp(d6, 6);
      return then(game).sleep().me.vitals;
    };
    expect(night(3)).toMatchObject({ hitDice: 2, exhaustion: 2 });
    for (const whole of [night(1), night(3, (game) => game.sleep()), night(3, (game) => game.wait(DAY))])
      expect(whole).toMatchObject({ hitDice: 8, exhaustion: 1 });
  });
});

describe("orders and numbers", () => {
  const alice = { id: "alice", isGM: false };

  test("only the manager plans, only a GM names one, and two presses begin one leg", () => {
    const led = trip();
    expect(refusalOf(() => led.choose({ pace: "slow" }, alice))).toMatch(/^Only a GM or the Travel Manager/);
    expect(led.choose({ manager: "alice" }).choose({ pace: " SLOW " }, alice).party.plan.pace).toBe("slow");
    expect(refusalOf(() => led.choose({ threat: 3 }, alice))).toBe("Only a GM can do that.");
    led.order({ do: "leg", id: "first", begun: 0 }, alice).order({ do: "leg", id: "second", begun: 0 }, GM);
    expect(led.journey).toMatchObject({ begun: 1, stage: { id: "first" } });
    expect(refusalOf(() => led.choose({ pace: "fast" }))).toMatch(/^The party is on its way/);
  });

  test("the GM's own numbers count, however they are written", () => {
    const settings = { legHours: 6, paceMiles: "1;2.5  5", terrainPlains: "1 ⅔, 1 / 2,20", conditionSteps: "2,0,0,0" };
    expect(trip({}, settings).leg().entry.miles).toBe(10);
    expect(trip({ river: true, snow: true }, settings).leg().entry.miles).toBe(3.75);
    expect([dcOf({ route: "wilds" }, settings), dcOf({ route: "wilds" }, { terrainPlains: "" })]).toEqual([22, 14]);
  });

  test.each([
    [{ paceMiles: "2, 3" }, '"2, 3" must be 3 numbers, such as 2, 3, 4.'],
    [{ terrainMoor: "1, 1, 0, 14" }, 'In "1, 1, 0, 14", number 3 must be from 0.1 to 2.'],
    [{ terrainMoor: "1, 1/0, x, 14" }, 'In "1, 1/0, x, 14", number 2 must be from 0.1 to 2.'],
    [{ forageScarce: "12.5, 4" }, 'In "12.5, 4", number 1 must be a whole number from 1 to 40.'],
  ])("%o is turned down", (settings, message) => {
    expect(refusalOf(() => trip({}, settings))).toBe(message);
  });
});

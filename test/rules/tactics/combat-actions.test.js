import { describe, expect, test } from "vitest";
import { EXPOSED, TURNED } from "../../../src/rules/tactics/marks/messages.ts";
import { FOE, ME, Melee, weapon } from "./melee.js";
import { expectRefused, gear } from "../support.js";

const armed = () => ({ gear: [gear("sword", "weapon")] });
const refused = (game, action, words, inputs) => expectRefused(game, () => game.take(action, inputs), words);

describe("combat actions", () => {
  const start = (me, foe, more) => new Melee({ "combat-actions": "on", ...more }, me, foe).engage();

  test.each([
    ["guard", 1],
    ["harry", 1],
    ["maneuver", 1],
    ["taunt", 6],
  ])("%s reaches %i squares", (action, squares) => {
    refused(
      start().move(FOE, 0, squares + 1),
      action,
      `Ogre is ${5 * squares + 5} ft away, and must be within ${5 * squares} ft.`,
    );
  });

  test("an action needs another creature as its target, and somebody able to take it", () => {
    expect([start().act("aim").refusal, start().act("aim", {}, ME).refusal]).toEqual(
      Array(2).fill("Aim needs a target. Target one other creature's token first."),
    );
    refused(start({ vitals: { hp: 0 } }), "aim", "fighter");
  });

  test("Guard gives three-quarters cover until the guard's next turn, on one card that Undo takes back", () => {
    const game = start().take("guard");
    expect(game.journals[FOE].records[0].card).toBe(game.journal.records[0].card);
    expect([game.next().effects(FOE), game.next().effects(FOE)]).toEqual([["Three-quarters cover"], []]);
    expect(start().take("guard").undo().effects(FOE)).toEqual([]);
  });

  test("a guard follows its ward once, or stops guarding", () => {
    const left = () => start().take("guard").next().move(FOE, 0, 3);
    expect(left().prompts).toEqual(["follow-ward"]);
    const games = [
      left().answer("keepUp"),
      left().answer("letGo"),
      left().answer("keepUp").move(FOE, 0, 9),
      start().take("guard").move(ME, 5, 5),
    ];
    expect(games.map((game) => game.marks(FOE))).toEqual([["guarded"], [], [], []]);
  });

  test("a ward loses its cover when the guard falls", () => {
    const guarded = () => start().take("guard");
    expect([guarded().hit(4), guarded().hit(40)].map((game) => game.play([], FOE).marks(FOE))).toEqual([
      ["guarded"],
      [],
    ]);
  });

  test("Harry hinders one attack, or a named task, until the harrier's next turn", () => {
    const harried = () => start().take("harry").next();
    const edges = [harried(), harried().swing([], { by: FOE }), harried().next()].map((game) => game.edge({ by: FOE }));
    expect(edges).toEqual([{ "Harried by fighter": "disadvantage on attacks" }, {}, {}]);
    const busy = start().take("harry", { task: " picking the <lock> " });
    expect([busy.edge({ by: FOE }), Object.values(busy.riders(null, { by: FOE, tags: ["check"] }))]).toEqual([
      {},
      ["disadvantage on checks"],
    ]);
    expect(busy.said()).toMatch("Harried by fighter: picking the <lock>|");
  });

  describe("Sunder", () => {
    const club = (rest) => ({ gear: [gear("club", "weapon", rest)] });
    const blow = (game, total, critical = false) => game.swing(["sunder-club"], { total, critical });

    test("is at disadvantage, on a nonmagical item at most one size larger", () => {
      expect(start({}, club()).riders()).toEqual({ "sunder-club": "disadvantage on attacks" });
      refused(start(armed(), club({ magical: true })), "sunder", "no nonmagical weapon");
      refused(start(armed(), club()).reads(FOE, { stats: { size: 4 } }), "sunder", "more than one size larger");
      refused(start({}, club()), "sunder", "an equipped weapon");
      refused(start(armed(), club()).move(FOE, 0, 2), "sunder", "10 ft away, and must be within 5 ft");
    });

    test("three hits on its AC destroy an item, and so does a critical; the GM mends it", () => {
      const game = start({}, club());
      const held = [18, 19, 19, 19].map((total) => blow(game, total).foe.gear[0].equipped);
      expect([held, game.effects(FOE)]).toEqual([[true, true, true, false], ["no attacks"]]);
      expect(game.play({ type: "action", action: "mendSundered", target: "club" }, FOE).effects(FOE)).toEqual([]);
      expect(blow(start({}, club()), 5, true).said()).toMatch("club is destroyed");
    });

    test("feeds durability", () => {
      const worn = (...how) => blow(start({}, club(), { durability: "levels" }), ...how).foe.gear[0];
      expect([worn(19).state.durability.marks.length, worn(19).state["combat-actions"].blows]).toEqual([1, []]);
      expect(worn(5, true).equipped).toBe(false);
    });
  });

  test("Escape leaves the combat only when each foe is farther than its speed", () => {
    const ran = (squares) =>
      start()
        .take("escape")
        .reply("holdBack")
        .move(ME, 0, 1 - squares)
        .next();
    expect([ran(6).next().sideEffects, ran(7).next().sideEffects]).toEqual([
      [],
      [{ type: "leaveCombat", combat: expect.any(String) }],
    ]);
    refused(start().endCombat(), "escape", "It takes a combat.");
  });

  test("a foe may grapple one who escapes, once", () => {
    const game = start().take("escape").roll(14).reply("grab");
    expect(game.prompts).toEqual(["contest 14"]);
    expect([game.answer(13).me.statuses, game.move(ME, 1, 0).asked()]).toEqual([["grappled"], []]);
  });

  test("Aim helps one attack on that target, to the end of the next turn", () => {
    const aimed = () => start({ scores: { cha: 17 } }).take("aim");
    const edge = { "Aiming at Ogre": "advantage on attacks; +3 to attacks" };
    const games = [
      aimed().next().next(),
      aimed().swing([], { target: "" }),
      aimed().swing(),
      aimed().next().next().next(),
    ];
    expect(games.map((game) => game.edge())).toEqual([edge, edge, {}, {}]);
  });

  test.each([
    ["ac", "armor class: 15"],
    ["score", "Dexterity score: 12"],
    ["resistances", "resistances: fire"],
    ["save", "Dexterity save: +3"],
    ["vulnerabilities", "vulnerabilities: none"],
    ["hp", "hit points: 40 of 40"],
    ["cr", "challenge rating: 1/4"],
    ["levels", "class levels: none"],
    ["trait", "trait: Keen Smell"],
  ])("Analyze whispers %s at 10 + proficiency, with the GM's skill", (fact, words) => {
    const studied = (total) =>
      start({}, { resistances: ["fire"], level: 0.25, proficiency: 3 })
        .take("analyze", { fact, factAbility: "dex" })
        .answer("nat")
        .roll(2)
        .answer(total);
    expect(studied(13).card).toMatch(`Learns its ${words}|Nature 13`);
    expect([studied(12).card.includes("Learns nothing"), studied(13).journal.records[0].hidden]).toEqual([true, true]);
  });

  test("Raise Guard gives temporary hit points until the next turn, which do not stack", () => {
    const raised = (tempHp = 0) =>
      start({ gear: [gear("shield", "shield")], vitals: { tempHp } })
        .roll(4)
        .take("raiseGuard");
    const games = [raised().next(), raised().next().next(), raised(9).next().next()];
    expect(games.map((game) => game.me.vitals.tempHp)).toEqual([6, 0, 9]);
    expect(
      start({ gear: [gear("dagger", "weapon", { quantity: 2 })] })
        .roll(1)
        .take("raiseGuard").me.vitals.tempHp,
    ).toBe(3);
    refused(start(armed()), "raiseGuard", "a shield or an off-hand weapon");
  });

  test("a taunted creature has advantage against the taunter alone, and resists with its better skill", () => {
    const game = start({}, { proficiencies: ["ins"] })
      .reads(FOE, { stats: { size: 3 } })
      .roll(15, 14)
      .take("taunt");
    expect(game.rolls).toMatchObject([{ skill: "itm" }, { skill: "ins", dc: 15, advantage: true }]);
    expect([game.edge({ by: FOE }), game.edge({ by: FOE, target: null })].flatMap(Object.values)).toEqual([
      "advantage on attacks",
      "disadvantage on attacks",
    ]);
    expect([game.next().next().marks(FOE), start().roll(15, 15).take("taunt").marks(FOE)]).toEqual([[], []]);
  });

  test("Maneuver swaps places with an ally, not a foe", () => {
    refused(start(), "maneuver", "Ogre is not an ally.");
    const game = start();
    game.figures[1].side = 1;
    const places = () => game.sideEffects.splice(0).map(({ y }) => y);
    game.take("maneuver");
    const swapped = places();
    game.undo();
    expect([swapped, places().sort((a, b) => a - b)]).toEqual([
      [5, 0],
      [0, 5],
    ]);
  });
});

describe("combat options", () => {
  const start = (me, foe) =>
    new Melee({ "combat-options": "on" }, { ...armed(), proficiencies: ["ath"], ...me }, foe).engage();
  const swung = (game, rest) =>
    game.reads(ME, { strikes: [{ target: FOE, weapon: true, melee: true, mode: "oneHanded", riders: [], ...rest }] });
  const win = (game, action, inputs) => game.roll(15, 5).take(action, inputs);

  test("Swipe grapples, shoves or trips at disadvantage, with advantage only against the surprised", () => {
    const swiped = (swipe, foe) => win(swung(start({}, foe)), "swipe", { swipe });
    expect([swiped("grapple").effects(FOE), swiped("shove").said(), swiped("trip").foe.statuses]).toEqual([
      ["Grappled"],
      expect.stringMatching("Pushed 5 ft"),
      ["prone"],
    ]);
    expect([swiped("trip").rolls[0], swiped("trip", { statuses: ["surprised"] }).rolls[0]]).toMatchObject([
      { skill: "ath", disadvantage: true, noAdvantage: true },
      { disadvantage: true, noAdvantage: false },
    ]);
  });

  test("Swipe needs a swing, a free hand and proficiency", () => {
    refused(start(), "swipe", "a melee weapon attack on Ogre earlier in this turn");
    refused(swung(start(), { riders: ["feint"] }), "swipe", "a melee weapon attack on Ogre earlier in this turn");
    refused(swung(start(), { mode: "twoHanded" }), "swipe", "a free hand");
    refused(swung(start({ gear: [gear("shield", "shield")] })), "swipe", "a free hand");
    refused(swung(start()).reads(ME, { arms: [{ proficient: false }] }), "swipe", "proficiency with the weapon held");
  });

  test("a fist is no weapon held, and makes up for none", () => {
    const arms = [weapon("bludgeoning", { gear: "fist" }), weapon("slashing", { proficient: false })];
    const brawler = () => swung(start({ gear: [gear("fist", "weapon", { natural: true }), gear("sword", "weapon")] }));
    refused(brawler().reads(ME, { arms }), "swipe", "proficiency with the weapon held");
    expect(win(brawler().reads(ME, { arms: [arms[0]] }), "swipe", { swipe: "trip" }).foe.statuses).toEqual(["prone"]);
  });

  test("a feint gives advantage once, all turn by 10 or a critical, and backfires for the encounter", () => {
    const feinted = (total, critical = false) => start().swing(["feint"], { total, critical });
    const twice = (game) => [game.edge(), game.swing().edge()].map((edge) => Object.values(edge).join());
    const [better, worse] = ["advantage on attacks", "disadvantage on attacks"];
    expect([feinted(10), feinted(19), feinted(20), feinted(5, true), feinted(9)].map(twice)).toEqual([
      [better, ""],
      [better, ""],
      [better, better],
      [better, better],
      [worse, ""],
    ]);
    expect(feinted(20).next().edge()).toEqual({});
    refused(feinted(9).next().next(), "feint", "has seen through a feint");
    expect(
      feinted(9)
        .endCombat()
        .riders(weapon("piercing", { properties: ["fin"] })),
    ).toEqual({ feint: "" });
    expect(start().riders().feint).toBe("No: It takes a finesse weapon.");
  });

  test("holds go from grapple to restrain to pin, and one escape breaks them all", () => {
    const game = win(win(win(start(), "grapple"), "restrain"), "pin");
    expect(game.effects(FOE)).toEqual(
      expect.arrayContaining(["Grappled", "Restrained", "Pinned", "no attacks, somatic spells"]),
    );
    expect([game.me.statuses, game.foe.statuses]).toEqual([["prone"], ["prone"]]);
    expect(game.next().roll(12).take("breakFree", {}, FOE).answer(12).marks(FOE)).toHaveLength(3);
    expect(game.roll(12).take("breakFree", {}, FOE).answer(11).marks(FOE)).toEqual([]);
  });

  test("each hold needs the one before, Athletics and a target no larger", () => {
    refused(start(), "restrain", "a grapple on Ogre first");
    refused(win(start(), "grapple"), "pin", "Ogre to be restrained first");
    refused(win(start({ proficiencies: [] }), "grapple"), "restrain", "proficiency in Athletics");
    refused(win(start().reads(FOE, { stats: { size: 3 } }), "grapple"), "restrain", "The target is larger.");
    refused(start().reads(FOE, { stats: { size: 4 } }), "grapple", "more than one size larger");
    expect(win(start({}, { statuses: ["grappled"] }), "restrain").effects(FOE)).toEqual(["Restrained"]);
  });

  test("holds end if the holder is out of reach as the held creature's turn starts", () => {
    const left = () => win(win(start(), "grapple"), "restrain").move(ME, 0, -2);
    const games = [left().play([], FOE), left().move(FOE, 0, -1).next(), left().next()];
    expect(games.map((game) => game.marks(FOE).length)).toEqual([2, 2, 0]);
    expect(games[2].said()).toBe("Free of fighter|The holder is out of reach.");
  });

  test("a contest whose challenger has been deleted comes to nothing", () => {
    const game = start().next().roll(15).take("grapple", {}, FOE);
    delete game.creatures[FOE];
    expect([game.answer(2).marks(), game.card]).toEqual([[], expect.stringMatching("no longer")]);
  });

  test("a pinned creature can only try to break free", () => {
    const game = win(win(win(start(), "grapple"), "restrain"), "pin").next();
    expect(game.take("grapple", {}, FOE).refusal).toBe("Ogre is pinned, and can only try to break free.");
  });

  test("a hold ends when its holder lets go or falls, and the helpless do not resist", () => {
    const held = () => win(start(), "grapple");
    expect([held().next().next(), held().take("letGo"), held().hit(40).next()].map((game) => game.marks(FOE))).toEqual([
      ["grappled"],
      [],
      [],
    ]);
    expect(
      start({}, { statuses: ["incapacitated"] })
        .roll(1)
        .take("grapple")
        .marks(FOE),
    ).toEqual(["grappled"]);
  });
});

describe("opportunity attacks", () => {
  const start = (more, foe) => new Melee({ opportunity: "on", ...more }, armed(), { ...armed(), ...foe }).engage();
  const fumble = (game) => game.swing([], { natural: 1 });

  test.each([
    ["a natural 1", fumble],
    ["an object", (game) => game.tell(EXPOSED, { cause: "object" })],
    ["a swap", (game) => game.tell(EXPOSED, { cause: "swap" })],
    [
      "standing up",
      (game) => (game.tell(EXPOSED, { cause: "stand" }).prompts.length ? game.answer("standOpen") : game),
    ],
    ["turning", (game) => game.set({ facing: "on" }).tell(TURNED)],
    ["leaving", (game) => game.move(ME, 0, -9)],
  ])("%s provokes an able foe in reach, on one's own turn", (_, act) => {
    const games = [
      start(),
      start().next(),
      start().move(FOE, 0, 2),
      start({}, { statuses: ["incapacitated"] }),
      start().endCombat(),
    ];
    expect(games.map((game) => act(game).asked())).toEqual([["opportunity"], [], [], [], []]);
  });

  test("double movement, a Step, a move within reach and the option provoke nothing", () => {
    const games = [
      start().tell(EXPOSED, { cause: "stand" }).answer("standSlowly"),
      start({ "martial-attacks": "on" }).swing(["step"]).move(ME, 0, -1),
      start().move(ME, 1, 0),
      start({ provokeByLeaving: false }).move(ME, 0, -1),
    ];
    expect(games.flatMap((game) => game.asked())).toEqual([]);
  });

  test("running through a foe's reach provokes, and running wide of it does not", () => {
    const ran = (y) =>
      start({ provokeByLeaving: false }).move(ME, -4, y).set({ provokeByLeaving: true }).move(ME, 4, y);
    expect([ran(0).asked(), ran(-1).asked()]).toEqual([["opportunity"], []]);
  });

  test("under facing, a foe is not offered an attack into its own rear", () => {
    const asked = (rotation, facing) => {
      const game = start({ facing });
      game.figures[1].rotation = rotation;
      return fumble(game).asked().length;
    };
    expect([asked(180, "on"), asked(90, "on"), asked(0, "on"), asked(0, "off")]).toEqual([1, 1, 0, 1]);
  });

  test("a ranged weapon is asked only as its normal range is left", () => {
    const game = start().reads(FOE, { arms: [weapon("piercing", { melee: false, range: 30 })] });
    expect([fumble(game).asked(), game.move(ME, 0, -5).asked(), game.move(ME, 0, -6).asked()]).toEqual([
      [],
      [],
      ["opportunity"],
    ]);
  });

  test("the attack has disadvantage, settles the prompt, uses the reaction and provokes nothing", () => {
    const game = fumble(start());
    expect([game.riders(weapon(), { by: FOE }), game.riders()]).toEqual([
      { opportunityAttack: "disadvantage on attacks" },
      {},
    ]);
    game.swing(["opportunityAttack"], { by: FOE, natural: 1 });
    expect([game.asked(), game.prompts, fumble(game).asked()]).toEqual([[], [], []]);
    expect(fumble(game.next().next()).asked()).toEqual(["opportunity"]);
  });

  test("a foe is asked once, and the prompt lapses with the turn", () => {
    const game = fumble(fumble(start()));
    expect([game.asked(), game.next().asked()]).toEqual([["opportunity"], []]);
  });

  test("a hidden foe is asked without a word to the provoker", () => {
    const game = fumble(start({}, { hidden: true }));
    expect([game.asked(), game.journal.records]).toEqual([["opportunity"], []]);
  });

  test("turning on the spot is told once a turn, as 5 ft or as a reaction", () => {
    const game = new Melee({ facing: "on" }).engage().tell(TURNED).tell(TURNED);
    expect([game.journal.records.length, game.card]).toEqual([1, expect.stringMatching("It costs 5 ft")]);
    expect(game.next().tell(TURNED).card).toMatch("a reaction");
  });
});

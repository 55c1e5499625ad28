import { describe, expect, test } from "vitest";
import { figure, FOE, ME, Melee, weapon } from "./melee.js";
import { creature, gear } from "../support.js";

const shield = () => gear("shield", "shield", { ac: 2 });

describe("called shots", () => {
  const start = (me, foe) => new Melee({ "called-shots": "on" }, { gear: [shield()], ...me }, foe).fight();

  test.each([
    ["shieldArmShot", ["AC −2"], []],
    ["twoHandedArmShot", ["no two-handed attacks"], []],
    ["offhandArmShot", ["no off-hand attacks"], []],
    ["earShot", ["disadvantage on Perception"], ["Deafened"]],
    ["eyeShot", ["disadvantage on Perception"], ["Blinded"]],
    ["legShot", ["half speed"], ["Prone", "speed 0 ft at most"]],
  ])("%s has its first effect, and its second on the bloodied or when repeated", (shot, first, second) => {
    const [once, twice, bloodied] = [start(), start().struck(shot), start({ vitals: { hp: 20 } })].map((game) =>
      game.struck(shot),
    );
    expect([once.effects(), twice.effects(), bloodied.effects()]).toEqual([
      first,
      [...first, ...second],
      [...first, ...second],
    ]);
    expect([once, twice, bloodied].map((game) => game.marks().length)).toEqual([1, 2, 2]);
  });

  test("a hit that only makes it bloodied has the first effect alone", () => {
    expect(
      start({ vitals: { hp: 21 } })
        .struck("legShot", 5)
        .marks(),
    ).toEqual(["lameLeg"]);
  });

  test("the same damage applied twice is one shot", () => {
    expect(start().struck("legShot", 1, { attack: "a" }).struck("legShot", 1, { attack: "a" }).marks()).toEqual([
      "lameLeg",
    ]);
  });

  test("effects last to the end of the target's next turn, or 6 seconds outside combat", () => {
    const game = start().struck("legShot");
    expect([game.next().marks(), game.next().marks()]).toEqual([["lameLeg"], []]);
    expect(start().struck("legShot").endCombat().marks()).toEqual([]);
    const calm = start().endCombat().struck("legShot");
    expect([calm.wait(5).marks(), calm.wait(1).marks()]).toEqual([["lameLeg"], []]);
  });

  test("Undo and the switch take the effect away", () => {
    expect(start().struck("legShot").undo().effects()).toEqual([]);
    const game = start().struck("legShot").set({ facing: "on", "called-shots": "off" });
    expect([game.effects(), game.set({ "called-shots": "on" }).effects()]).toEqual([[], ["half speed"]]);
  });

  test("a numbed arm is warned of its second weapon attack", () => {
    const game = start({ vitals: { hp: 20 } })
      .struck("shieldArmShot")
      .next();
    const swung = (count) => game.reads(ME, { strikes: Array(count).fill({ weapon: true, riders: [] }) }).swing().card;
    expect(swung(1)).not.toMatch("more than one");
    expect(swung(2)).toMatch("more than one weapon attack");
  });

  test.each([
    ["offhandArmShot", {}, { size: 4 }],
    ["shieldArmShot", {}, {}],
    ["eyeShot", {}, { blindsight: 10 }],
    ["eyeShot", { immunities: ["blinded"] }, {}],
    ["legShot", { immunities: ["prone"] }, {}],
    ["legShot", { feats: ["incorporeal-movement"] }, {}],
  ])("%s cannot affect %j %j", (shot, traits, stats) => {
    expect(start({}, traits).reads(FOE, { stats }).riders()[shot]).toBe("No: It would have no effect on Ogre.");
    const victim = start({ gear: [], ...traits })
      .reads(ME, { stats })
      .struck(shot);
    expect([victim.marks(), victim.card]).toEqual([[], "Unaffected|Called Shots"]);
  });

  test("trades advantage for half damage, once a turn", () => {
    const game = start().reads(FOE, { stats: { size: 3 } });
    expect(game.riders().offhandArmShot).toBe("no advantage on attacks; half damage");
    game.reads(ME, { strikes: [{ riders: ["earShot"] }] });
    expect(game.riders().legShot).toBe("No: Only one called shot can be made in a turn.");
  });
});

describe("conditions and attacks", () => {
  const edge = (mine, theirs, how, rule = "called-shots") =>
    Object.values(new Melee({ [rule]: "on" }, { statuses: mine }, { statuses: theirs }).edge(how));
  const [better, worse] = [["advantage on attacks"], ["disadvantage on attacks"]];

  test.each(["prone", "blinded", "restrained"])("%s hinders its bearer and exposes it", (id) => {
    expect([edge([id], []), edge([], [id])]).toEqual([worse, better]);
  });

  test("stunned exposes, prone protects from afar, and a rule that gives no conditions leaves them alone", () => {
    const far = new Melee({ "called-shots": "on" }, {}, { statuses: ["prone"] }).move(FOE, 0, 2);
    expect([edge([], ["stunned"]), Object.values(far.edge()), edge(["prone"], [], {}, "hordes")]).toEqual([
      better,
      worse,
      [],
    ]);
  });
});

describe("critical effects", () => {
  const start = (more, me) => new Melee({ "critical-effects": "on", ...more }, me).fight();
  const critical = (game, type, more) => game.hit(5, { type, critical: true, weapon: true, ...more });

  test("bludgeoning confuses for 1d4 rounds", () => {
    const game = critical(start().roll(2), "bludgeoning");
    expect(game.effects()).toEqual(expect.arrayContaining(["Confused", "half speed"]));
    expect([game.next().next().next().marks(), game.next().marks()]).toEqual([["dazed"], []]);
  });

  test("it does not halve the speed of the Confused again", () => {
    const game = start({ conditions: "on" }).act("addCondition", { condition: "owConfused" });
    expect(critical(game.roll(1), "bludgeoning").modifiers.filter(({ kind }) => kind === "speed")).toHaveLength(1);
  });

  test("piercing stuns to the end of the next turn", () => {
    const game = critical(start(), "piercing");
    expect([game.effects(), game.next().effects(), game.next().effects()]).toEqual([["Stunned"], ["Stunned"], []]);
  });

  test("slashing is a level of Bleeding", () => {
    expect(critical(start({ bleeding: "levels" }), "slashing").me.state.bleeding.flows).toHaveLength(1);
    expect(critical(start(), "slashing").card).toMatch("the Bleeding rule is off");
  });

  test("a spell, a plain hit, other damage, immunity and a fall have none", () => {
    const games = [
      critical(start(), "piercing", { weapon: false }),
      critical(start(), "piercing", { critical: false }),
      critical(start(), "fire"),
      critical(start({}, { immunities: ["stunned"] }), "piercing"),
      critical(start({}, { vitals: { hp: 5 } }), "piercing"),
    ];
    expect(games.flatMap((game) => game.marks())).toEqual([]);
  });
});

describe("martial attacks", () => {
  const start = (me, foe) =>
    new Melee({ "martial-attacks": "on" }, { feats: ["extra-attack"], scores: { wis: 15 }, ...me }, foe);
  const having = (...properties) => weapon("slashing", { properties });

  test.each([
    ["bashPush", weapon("bludgeoning"), "+3 to damage", "a bludgeoning melee weapon"],
    ["bashProne", weapon("bludgeoning"), "+3 to damage", "a bludgeoning melee weapon"],
    ["archingSlice", weapon("slashing"), "", "a slashing melee weapon"],
    ["deepStab", weapon("piercing"), "", "a piercing melee weapon"],
    ["expertSnipe", weapon("piercing", { melee: false }), "+4 to attacks", "a ranged or thrown weapon"],
    ["charge", weapon("slashing", { mode: "twoHanded" }), "half damage", "a melee weapon in both hands"],
    ["step", having("lgt"), "half damage", "a light weapon"],
    ["wallop", having("hvy"), "+2 to damage", "a heavy weapon"],
    ["pierce", weapon("piercing"), "half damage; ignores temporary hit points", "a piercing melee weapon"],
    ["keen", having("fin"), "+1 to attacks; half damage", "a finesse weapon"],
    ["debilitate", weapon("bludgeoning"), "half damage", "a bludgeoning melee weapon"],
  ])("%s: what it does to the rolls, and what it needs", (id, attack, effects, needed) => {
    expect(start().riders(attack)[id]).toBe(effects);
    expect(start().riders(weapon("fire"))[id]).toBe(`No: It takes ${needed}.`);
    expect(start().riders({ ...attack, weapon: false })[id]).toMatch("No:");
    expect(start({ feats: [] }).riders(attack)[id]).toBe("No: It takes a creature with more than one attack.");
  });

  test("more than one attack is guessed from features, and the GM can say otherwise", () => {
    const may = (game) => game.riders().archingSlice === "";
    const features = ["multiattack", "two-extra-attacks", "thirsting-blade", "multiattack-defense"];
    expect(features.map((id) => may(start({ feats: [id] })))).toEqual([true, true, true, false]);
    expect(may(start({ feats: [] }).act("configure", { extraAttacks: "yes" }))).toBe(true);
    expect(may(start().act("configure", { extraAttacks: "no" }))).toBe(false);
  });

  test("a Bash pushes nobody larger, or knocks prone", () => {
    expect(
      start()
        .reads(FOE, { stats: { size: 3 } })
        .riders(weapon("bludgeoning")).bashPush,
    ).toBe("No: The target is larger.");
    expect(start().struck("bashPush").card).toMatch("Pushed 5 ft away");
    expect(
      start()
        .reads(ME, { stats: { size: 3 } })
        .struck("bashPush").card,
    ).toMatch("Too large");
    const game = start().struck("bashProne");
    expect([[...game.me.statuses], game.undo().me.statuses]).toEqual([["prone"], []]);
  });

  test("an Arching Slice cuts the other foes in reach that the roll would hit, and Undo heals them", () => {
    const game = start({ vitals: { hp: 1 } });
    const others = { near: [1, 1, 1, 15], armored: [1, 2, 1, 16], far: [0, 3, 1, 10], ally: [-1, 1, -1, 10] };
    for (const [uuid, [x, y, side, ac]] of Object.entries(others)) {
      game.creatures[uuid] = creature({ uuid });
      game.journals[uuid] = structuredClone(game.journal);
      game.readings[uuid] = { stats: { ac } };
      game.figures.push(figure(uuid, x, y, { side }));
    }
    const points = () => Object.keys(others).map((uuid) => game.creatures[uuid].vitals.hp);
    game.struck("archingSlice");
    expect([points(), game.journals.near.records[0].card]).toEqual([[37, 40, 40, 40], game.journal.records[0].card]);
    game.undo();
    expect(points()).toEqual([40, 40, 40, 40]);
  });

  test("Charge is not offered against a larger target", () => {
    const game = start();
    const charge = () => game.riders(weapon("slashing", { mode: "twoHanded" })).charge;
    expect(charge()).not.toMatch(/^No/);
    game.reads(FOE, { stats: { size: 5 } });
    expect(charge()).toBe("No: The target is larger.");
  });

  test("a Deep Stab with no one target is good for the next attack on anyone", () => {
    const game = start().engage().swing(["deepStab"], { target: "" });
    expect(Object.keys(game.edge())).toEqual(["Deep Stab"]);
    expect(game.swing().edge()).toEqual({});
  });

  test("a Deep Stab that hits gives one attack on that target, this turn", () => {
    const stabbed = () => start().engage().swing(["deepStab"]);
    expect(stabbed().edge()).toEqual({ "Deep Stab": "+5 to attacks; no ability bonus on damage" });
    const without = [stabbed().swing(), stabbed().next(), start().engage().swing(["deepStab"], { hit: false })];
    expect([...without.map((game) => game.edge()), stabbed().edge({ target: null })]).toEqual([{}, {}, {}, {}]);
  });

  test("a Charge forces a Strength save on a target no larger", () => {
    const charged = () => start({}, { proficiency: 3, scores: { str: 19 } }).struck("charge");
    expect(charged().prompts).toEqual(["charge-save 15"]);
    expect([charged().answer(14).me.statuses, charged().answer(15).me.statuses]).toEqual([["prone"], []]);
    expect(
      start()
        .reads(ME, { stats: { size: 3 } })
        .struck("charge").prompts,
    ).toEqual([]);
  });

  test("Pierce makes up for brief AC, and Keen gives 3 at most", () => {
    expect(start().reads(FOE, { briefAc: 5 }).riders(weapon("piercing")).pierce).toMatch("+5 to attacks");
    expect(start({ scores: { int: 30 } }).riders(having("fin")).keen).toMatch("+3 to attacks");
    expect(start({ scores: { int: 13 } }).riders(having("fin")).keen).toBe(
      "No: It takes a modifier of +2 in Int, Wis or Cha.",
    );
  });

  test("Debilitate lasts until the attacker's next turn starts", () => {
    const game = start().fight().struck("debilitate");
    expect([game.next().effects(), game.next().effects()]).toEqual([["half speed"], []]);
  });

  test("Adrenaline is for anyone, and exhausts even on a miss", () => {
    const game = start({ feats: [] });
    expect(game.riders(weapon("fire", { weapon: false })).adrenaline).toBe(
      "disadvantage on attacks; critical damage on a hit",
    );
    expect(game.swing(["adrenaline"], { hit: false }).me.vitals.exhaustion).toBe(1);
  });
});

describe("facing", () => {
  const from = (x, y, own, theirs) => {
    const game = new Melee({ facing: "on" });
    game.figures = [figure(ME, x, y, { rotation: own }), figure(FOE, 0, 0, { rotation: theirs })];
    return game.edge();
  };
  // Clockwise from south, with the rotation that faces the centre from each.
  const AROUND = [
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
  ];
  const facingCentre = (i) => (180 + 45 * i) % 360;

  test.each([0, 45, 90, 270])(
    "three squares ahead of a token turned to %i are its front, and three behind its rear",
    (turn) => {
      const arcs = AROUND.map((_, i) => {
        const at = (i + turn / 45) % 8;
        return Object.values(from(...AROUND[at], facingCentre(at), turn)).join();
      });
      const [flank, rear] = ["+2 to attacks", "advantage on attacks"];
      expect(arcs).toEqual(["", "", flank, rear, rear, rear, flank, ""]);
    },
  );

  test("an attack into one's own flank has disadvantage, and into one's rear is refused", () => {
    expect([from(0, 1, 90, 0), from(0, 1, 0, 0)]).toEqual([
      { "Target is at your flank": "disadvantage on attacks" },
      { "Target is behind you; turn first": "no attacks" },
    ]);
  });

  test("without tokens, or in one space, it does nothing", () => {
    expect([Object.assign(new Melee({ facing: "on" }), { figures: [] }).edge(), from(0, 0, 0, 90)]).toEqual([{}, {}]);
  });
});

describe("hordes", () => {
  function bandits(count) {
    const game = new Melee({ hordes: "on" });
    const others = Array.from({ length: count - 1 }, (_, i) => `Token.${i}.Actor.${FOE}`);
    for (const uuid of others) game.creatures[uuid] = creature({ uuid, npc: true });
    game.figures.push(...others.map((uuid) => figure(uuid, 1, 1)));
    return game;
  }

  test("five attack at +4 to hit and damage, and the fallen do not count", () => {
    const game = bandits(5);
    expect(game.riders(weapon(), { by: FOE })).toMatchObject({
      horde2: "+1 to attacks, damage",
      horde5: "+4 to attacks, damage",
    });
    game.creatures[`Token.0.Actor.${FOE}`].vitals.hp = 0;
    expect(Object.keys(game.riders(weapon(), { by: FOE }))).toEqual(["horde2", "horde3", "horde4"]);
  });

  test("not for one alone, a character, or more than there are", () => {
    expect(bandits(1).take("hordeAttack", {}, FOE).refusal).toBe("No other monster like it is standing on this scene.");
    expect([bandits(3).riders(), bandits(3).take("hordeAttack").refusal]).toEqual([
      {},
      "Player characters never attack as a horde.",
    ]);
    expect(bandits(3).take("hordeAttack", { hordeSize: 4 }, FOE).refusal).toMatch("2 to 3");
  });
});

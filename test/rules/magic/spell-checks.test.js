import { describe, expect, test } from "vitest";
import { castDone, castStranded } from "../../../src/rules/magic/casts/stages.ts";
import { materialsUsed } from "../../../src/rules/magic/spell-checks/resurrection.ts";
import {
  cards,
  cast,
  casters,
  faceOff,
  held,
  reply,
  spell,
  spellExhaustion,
  stages,
  viewOf,
  whyNot,
} from "./support.js";
import { expectRefused } from "../support.js";

const dc = (me, other, more) => casters({ "spell-checks": "dc", ...more }, me, other);
const flat = (me) => casters({ "spell-checks": "flat" }, me);
const check = (game, face, rest) => reply(cast(game, rest), face);
const locks = (game) => game.me.state["spell-checks"].locked.map(({ id }) => id);
const formula = (game) => game.journal.prompts[0].roll.formula;
const exhaust = (game, levels) => game.act("setSpellExhaustion", { spellExhaustion: levels });

describe("against 12 + the level", () => {
  test.each([
    [1, 7, "ready"],
    [1, 6, "spell-checks"],
    [3, 9, "ready"],
    [3, 8, "spell-checks"],
    [9, 15, "ready"],
    [9, 14, "spell-checks"],
  ])("at level %i, a %i on the die leaves the spell at %s", (level, face, stage) => {
    expect(stages(check(dc(), face, { level }))).toEqual([stage]);
  });

  test("a pass costs nothing, and the spell is forgotten once it has taken effect", () => {
    const game = check(dc(), 9);
    expect(game.card).toBe("fireball passes its check|Spell check 15 against DC 15 at level 3; d20 rolled 9, +6");
    game.tell(castDone, { id: held(game)[0].id });
    expect([held(game), locks(game), spellExhaustion(game)]).toEqual([[], [], 0]);
  });

  test.each([{ level: 0 }, { ritual: true }])("%o needs no check", (rest) => {
    expect(stages(cast(dc(), rest))).toEqual(["ready"]);
  });

  test("the roll has what spell attacks have", () => {
    const game = dc({ exhaustionPenalty: 2, vitals: { exhaustion: 1 } }, {}, { conditions: "on" });
    game.readings.fighter.magic = { attackBonus: "1d4", lucky: true };
    expect(formula(cast(game.act("addCondition", { condition: "owFear" }).answer("flee")))).toBe(
      "2d20r1=1kl + 4 + 1d4",
    );
  });

  test("a failure locks the spell until a long rest, and gives one Spell Exhaustion", () => {
    const game = reply(check(dc(), 8), "letSpellFail");
    expect([held(game), spellExhaustion(game), game.hp]).toEqual([[], 1, 40]);
    expect(whyNot(game.rest("short"), "fireball")).toBe(
      "fighter cannot cast fireball: it is locked until a long rest.",
    );
    expect([whyNot(game, "shield"), whyNot(game.rest(), "fireball")]).toEqual([undefined, undefined]);
  });

  test("in automatic mode it is rolled at once", () => {
    expect(stages(cast(dc({}, {}, { mode: "auto" }).roll(15)))).toEqual(["ready"]);
  });
});

describe("what a check takes", () => {
  const carrying = (magic, me, more) => Object.assign(dc(me, {}, more), { readings: { fighter: { magic } } });
  const full = { hands: ["Shield", "Mace"] };

  test("a free hand", () => {
    expect(whyNot(carrying(full), "bless")).toBe(
      "fighter needs a free hand to cast bless, and has Shield, Mace equipped.",
    );
    expect([
      whyNot(carrying(full), "command", { components: ["verbal"] }),
      whyNot(carrying(full), "light", { level: 0 }),
      whyNot(carrying(full, { feats: ["war-caster"] }), "bless"),
      whyNot(carrying(full, { npc: true }), "bless"),
      whyNot(carrying(full, {}, { castingHands: false }), "bless"),
    ]).toEqual(Array(5).fill(undefined));
  });

  test("the materials or a focus", () => {
    const none = { focus: false };
    expect(whyNot(carrying(none), "bless")).toMatch("needs a focus, a component pouch or a supply");
    expect([
      whyNot(carrying(none), "bless", { supply: 1 }),
      whyNot(carrying(none), "shield", { components: ["somatic"] }),
      whyNot(carrying({ ...none, inventory: [{ identifier: "component-pouch", quantity: 1 }] }), "bless"),
      whyNot(carrying(none, {}, { castingFocus: false }), "bless"),
      whyNot(carrying(none, {}, { "spell-checks": "flat" }), "bless"),
    ]).toEqual(Array(5).fill(undefined));
  });
});

describe("blood magic", () => {
  test("costs the level times the shortfall, past temporary hit points, and the spell stays locked", () => {
    const game = reply(check(dc({ vitals: { tempHp: 9 } }), 5), "payBlood");
    expect(game.card).toMatch("Pays 12 hit points, and fireball works|Blood magic: level 3 × 4 short");
    expect([game.hp, game.me.vitals.tempHp, stages(game), locks(game)]).toEqual([28, 9, ["ready"], ["fireball"]]);
    game.undo();
    expect([game.hp, held(game), locks(game), spellExhaustion(game)]).toEqual([40, [], [], 0]);
  });

  test("a natural 1 that reaches the DC costs one point's worth, and still has its mishap", () => {
    const game = check(dc({ proficiency: 12 }).roll(19, 2), 1);
    expect([reply(game, "payBlood").hp, spellExhaustion(game), stages(game)]).toEqual([35, 2, ["ready"]]);
  });

  test("takes the last hit point, but none that is not there", () => {
    expect(reply(check(dc({ vitals: { hp: 12 } }), 5), "payBlood").hp).toBe(0);
    const poor = check(dc({ vitals: { hp: 11 } }), 5);
    expect([poor.prompts, held(poor)]).toEqual([[], []]);
    expect(poor.card).toMatch("Blood magic would cost 12 hit points, with 11 left");
    const hurt = reply(check(dc(), 5).hit(30), "payBlood");
    expect([hurt.hp, held(hurt)]).toEqual([10, []]);
  });

  test("never raises the dead", () => {
    const game = check(dc(), 5, { spell: "revivify" });
    expect([game.prompts, held(game)]).toEqual([[], []]);
    expect(game.card).toMatch("Blood magic cannot raise the dead");
  });

  test.each([
    ["rest", (game) => game.rest("short"), 0],
    ["turn", (game) => game.next(), 0],
    ["spell", (game) => cast(game, { level: 0 }), 1],
  ])("the offer lapses at the next %s", (_, then, left) => {
    const game = then(check(dc().fight(), 5));
    expect([game.prompts, held(game).length]).toEqual([[], left]);
  });
});

describe("mishaps", () => {
  test.each([
    [1, 4, "6d6"],
    [3, 4, "6d6"],
    [4, 3, "6d6"],
    [7, 3, "6d6"],
    [8, 2, "3d6"],
    [15, 2, "3d6"],
    [16, 1, "3d4"],
    [19, 1, "3d4"],
    [20, 0, undefined],
  ])("a %i gives %i Spell Exhaustion and %s at level 3", (row, levels, dice) => {
    const game = check(faceOff(dc()).roll(row, 10), 1);
    expect([spellExhaustion(game), game.rolls[1]?.formula, game.hp]).toEqual([1 + levels, dice, dice ? 30 : 40]);
    expect(game.healer.vitals.hp).toBe(row <= 3 ? 30 : 40);
  });

  test("the worst casts the spell on all within 30 ft, and Undo reaches them", () => {
    const game = check(faceOff(dc({}, { npc: true })).roll(2, 10), 1);
    expect(held(game)[1]).toMatchObject({ stage: "ready", turned: "wild", targets: ["fighter", "healer"] });
    expect(cards(game, "healer", true)).toBe("Is hurt by the mishap");
    expect([game.undo().healer.vitals.hp, game.hp, held(game)]).toEqual([40, 40, []]);
    expect(check(faceOff(dc(), 35).roll(2, 10), 1).healer.vitals.hp).toBe(40);
  });
});

describe("a natural 20", () => {
  test.each([
    ["dc", ["doubleDice", "doubleTargets", "doubleDuration"]],
    ["flat", ["doubleDamage", "doubleDuration", "saveDisadvantage"]],
  ])("under %s offers %o", (kind, choices) => {
    for (const boon of choices) {
      const game = check(casters({ "spell-checks": kind }, { proficiency: -9 }), 20);
      expect(game.status.prompts[0].choices).toEqual(choices);
      expect(held(reply(game, boon))).toMatchObject([{ stage: "ready", boon }]);
    }
  });

  test("the only boon that fits is taken, and with none the spell just works", () => {
    expect(held(check(dc(), 20, { traits: ["duration"] }))).toMatchObject([{ stage: "ready", boon: "doubleDuration" }]);
    expect(held(check(dc(), 20, { traits: [] }))).toMatchObject([{ stage: "ready", boon: "" }]);
  });

  test("unlocks one spell", () => {
    const game = dc();
    for (const name of ["web", "sleep"]) reply(check(game, 2, { spell: name }), "letSpellFail");
    expectRefused(game, () => game.act("chooseUnlock"), /Unlock a Spell/);
    reply(check(game, 20), "unlockOne").act("chooseUnlock", { lockedSpell: "Web" });
    expect(locks(game)).toEqual(["sleep"]);
    expectRefused(game, () => game.act("chooseUnlock"), /Unlock a Spell/);
    expect(locks(reply(check(game, 20), "unlockOne"))).toEqual([]);
  });
});

describe("Spell Exhaustion", () => {
  test.each([
    [1, undefined],
    [2, -1],
    [5, -2],
    [10, -5],
  ])("%i levels take as much off d20 tests but spell checks, and give %s AC", (levels, ac) => {
    const game = exhaust(dc(), levels);
    const of = (kind) => game.modifiers.filter((each) => each.kind === kind);
    expect(of("bonus").map(({ on, value }) => [on, value])).toEqual(
      ["attack", "check", "save"].map((on) => [on, -levels]),
    );
    expect(of("ac")[0]?.value).toBe(ac);
    expect(check(game, 9).card).toMatch("Spell check 15 ");
  });

  test("above 10 the GM is asked about a character, and an NPC dies", () => {
    expect(check(exhaust(dc(), 9), 8).prompts).toEqual(["blood-magic"]);
    const game = check(exhaust(dc(), 10), 8);
    expect([game.prompts[0], game.isDead]).toEqual(["death", false]);
    expect(cast(exhaust(dc({ npc: true }), 10).roll(2)).isDead).toBe(true);
  });

  test.each([
    [14, {}, 5],
    [6, {}, 7],
    [14, { prolonged: true }, 0],
  ])("with Constitution %i, a long rest %o leaves %i of 8", (con, how, left) => {
    expect(spellExhaustion(exhaust(dc({ scores: { con } }), 8).sleep(how))).toBe(left);
  });
});

describe("resurrection", () => {
  const gems = (...stacks) => {
    const inventory = stacks.map(([gold, quantity]) => ({
      id: `d${gold}`,
      identifier: "diamond",
      price: gold * 100,
      quantity,
    }));
    return Object.assign(dc(), { readings: { fighter: { magic: { inventory } } } });
  };

  test.each([
    ["revivify", "diamonds worth 300 gp"],
    ["raise-dead", "diamonds worth 500 gp"],
    ["reincarnate", "rare oils worth 1000 gp"],
    ["resurrection", "diamonds worth 1000 gp"],
    ["true-resurrection", "diamonds worth 25000 gp"],
  ])("%s needs %s, whatever the focus", (name, words) => {
    expect(whyNot(gems([100, 2]), name)).toMatch(words);
    expect(whyNot(gems(), name, { supply: 1 })).toBeUndefined();
  });

  test("uses up as little as will do", () => {
    const used = (game, rest) => materialsUsed(viewOf(game), spell("revivify", rest));
    expect(used(gems([1000, 1], [100, 4]))).toEqual([{ id: "d100", quantity: 1 }]);
    expect(used(gems([200, 1], [50, 2]))).toMatchObject([{ quantity: 0 }, { quantity: 0 }]);
    expect(used(gems([500, 1]), { supply: 2 })).toEqual([{ id: "revivify", supply: 1 }]);
  });

  test("returns the target at 1 hit point, and its healing adds nothing", () => {
    const body = { statuses: ["dead"], vitals: { hp: 0, deathFailures: 3 } };
    const game = check(dc({}, body), 15, { spell: "revivify", targets: ["healer"] });
    expect(game.healer).toMatchObject({ statuses: [], vitals: { hp: 1, deathFailures: 0 } });
    expect(dc({ vitals: { hp: 1 } }).heal(99, 7, "resurrection").hp).toBe(1);
    expect(flat({ vitals: { hp: 1 } }).heal(99, 7, "resurrection").hp).toBe(40);
  });
});

describe("against 10", () => {
  test("10 works and 9 only loses the spell, whatever its level", () => {
    expect(formula(cast(flat(), { ritual: true }))).toBe("1d20 + 4");
    expect(stages(check(flat(), 6, { level: 9 }))).toEqual(["ready"]);
    const game = check(flat(), 5);
    expect([held(game), locks(game), spellExhaustion(game), game.prompts]).toEqual([[], [], 0, []]);
  });

  test("a natural 1 is the GM's to narrate, or to roll a mishap for", () => {
    const narrated = check(flat(), 1);
    expect(narrated.journal.prompts).toMatchObject([{ kind: "mishap-offer", gm: true }]);
    expect([held(reply(narrated, "narrateFailure")), narrated.hp]).toEqual([[], 40]);
    const rolled = reply(check(flat(), 1).roll(9, 7), "rollMishap");
    expect([held(rolled), rolled.hp, spellExhaustion(rolled)]).toEqual([[], 33, 2]);
  });
});

describe("NPCs and the GM", () => {
  test("an NPC asks nothing, and players learn no numbers", () => {
    const game = dc({ npc: true }).roll({ total: 26, natural: 20 }, 7);
    cast(cast(game), { spell: "web" });
    expect([game.prompts, held(game).map(({ boon }) => boon)]).toEqual([[], ["doubleDice"]]);
    expect(cards(game, "fighter", true)).toBe("A spell fails");
    expect(cast(dc({ npc: true, important: true }).roll(14)).prompts).toEqual(["blood-magic"]);
  });

  test.each([
    ["releaseCast", ["ready"]],
    ["dropCast", []],
  ])("%s settles a held spell", (action, left) => {
    const game = check(dc(), 5);
    expect([stages(game.act(action, {}, held(game)[0].id)), game.prompts]).toEqual([left, []]);
  });

  test("with the rule off, a waiting spell goes on and a failed one does not", () => {
    const strand = (game) => game.set({ "spell-checks": "off" }).tell(castStranded, { id: held(game)[0].id });
    expect([stages(strand(cast(dc()))), stages(strand(check(dc(), 5)))]).toEqual([["ready"], []]);
  });
});

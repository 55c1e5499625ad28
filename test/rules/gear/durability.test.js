import { describe, expect, test } from "vitest";
import { describeModifiers } from "../../../src/rules/engine/describe.ts";
import { expectRefused, Game, gear, say } from "../support.js";

const sword = (rest) => gear("sword", "weapon", rest);
const mail = (rest) => gear("mail", "armor", { ac: 16, ...rest });
const shield = (rest) => gear("shield", "shield", { ac: 2, ...rest });
const levels = (items, settings, me) => new Game({ durability: "levels", ...settings }, { gear: items, ...me });
const notches = (...items) => new Game({ durability: "notches" }, { gear: items });

const crit = (game, rest) => game.hit(1, { critical: true, ...rest });
const damage = [{ formula: "1d8 + 3", type: "slashing" }];
const attack = (natural = 1) => ({ type: "attackRolled", gear: "sword", natural, modifier: 3, damage, turn: null });
const fumble = (game) => game.play(attack());
const inWords = (game) => describeModifiers(game.modifiers).map(say).join("; ");
const times = (count, game, step) => Array.from({ length: count }).reduce((each) => step(each), game);

describe("levels", () => {
  test("a weapon drops on each natural 1, and hurts its wielder once it was Damaged", () => {
    const game = levels([sword()]).play(attack(2));
    expect([inWords(fumble(game)), game.hp]).toEqual(["disadvantage on attacks", 40]);
    fumble(game.roll(8));
    expect([inWords(game), game.hp]).toEqual(["disadvantage on attacks; only the ability modifier as damage", 32]);
    expect([inWords(fumble(game)), game.hp, game.item("sword").broken]).toEqual(["no attacks", 29, true]);
    expect(game.me.gear[0].equipped).toBe(false);
  });

  test.each([
    [11, ["broken"]],
    [12, ["broken"]],
    [14, ["AC −2", "broken"]],
    [16, ["AC −2", "AC −5", "broken"]],
  ])("armor of AC %i goes %j", (ac, steps) => {
    const game = levels([mail({ ac })]);
    expect(steps.map(() => (crit(game).item("mail").broken ? "broken" : inWords(game)))).toEqual(steps);
    expect(game.me.gear[0]).toMatchObject({ equipped: false, ac });
  });

  test.each([
    ["str", 1, -1],
    ["dex", 1, -1],
    ["con", 1, 0],
    ["dex", 2, 0],
  ])("a %s save of natural %i leaves armor at %i", (ability, natural, level) => {
    expect(levels([mail()]).play({ type: "saveRolled", ability, natural }).item("mail").level).toBe(level);
  });

  test("one critical applied twice wears once, and only the armor being worn", () => {
    const game = levels([mail({ id: "spare", equipped: false }), shield(), mail()]);
    crit(crit(game.hit(5), { attack: "a" }), { attack: "a" });
    expect(["spare", "shield", "mail"].map((id) => game.item(id).level)).toEqual([0, 0, -1]);
  });

  test.each([
    [sword(), ["+2 to attacks, damage", "", "", ""]],
    [mail(), ["AC +2", "AC +1", "", ""]],
  ])("a rare material wears away a level at a time", (item, steps) => {
    const game = levels([item]).act("setQuality", { quality: 3, materialBonus: 2 }, item.id);
    expect(steps.map((_, i) => inWords(i ? game.act("wear", {}, item.id) : game))).toEqual(steps);
    expect(game.item(item.id).level).toBe(0);
  });

  test.each([
    ["ordinary", {}, {}, {}, -1],
    ["with a spare level", {}, { spareLevel: true }, {}, 0],
    ["magical", { magical: true }, {}, {}, -1],
    ["magical and spared", { magical: true }, { magicWears: false }, {}, 0],
    ["natural", { natural: true }, {}, {}, 0],
    ["an NPC's", {}, {}, { npc: true }, 0],
    ["an NPC's, by option", {}, { npcGearWears: true }, { npc: true }, -1],
    ["a key NPC's", {}, {}, { npc: true, important: true }, -1],
  ])("gear that is %s", (_, item, settings, me, level) => {
    const game = crit(fumble(levels([sword(item), mail(item)], settings, me)));
    expect([game.item("sword").level, game.item("mail").level]).toEqual([level, level]);
  });
});

describe("stacks", () => {
  test("wear splits one piece off, and Undo puts it back", () => {
    const game = fumble(levels([sword({ quantity: 5 })]));
    expect(game.me.gear.map(({ id, quantity }) => [quantity, game.item(id).level])).toEqual([
      [4, 0],
      [1, -1],
    ]);
    expect(game.undo().me.gear).toMatchObject([{ id: "sword", quantity: 5 }]);
  });

  test("two pieces split off in one sitting are undone one at a time", () => {
    const game = levels([sword({ quantity: 5 })]).play([attack(), attack()]);
    expect(game.undo().me.gear.map(({ quantity }) => quantity)).toEqual([4, 1]);
  });

  test("of a stack of armor, the worn piece is the one being worn", () => {
    expect(inWords(crit(crit(levels([mail({ quantity: 3 })]))))).toBe("AC −5");
  });
});

describe("notches", () => {
  test("one critical in four falls on the shield", () => {
    const struck = (die) => crit(notches(mail(), shield()).roll(die)).item("shield").notches;
    expect([1, 2, 3, 4].map(struck)).toEqual([0, 0, 0, 1]);
  });

  test.each([
    [shield, 2],
    [mail, 3],
  ])("each costs 1 AC until the item is destroyed, beyond repair", (make, limit) => {
    const { id } = make();
    const game = times(limit - 1, notches(make()), crit);
    expect(inWords(game)).toBe(`AC −${limit - 1}`);
    expect([crit(game).item(id).broken, game.me.gear[0].equipped]).toEqual([true, false]);
    expectRefused(game, () => game.act("smithRepair", {}, id), /nothing for it to do/);
    const magical = times(6, notches(make({ magical: true })), crit);
    expect([inWords(magical), magical.item(id).broken]).toEqual([`AC −${limit}`, false]);
  });

  test("natural 1s wear nothing", () => {
    const game = fumble(notches(sword(), mail())).play({ type: "saveRolled", ability: "dex", natural: 1 });
    expect(game.journal.records).toEqual([]);
  });

  test("Mending repairs exactly one notch", () => {
    const game = crit(notches(mail()));
    expectRefused(game, () => game.act("mending", {}, "mail"), /does not know/);
    game.healer.spells = ["mending"];
    expect(game.act("mending", {}, "mail").modifiers).toEqual([]);
    expectRefused(times(2, game, crit), () => game.act("mending", {}, "mail"), /nothing for it to do/);
  });
});

describe("repair", () => {
  test("a smith mends one level for 10%, never above the item's best", () => {
    const game = times(2, levels([mail({ price: 7500 })]), crit).act("smithRepair", {}, "mail");
    expect([game.item("mail").level, game.me.vitals.copper]).toEqual([-1, 99_250]);
    expectRefused(game.act("repair", {}, "mail"), () => game.act("smithRepair", {}, "mail"), /nothing for it to do/);
  });

  test("nobody repairs what they cannot pay for", () => {
    const game = crit(levels([mail()], {}, { vitals: { copper: 49 } }));
    for (const action of ["smithRepair", "selfRepair"])
      expectRefused(game, () => game.act(action, {}, "mail"), /costs/);
  });

  test("its owner pays 5% once, and needs 2 successes at DC 12, one check a rest", () => {
    const game = crit(levels([mail()]));
    const work = (total) => game.rest("short").roll(total).act("selfRepair", {}, "mail").item("mail").level;
    expect([work(12), work(11)]).toEqual([-1, -1]);
    expectRefused(game, () => game.act("selfRepair", {}, "mail"), /needs a rest/);
    expect([work(12), game.me.vitals.copper]).toEqual([0, 99_950]);
  });

  test.each([11, 14, 16])("broken armor of AC %i takes one more step than an item at -2", (ac) => {
    const repair = (game) => game.act("repair", {}, "mail");
    const game = times(2, times(3, levels([mail({ ac })]), crit), repair);
    expect([game.item("mail").level, repair(game).item("mail")]).toEqual([-1, { level: 0, notches: 0, broken: false }]);
  });
});

import { describe, expect, test } from "vitest";
import { CRAFT_USE } from "../../../src/rules/gear/crafting/state.ts";
import { crafting } from "../../../src/rules/gear/crafting/crafting.ts";
import { Decision } from "../../../src/rules/engine/decision.ts";
import { ware } from "../readings/crafts.js";
import { expectRefused, Game, gear, say, sayAll } from "../support.js";

const PURSE = 100_000;
const slots = (level, value = 3) => [{ id: `spell${level}`, level, value, max: 3 }];

class Shop extends Game {
  constructor(settings, me, healer) {
    super({ crafting: "on", ...settings }, me, healer);
  }
  get project() {
    return this.me.state.crafting.projects.at(-1);
  }
  get spent() {
    return PURSE - this.me.vitals.copper;
  }
  get view() {
    return this.subject.view(crafting);
  }
  numbers(item = this.me.gear.at(-1)) {
    const { price, dc } = crafting.queries.gearNumbers(this.view, item);
    return { price, dc };
  }
  start(item, inputs) {
    return this.act("startProject", { craftItem: `Item.${item}`, ...inputs });
  }
  on(action, inputs, target = this.project?.id ?? this.me.gear.at(-1).id) {
    return this.act(action, inputs, target);
  }
  /** One check after each rest. A list is all the rolls of one check. */
  work(...checks) {
    for (const rolls of checks)
      this.rest("short")
        .roll(...[rolls].flat())
        .on("workOnProject");
    return this;
  }
  /** The helper's answer to a request for its slots. */
  lend(choice) {
    return this.play({ type: "answer", prompt: this.journals.healer.prompts[0].id, choice }, "healer");
  }
  attack(natural) {
    return this.play({ type: "attackRolled", gear: "sword", natural, modifier: 3, damage: [], turn: null });
  }
}

const graded = (item, inputs, settings) => new Shop(settings, { gear: [item] }).on("setWorkmanship", inputs);
const sword = (rest) => gear("sword", "weapon", rest);
const mail = () => gear("mail", "armor", { ac: 16 });
const [SHODDY, MASTERWORK] = [{ craftDefects: 2 }, { craftMasterwork: true }];

describe("a project's plan", () => {
  // prettier-ignore
  test.each([
    ["hunting-trap", {}, 10, 2, 1, 200, "common", "basic improvised"],
    ["hunting-trap", { craftScrap: true }, 12, 2, 1, 50, "common", "basic improvised"],
    ["hunting-trap", { craftTier: 2 }, 13, 3, 1, 200, "common", "basic"],
    ["hunting-trap", { craftGroup: "Complex Trap" }, 14, 5, 1, 200, "uncommon", "advanced"],
    ["potion-of-healing", {}, 12, 3, 4, 8000, "common", "advanced workstation"],
    ["potion-uncommon", {}, 17, 5, 4, 16_000, "uncommon", "advanced workstation magical"],
    ["potion-rare", {}, 22, 7, 4, 16_000, "rare", "advanced workstation magical"],
    ["potion-veryRare", {}, 25, 7, 4, 16_000, "veryRare", "advanced workstation magical"],
    ["venom", {}, 12, 3, 4, 32_000, "common", "advanced risky"],
    ["venom", { craftTier: 2 }, 17, 4, 4, 32_000, "uncommon", "advanced risky"],
    ["venom", { craftTier: 3 }, 22, 5, 4, 32_000, "rare", "advanced risky"],
    ["venom", { craftTier: 4 }, 25, 5, 4, 32_000, "rare", "advanced risky"],
    ["rope", {}, 12, 3, 1, 40, "common", "advanced workstation"],
    ["rope", { craftGroup: "specialTool", craftTier: 2 }, 17, 4, 1, 40, "uncommon", "advanced workstation"],
    ["bullets", {}, 12, 2, 20, 40, "common", "advanced"],
    ["arrows", { craftTier: 2, craftScrap: true }, 17, 3, 20, 10, "common", "advanced improvised"],
    ["longsword", {}, 14, 3, 1, 600, "common", "demanding workstation"],
    ["longsword-1", {}, 19, 5, 1, 16_000, "rare", "advanced magical workstation"],
  ])("%s %j: DC %i, %i successes", (item, inputs, dc, needed, pieces, paid, rarity, traits) => {
    const game = new Shop().start(item, inputs);
    expect(game.project).toMatchObject({ dc, needed, pieces, paid, rarity, traits: traits.split(" ") });
    expect(game.spent).toBe(paid);
  });

  test.each([
    [{}, 5, "wis", ["advanced"]],
    [{ artScale: "advancedArt", artSculpture: true, artNiche: true }, 9, "cha", ["advanced", "workstation"]],
  ])("art %j", (inputs, needed, ability, traits) => {
    const game = new Shop().act("startArtwork", { artName: "<b>Dawn</b>", artPrice: "1,200 gp", ...inputs });
    expect(game.project).toMatchObject({ name: "<b>Dawn</b>", price: 120_000, paid: 12_000, needed, traits });
    game.work(...Array(needed).fill(12));
    expect([game.rolls[0].ability, game.me.gear[0].madeFrom, game.me.gear[0].price]).toEqual([ability, "", 120_000]);
  });

  test("the card shows the sum, and the GM's numbers count", () => {
    const game = new Shop({ craftTier1: 10, craftDemanding: 5 }).start("longsword");
    expect(game.card).toMatch(/3 successes at DC 15\|10 at tier 1, \+5 Demanding.*Parts cost 6 gp/);
  });

  test.each([
    ["startProject", {}, /Choose the item/],
    ["startProject", { craftItem: "Item.nothing" }, /no longer exists/],
    ["startProject", { craftItem: "Item.longsword-1" }, /That costs 160 gp, and fighter has 10 gp/],
    ["startProject", { craftItem: "Item.longsword", craftScrap: true }, /not Improvised/],
    ["startProject", { craftItem: "Item.longsword", craftTier: 5 }, /Tier cannot be "5"/],
    ["startProject", { craftItem: "Item.longsword", craftGroup: "simpleTrap" }, /"Simple trap" is not the kind/],
    ["startProject", { craftItem: "Item.rope", craftGroup: "woodenAmmunition" }, /is not the kind of work/],
    ["startProject", { craftItem: "Item.potion-rare", craftTier: 1 }, /tier 3 or higher/],
    ["startArtwork", { artName: "Dawn", artPrice: -5 }, /a sum from 0/],
    ["startArtwork", { artPrice: 5 }, /needs a title/],
  ])("%s %j is refused", (action, inputs, words) => {
    const game = new Shop({}, { vitals: { copper: 1000 } });
    expectRefused(game, () => game.act(action, inputs), words);
  });
});

describe("checks", () => {
  test.each([
    [14, [1, 0, 0]],
    [23, [1, 0, 0]],
    [24, [1, 1, 0]],
    [{ total: 19, natural: 20 }, [1, 1, 0]],
    [13, [0, 0, 0]],
    [10, [0, 0, 0]],
    [9, [0, 0, 1]],
  ])("%j against DC 14", (rolled, expected) => {
    const { successes, masterworks, defects } = new Shop().start("longsword").work(rolled).project;
    expect([successes, masterworks, defects]).toEqual(expected);
  });

  test("there is one for each rest, which its card offers, or which is rolled at once", () => {
    const game = new Shop().start("longsword").work(14);
    expectRefused(game, () => game.on("workOnProject"), /nothing for it to do/);
    expect(game.rest("short").card).toMatch(/leaves time for a check on longsword/);
    expect(game.set({ mode: "auto" }).roll(14).rest().project.successes).toBe(2);
  });

  test.each([
    [{}, {}],
    [{ tool: true }, { tool: "smith" }],
    [{ craft: true }, { tool: "craft", bonus: 2 }],
    [
      { tool: true, craft: true },
      { tool: "smith", advantage: true },
    ],
  ])("proficiency by %j", ({ tool, craft }, expected) => {
    const game = new Shop({ lores: "on" }, { proficiencies: tool ? ["smith"] : [] });
    game.act("grantLore", { lore: craft ? "craft-weaponsmithing" : "craft-armorsmithing" });
    expect(game.start("longsword").work(14).rolls).toEqual([{ type: "check", ability: "int", dc: 14, ...expected }]);
  });

  test("only a proficient helper gives advantage", () => {
    const game = new Shop().start("longsword").on("arrangeProject", { craftHelper: "healer" }).work(10);
    game.healer.proficiencies = ["smith"];
    expect(game.work(10).rolls.map(({ advantage }) => advantage)).toEqual([undefined, true]);
  });

  test("a workstation must be there, with its assistants, who together are one Help", () => {
    const game = new Shop().start("longsword").on("arrangeProject", { craftWorkstation: false });
    expectRefused(game, () => game.on("workOnProject"), /needs a workstation/);
    game.on("editProject", { craftCrew: 3 });
    game.on("arrangeProject", { craftWorkstation: true, craftAssistants: 3, craftSkilled: 1 });
    expectRefused(game, () => game.on("workOnProject"), /assistants: 3, with 2 proficient/);
    expect(game.on("arrangeProject", { craftSkilled: 2 }).work(14).rolls[0].advantage).toBe(true);
  });

  test("dnd5e's basic poison is a poison and its pits are traps, whatever their types say", () => {
    const started = (identifier, rest) => {
      const game = new Shop();
      game.readings.fighter.catalog = { has: () => true, get: () => ware(identifier, rest) };
      return game.start(identifier).project;
    };
    expect(started("poison-basic", { subtype: "potion" }).traits).toContain("risky");
    expect(started("hidden-pit")).toMatchObject({ craft: "trapmaking", needed: 2 });
  });

  test.each([
    [10, 12],
    [11, 6],
  ])("a defect in a poison exposes the crafter, who saves with %i", (total, lost) => {
    expect(new Shop().start("venom").work([7, total, 12]).hp).toBe(40 - lost);
  });

  test.each([
    ["uncommon", 2],
    ["rare", 4],
    ["veryRare", 6],
    ["legendary", 8],
  ])("a potion that is %s spends a slot of level %i, and needs Arcana", (rarity, level) => {
    const game = new Shop({}, { slots: slots(level - 1) }).start(`potion-${rarity}`);
    expectRefused(game, () => game.on("workOnProject"), new RegExp(`slot of level ${level} `));
    game.me.slots = slots(level);
    const { dc } = game.project;
    expect(game.work([dc, dc - 1], [dc, dc]).project.log.map(({ result }) => result)).toEqual(["fizzle", "success"]);
    expect([game.project.successes, game.me.slots[0].value]).toEqual([1, 1]);
  });

  test("a helper lends the slot and the Arcana, and Undo gives the slot back", () => {
    const game = new Shop({}, {}, { slots: slots(2), proficiencies: ["arc"] }).start("potion-uncommon");
    game.on("arrangeProject", { craftHelper: "healer" }).lend("lendSlots").work([17, 17]);
    expect([game.rolls[1].by, game.healer.slots[0].value]).toEqual(["healer", 2]);
    expect(game.undo().healer.slots[0].value).toBe(3);
  });

  test("a helper's slot is spent only while the helper agrees, at a rest or in downtime", () => {
    const game = new Shop({}, {}, { slots: slots(2) }).start("potion-uncommon");
    const ask = () => game.on("arrangeProject", { craftHelper: "healer" });
    const expectStalled = () => {
      expectRefused(game, () => game.on("workOnProject"), /helper has not agreed/);
      expect([game.passDays(2).project.log, game.healer.slots[0].value]).toEqual([[], 3]);
    };
    ask();
    expect(say(game.journals.healer.prompts[0].text)).toMatch("fighter asks for a spell slot of level 2 or higher");
    expectStalled();
    game.lend("keepSlots");
    expectStalled();
    ask().lend("lendSlots").play({ type: "action", action: "stopLending", target: game.project.id }, "healer");
    expectStalled();
  });

  test("an agreement does not cover a higher slot than was asked for", () => {
    const game = new Shop({}, {}, { slots: slots(4) }).start("potion-uncommon");
    game.on("arrangeProject", { craftHelper: "healer" }).lend("lendSlots").on("editProject", { craftSlot: 4 });
    expectRefused(game, () => game.on("workOnProject"), /helper has not agreed/);
  });
});

describe("the finished item", () => {
  test("a pack has its contents, each in its own container, and Undo takes them all", () => {
    const game = new Shop().start("pack").work(12, 12, 12);
    const holder = ({ container }) => game.me.gear.find(({ id }) => id === container)?.name;
    expect(game.me.gear.map((item) => [item.name, item.quantity, holder(item)])).toEqual([
      ["pack", 1, undefined],
      ["waterskin", 1, "pack"],
      ["water", 4, "waterskin"],
      ["torch", 10, "pack"],
    ]);
    expect(game.undo().me.gear).toEqual([]);
  });

  test("a container is not offered to be taken apart, since it could not be used up", () => {
    const game = Object.assign(new Shop(), { carried: [ware("pack", { type: "container" })] });
    expectRefused(game, () => game.act("reverseEngineer"), /Reverse Engineer/);
  });

  test.each([
    [[14, 14, 14], 1500, 0, {}],
    [[9, 14, 14, 14], 1200, 0, {}],
    [[9, 9, 14, 14, 14], 750, -2, { "Workmanship of longsword": "−1 to attacks, damage" }],
    [[24, 24, 14], 3000, 1, { "Workmanship of longsword": "+1 to attacks, damage" }],
    [[24, 24, 9, 14], 1200, 0, {}],
  ])("after %j is worth %i", (checks, price, dc, penalties) => {
    const game = new Shop().start("longsword").work(...checks);
    expect(game.me.gear).toMatchObject([{ madeFrom: "Item.longsword", price: 1500, quantity: 1, magical: false }]);
    expect([game.numbers(), game.penalties, game.project]).toEqual([{ price, dc }, penalties, undefined]);
  });

  test("Undo takes it away, and brings the project back", () => {
    const game = new Shop().start("arrows").work(12, 12);
    expect(game.me.gear[0].quantity).toBe(20);
    expect([game.undo().me.gear, game.project.successes]).toEqual([[], 1]);
  });

  test("work goes on for a masterwork, until it is one or is called done", () => {
    const game = new Shop().start("longsword", { craftPerfect: true }).work(14, 14, 24, 14);
    expect(game.project.successes).toBe(4);
    expect(game.work(24).numbers().price).toBe(3000);
    expect(game.start("longsword", { craftPerfect: true }).work(14, 14, 14).on("finishProject").numbers().price).toBe(
      1500,
    );
  });

  test("an upgrade replaces the item that it is made from", () => {
    const game = new Shop({}, { gear: [sword()], slots: slots(2) }).start("longsword-1", { craftBase: "sword" });
    game.on("editProject", { craftNeeded: 1 }).work([19, 19]);
    expect(game.me.gear).toMatchObject([{ quantity: 0, equipped: false }, { name: "longsword-1" }]);
  });

  test("a third defect halts the work; removing one costs 10%, and a failure makes it permanent", () => {
    const game = new Shop().start("longsword").work(1, 1, 1).rest();
    expectRefused(game, () => game.on("workOnProject"), /three defects/);
    for (const total of [14, 13, 13]) game.rest().roll(total).on("removeDefect");
    expect([game.project.defects, game.project.permanent, game.spent]).toEqual([2, 2, 600 + 3 * 150]);
    expectRefused(game.rest(), () => game.on("removeDefect"), /nothing for it to do/);
  });

  test("invested gold is added after defects, and five times the base price is prestige", () => {
    const game = new Shop().start("longsword").on("investGold", { craftGold: 63 }).work(9, 14, 14, 14);
    expect([game.numbers().price, game.spent]).toEqual([7500, 6900]);
    expect(game.card).toMatch(/prestige item/);
    expectRefused(game, () => game.on("investGold", { craftGold: 5000 }), /That costs 5000 gp/);
  });

  test("a deleted item stops the project, and its cost comes back", () => {
    const game = new Shop().start("longsword").work(14).rest();
    game.deleted = ["Item.longsword"];
    expectRefused(game, () => game.on("workOnProject"), /no longer exists/);
    expect(game.passDays(3).card).toMatch(/no longer exists/);
    expect(game.on("abandonProject").spent).toBe(0);
    expect(game.start("rope").work(12).on("abandonProject").spent).toBe(40);
  });
});

describe("workmanship in play", () => {
  test.each([
    ["armor", 16, SHODDY, -1],
    ["armor", 16, MASTERWORK, 1],
    ["armor", 16, { craftDefects: 3 }, -6],
    ["shield", 2, SHODDY, -1],
    ["shield", 2, MASTERWORK, 1],
  ])("%s of AC %i, %j", (kind, ac, inputs, value) => {
    expect(graded(gear("it", kind, { ac }), inputs).modifiers).toEqual([{ kind: "ac", value }]);
  });

  test("three defects leave no price, and no attack", () => {
    const game = graded(sword(), { craftDefects: 3 });
    expect([game.numbers().price, game.modifiers[0].kind]).toEqual([0, "failure"]);
  });

  test.each([
    [5, 0, false],
    [4, -1, false],
    [2, -1, false],
    [1, -1, true],
  ])("a shoddy weapon on a natural %i", (natural, level, broken) => {
    const game = graded(sword(), SHODDY, { durability: "levels" }).attack(natural);
    expect([game.item("sword").level, game.me.gear[0].state.crafting.broken]).toEqual([level, broken]);
  });

  test.each([
    [15, 0, false],
    [16, -1, false],
    [20, 0, true],
  ])("shoddy armor hit on a natural %i, applied twice", (natural, level, broken) => {
    const game = graded(mail(), SHODDY, { durability: "levels" });
    game.hit(1, { natural, attack: "one" }).hit(1, { natural, attack: "one" });
    expect([game.item("mail").level, game.me.gear[0].state.crafting.broken]).toEqual([level, broken]);
  });

  test("without durability a malfunction is only told, and one piece of a stack breaks", () => {
    expect(graded(sword(), SHODDY).attack(3).card).toMatch(/^sword malfunctions\|[^|]+$/);
    const game = graded(sword({ quantity: 3 }), SHODDY, { durability: "levels" }).attack(1);
    expect(game.me.gear.map(({ quantity, state }) => [quantity, state.crafting.broken])).toEqual([
      [2, false],
      [1, true],
    ]);
    expect(game.undo().me.gear.map(({ quantity }) => quantity)).toEqual([3]);
  });

  test.each([
    [5, /is Shoddy/],
    [4, /malfunctions/],
    [1, /breaks/],
  ])("any other shoddy item, on %i", (die, words) => {
    const game = graded(gear("trap", "other"), SHODDY).roll(die);
    expect(game.tell(CRAFT_USE, { gear: "trap", name: "trap" }).card).toMatch(words);
  });

  test.each([
    [10, -1],
    [11, 0],
  ])("a masterwork rolls %i against wear", (die, level) => {
    expect(graded(sword(), MASTERWORK, { durability: "levels" }).roll(die).attack(1).item("sword").level).toBe(level);
  });

  test("a repair project mends what broke, and then wear", () => {
    const game = graded(sword(), SHODDY, { durability: "levels" }).attack(1).act("startRepair");
    expect(game.project).toMatchObject({ dc: 12, needed: 2, paid: 50 });
    expect([game.work(12, 12).me.gear[0].state.crafting.broken, game.item("sword").level]).toEqual([false, -1]);
    expect(game.act("startRepair").work(12, 12).item("sword").level).toBe(0);
  });

  test("a proficient owner sees quality, and hidden defects only by a check", () => {
    const game = graded(sword(), { craftDefects: 1, craftHidden: true });
    const panel = () => crafting.display.gearPanel(game.view, game.me.gear[0]);
    expect(panel().gmOnly).toBe(true);
    game.me.proficiencies = ["smith"];
    expect([panel().gmOnly, say(panel().rows[0].value), game.numbers().price]).toEqual([false, "Sound", 1000]);
    expect(game.roll(14).on("inspectItem").card).toMatch(/no hidden defect/);
    expectRefused(game, () => game.on("inspectItem"), /nothing for it to do/);
    game.undo().roll(15).on("inspectItem");
    expect(sayAll(panel().rows)).toEqual(["Flawed", "Base price 10 gp, worth 8 gp", "1 defect"]);
  });

  test.each([
    [false, -1],
    [true, -3],
  ])("durability answers a sundering blow (destroys: %s)", (destroys, level) => {
    const game = new Game({ durability: "levels" }, { gear: [sword()], npc: true });
    const decision = new Decision(game.me, game.journal, game.world, () => true);
    expect(decision.emit("sunder", { gear: "sword", destroys, cause: { key: "card.byGm" } })).toBe(false);
    expect([game.item("sword").level, decision.notes.length]).toEqual([level, 1]);
  });
});

describe("reverse engineering", () => {
  test("an unknown design is +2 DC, and yields parts and a design that is a step less rare", () => {
    const game = new Shop();
    game.carried = [ware("potion-uncommon", { subtype: "potion", rarity: "uncommon", price: 10_000 })];
    expect(game.act("reverseEngineer").project).toMatchObject({ dc: 19, needed: 5, paid: 0 });
    expect(game.work(19, 19, 19, 19, 19).me.edits).toEqual({ "quantity.potion-uncommon": -1 });
    expect(game.start("potion-uncommon").project).toMatchObject({ dc: 15, rarity: "common", slot: 2 });
    expect(game.spent).toBe(16_000 - 4000);
  });

  test("two more successes recover invested gold, and one's own design is known", () => {
    const game = new Shop().start("longsword").on("investGold", { craftGold: 50 }).work(14, 14, 14);
    expect(game.act("reverseEngineer", { craftRecover: true }).project).toMatchObject({ dc: 14, needed: 5 });
    expect([game.work(14, 14, 14, 14, 14).spent, game.me.gear[0].quantity]).toEqual([600, 0]);
  });
});

describe("downtime", () => {
  test("each day is a check, on one line for each project, and Undo takes all of it back", () => {
    const game = new Shop().start("rope").start("longsword").roll(14, 10, 9, 14, 24, 12, 12).passDays(7);
    expect(game.card.split("|").filter(Boolean).slice(1)).toEqual([
      "longsword: 5 days' work, 3 of 3 successes",
      "Against DC 14: masterwork success ×1, success ×2, no progress ×1, defect ×1",
      "Finishes longsword: Flawed",
      "Base price 15 gp, worth 12 gp",
      "rope: 2 days' work, 2 of 3 successes",
      "Against DC 12: success ×2",
    ]);
    game.undo();
    expect([game.me.gear, game.me.state.crafting.projects.map(({ successes }) => successes)]).toEqual([[], [0, 0]]);
  });

  test.each([
    [true, false, "Comfortable", 200],
    [true, true, "Wealthy", 400],
    [false, false, "Modest", 100],
    [false, true, "Comfortable", 200],
  ])("income in one's own shop: %s, with expertise: %s", (craftOwnShop, expert, lifestyle, cost) => {
    const game = new Shop({}, { proficiencies: ["smith"] });
    game.expertise = expert ? ["smith"] : [];
    game.act("takeJob", { craftOwnShop }).roll(16, 17, 22, { total: 20, natural: 20 }).passDays(6);
    expect([game.spent, game.rolls.length]).toEqual([-2.5 * cost, 4]);
    expect(game.card).toContain(`${lifestyle} lifestyle`);
  });

  test("single days keep to two in three", () => {
    const game = new Shop({}, { proficiencies: ["smith"] }).act("takeJob").roll(1, 1, 1);
    expect(game.passDays(1).passDays(1).passDays(1).passDays(1).rolls).toHaveLength(3);
  });
});

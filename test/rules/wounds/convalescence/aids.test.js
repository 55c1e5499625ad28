import { describe, expect, test } from "vitest";
import { DAY, expectRefused, gear, say } from "../../support.js";
import { easingOf } from "../../../../src/rules/wounds/convalescence/aids/outlook.ts";
import { aid, Patient } from "./aids-support.js";

const LEG = "Place: left leg. Movement: Crippled. Recovery: 10 days.";
const hurt = (keywords = LEG, settings, me) => new Patient(settings, me).injure(keywords);
const forbidden = (game) => game.modifiers.filter(({ kind }) => kind === "failure").map(({ on }) => on);
const withShield = { gear: [gear("shield", "shield", { ac: 2 })] };
const armorClass = (game) => game.modifiers.filter(({ kind }) => kind === "ac").map(({ value }) => value);

describe("an aid counts while it is equipped", () => {
  test.each(["on", "off"])("a crutch makes a leg one grade milder, with anatomy %s", (anatomy) => {
    const game = hurt(LEG, { anatomy });
    expect([game.speed, game.wear("crutch").speed]).toEqual([5, 10]);
    expect(game.aids).toEqual(["crutch (left leg): For Row 1"]);
    expect(easingOf(game.subject, game.injury.id).map(say)).toEqual(["With crutch", "Movement now Damaged"]);
    expect(game.change("crutch", { equipped: false }).speed).toBe(5);
    expect(game.change("crutch", { equipped: true, quantity: 0 }).speed).toBe(5);
    expect(game.change("crutch", { quantity: 1 }).set({ convalescence: "off" }).speed).toBe(5);
  });

  test("it can take Impaired to nothing", () => {
    expect(hurt("Place: foot. Movement: Impaired. Recovery: 9 days.").wear("crutch").speed).toBe(30);
  });

  test("a creature with no harm has no penalty from it, and stores nothing", () => {
    const game = new Patient({}, withShield).wear("crutch", "ear-trumpet", "wheeled-chair", "splint");
    expect([game.modifiers, game.result.mustStore]).toEqual([[], false]);
    expect(game.aids[0]).toBe("crutch: Not needed now");
  });

  test("a crutch does nothing for a hurt back", () => {
    expect(hurt("Place: chest. Movement: Crippled. Recovery: 9 days.").wear("crutch").speed).toBe(5);
  });

  test.each([
    ["peg-leg", "left-leg", 10],
    ["jointed-leg", "left-leg", 25],
    ["living-limb", "left-leg", 30],
    ["peg-leg", "right-foot", 25],
    ["jointed-leg", "right-foot", 30],
  ])("a %s on a lost %s", (id, part, speed) => {
    expect(new Patient().lose(part).wear(id).speed).toBe(speed);
  });

  test("it eases a loss with the injuries rule off", () => {
    expect(new Patient({ injuries: "off" }).lose("left-leg").wear("jointed-leg").speed).toBe(25);
  });

  test("a peg leg does nothing for a leg that is only hurt", () => {
    expect(hurt().wear("peg-leg").speed).toBe(5);
  });

  test("a fitted aid waits until the stump has healed, and leaves the leg to a crutch until then", () => {
    const game = new Patient().injure("Lose: left leg. Recovery: 14 days.").answer("losePart").wear("jointed-leg");
    expect([game.speed, game.aids]).toEqual([5, ["jointed-leg (left leg): Waits until the stump has healed"]]);
    expect(game.wear("crutch").speed).toBe(10);
    expect([game.wait(14 * DAY).speed, game.aids[1]]).toEqual([25, "crutch: Not needed now"]);
  });

  test("spectacles and an ear trumpet help a sense that is not Crippled", () => {
    const grades = (keywords) => Object.keys(hurt(keywords).wear("spectacles", "ear-trumpet").penalties);
    expect(grades("Sight: Damaged. Recovery: 9 days.")).toEqual(["Sight: Impaired"]);
    expect(grades("Sight: Crippled. Recovery: 9 days.")).toContain("Sight: Crippled");
    expect(grades("Hearing: Impaired. Recovery: 9 days.")).not.toContain("Hearing: Impaired");
    expect(grades("Hearing: Crippled. Recovery: 9 days.")).toContain("Hearing: Crippled");
  });

  test("a seeing stone gives back one eye of two", () => {
    const game = new Patient().lose("left-eye").lose("right-eye").wear("seeing-stone");
    expect(Object.keys(game.penalties)).toEqual(["Sight: Impaired", "Sight: Damaged"]);
    expect(game.change("seeing-stone", { quantity: 2 }).penalties).toEqual({});
  });
});

describe("one item serves one part, and the best counts", () => {
  test("a crutch, a peg leg and a jointed leg do not add up", () => {
    const game = new Patient().lose("left-leg").wear("crutch", "peg-leg");
    expect([game.speed, forbidden(game)]).toEqual([10, []]);
    expect(game.wear("jointed-leg").speed).toBe(25);
  });

  test("a second crutch serves the other leg, and never the same one", () => {
    const game = hurt().wear(aid("crutch", { quantity: 2 }));
    expect([game.speed, game.aids.length]).toEqual([10, 1]);
    game.injure("Place: right leg. Movement: Crippled. Recovery: 9 days.");
    expect([game.speed, game.aids.length]).toEqual([10, 2]);
    expect(forbidden(game)).toContain("attack.oneHanded");
    expect(game.change("crutch", { quantity: 1 }).speed).toBe(5);
  });

  test("one crutch serves every injury of the worse leg", () => {
    const game = hurt("Place: right leg. Movement: Impaired. Recovery: 9 days.").injure(LEG).injure(LEG).wear("crutch");
    expect([game.speed, game.aids]).toEqual([10, ["crutch (left leg): For Row 1, Row 1"]]);
  });

  test("its owner can move it to another part", () => {
    const game = new Patient().lose("left-leg").lose("left-hand").wear("living-limb");
    expect(game.speed).toBe(30);
    game.act("useAid", {}, `living-limb ${game.losses[1].id}`);
    expect([game.speed, forbidden(game)]).toEqual([5, []]);
    expect(game.undo().speed).toBe(30);
  });
});

describe("hands", () => {
  test("a crutch takes a hand, so no shield counts and nothing is held in both", () => {
    const game = hurt(LEG, {}, withShield).wear("crutch");
    expect([armorClass(game), forbidden(game)]).toEqual([[-2], ["attack.twoHanded", "attack.offhand"]]);
  });

  test("a creature with no free hand cannot use one", () => {
    const game = hurt().lose("left-arm").lose("right-hand").wear("crutch");
    expect([game.speed, game.aids]).toEqual([5, ["crutch (left leg): No hand is free for it"]]);
    expect(game.wear("jointed-hand").speed).toBe(10);
    const wolf = hurt(LEG, {}, { build: { plan: "quadruped", wings: false } });
    expect([Object.keys(wolf.offers()).includes("crutch"), wolf.speed]).toEqual([false, wolf.wear("crutch").speed]);
  });

  test("a hook bears a shield, on a lost hand but not on a lost arm", () => {
    const lacking = (part) => new Patient({}, withShield).lose(part);
    expect(armorClass(lacking("left-hand"))).toEqual([-2]);
    expect(armorClass(lacking("left-hand").wear("hook"))).toEqual([]);
    expect(armorClass(lacking("left-arm").wear("hook"))).toEqual([-2]);
  });

  test("a hook cannot attack until the stump has healed", () => {
    const game = new Patient().injure("Lose: left hand. Recovery: 14 days.").answer("losePart").wear("hook");
    const barred = () => game.modifiers.filter((each) => each.gear === "hook");
    expect(barred()).toMatchObject([{ kind: "failure", on: "attack", chance: 100 }]);
    game.wait(14 * DAY);
    expect(barred()).toEqual([]);
  });

  test("a jointed hand holds anything, at -1", () => {
    const game = new Patient().lose("right-arm").wear("jointed-hand");
    const on = (tag) => game.modifiers.filter((each) => each.on === tag).map(({ value }) => value);
    expect([forbidden(game), on("attack.oneHanded"), on("attack.twoHanded")]).toEqual([[], [-1], [-1]]);
  });
});

describe("a wheeled chair", () => {
  test.each([
    [30, 25],
    [40, 25],
    [20, 20],
  ])("gives a creature with a speed of %d a speed of %d", (walk, speed) => {
    const game = hurt("Place: chest. Movement: Crippled. Recovery: 9 days.");
    game.readings.fighter.speeds = { walk };
    expect(game.wear("wheeled-chair").speed).toBe(speed);
  });

  test("frees the hand that held a crutch, unless the crutch is as good", () => {
    const seated = hurt().wear("crutch", "wheeled-chair");
    expect([seated.speed, forbidden(seated)]).toEqual([25, []]);
    expect(hurt("Place: leg. Movement: Impaired. Recovery: 9 days.").wear("crutch", "wheeled-chair").speed).toBe(30);
  });
});

describe("a splint", () => {
  const daysLeft = (game) => (game.injury.healsAt - game.now) / DAY;

  test.each(["wait", "passDays"])("sees ten days of Recovery through in eight, by %s", (how) => {
    const game = hurt().wear("splint");
    const pass = (days) => (how === "wait" ? game.wait(days * DAY) : game.passDays(days));
    expect(daysLeft(pass(4))).toBe(5);
    expect(daysLeft(pass(3))).toBe(1.25);
    expect(pass(1).injury).toBeUndefined();
  });

  test("counts only the days that it is worn, and each of them once", () => {
    const game = hurt()
      .wait(2 * DAY)
      .wear("splint");
    expect(
      daysLeft(
        game
          .wait(2 * DAY)
          .wait(-DAY)
          .wait(DAY),
      ),
    ).toBe(5.5);
    expect(daysLeft(game.change("splint", { equipped: false }).wait(2 * DAY))).toBe(3.5);
  });

  test("counts beside a crutch, and Undo takes its days back", () => {
    const game = hurt().wear("splint", "crutch");
    expect([game.speed, daysLeft(game.passDays(4))]).toEqual([10, 5]);
    expect(daysLeft(game.undo())).toBe(10);
    expect(daysLeft(game.passDays(4))).toBe(5);
  });

  test("never moves the deadline for surgery, and does nothing for a head", () => {
    for (const keywords of [`${LEG} Surgery(15/3).`, "Place: head. Recovery: 10 days."]) {
      expect(
        daysLeft(
          hurt(keywords)
            .wear("splint")
            .wait(4 * DAY),
        ),
      ).toBe(6);
    }
  });
});

describe("wear", () => {
  const leaning = (durability, me) => hurt(LEG, { durability, injuryOnCritical: false }, me).wear("crutch");

  test.each(["levels", "notches"])("under %s, a crutch serves until a third critical hit breaks it", (variant) => {
    const game = leaning(variant).hit(1, { critical: true }).hit(1, { critical: true });
    expect([game.speed, armorClass(game)]).toEqual([10, []]);
    expect([game.hit(1, { critical: true }).speed, game.item("crutch").broken]).toEqual([5, true]);
    expect([game.change("crutch", { equipped: true }).speed, game.aids]).toEqual([5, ["crutch: Broken"]]);
  });

  test("beside armor it takes one critical hit in four, and every fumbled save", () => {
    const game = leaning("levels", { gear: [gear("mail", "armor", { ac: 18 })] });
    const levels = () => [game.item("mail").level, game.item("crutch").level];
    game.roll(3).hit(1, { critical: true });
    expect(levels()).toEqual([-1, 0]);
    game.roll(4).hit(1, { critical: true });
    expect(levels()).toEqual([-1, -1]);
    game.play({ type: "saveRolled", ability: "dex", natural: 1 });
    expect(levels()).toEqual([-2, -2]);
    expect(game.act("smithRepair", {}, "crutch").item("crutch").level).toBe(-1);
  });

  test("one that serves nothing does not wear", () => {
    const game = new Patient({ durability: "levels", injuries: "off" }).wear("crutch").hit(1, { critical: true });
    expect(game.item("crutch").level).toBe(0);
  });
});

describe("what a row offers", () => {
  test("a hurt leg", () => {
    expect(hurt().offers()).toEqual({
      splint: "Heals in 8 days instead of 10 days",
      crutch: "Speed 5 to 10 ft; Movement Crippled to Damaged; takes a hand",
      "wheeled-chair": "Speed 5 to 25 ft",
    });
  });

  test("a lost leg with a fresh stump, and a crutch", () => {
    const game = new Patient().injure("Lose: left leg. Recovery: 14 days.").answer("losePart").wear("crutch");
    expect(game.offers(game.losses[0].id)).toEqual({
      "peg-leg": "frees a hand; once the stump has healed",
      "wheeled-chair": "Speed 10 to 25 ft; frees a hand",
      "jointed-leg": "Speed 10 to 25 ft; Movement Damaged to Impaired; frees a hand; once the stump has healed",
      "living-limb": "Speed 10 to 30 ft; Movement Damaged to unhindered; as if whole; frees a hand",
    });
    expect(game.offers()).toEqual({});
  });

  test("nothing that would be no better, and nothing to an ordinary NPC or with the rule off", () => {
    expect(Object.keys(hurt("Place: leg. Movement: Impaired. Recovery: permanent.").offers())).toEqual(["crutch"]);
    expect(hurt(LEG, { convalescence: "off" }).offers()).toEqual({});
    expect(hurt(LEG, {}, { npc: true }).offers()).toEqual({});
  });
});

describe("getting one", () => {
  const purse = (game) => game.me.vitals.copper;
  const poor = { vitals: { copper: 49 } };

  test("buying pays, adds and equips it, and Undo takes all three back", () => {
    const game = hurt().act("buyAid", {}, "crutch");
    expect([purse(game), game.speed, game.card]).toEqual([99_950, 10, "Gets an aid for Row 1: Crutch|Paid 5 sp"]);
    expectRefused(game, () => game.act("buyAid", {}, "crutch"), /nothing for it to do/);
    expect([purse(game.undo()), game.speed, game.me.gear]).toEqual([100_000, 5, []]);
  });

  test("the price is the GM's, and must be in the purse unless the GM gives it", () => {
    expect(purse(hurt(LEG, { crutchPrice: "3 gp" }).act("buyAid", {}, "crutch"))).toBe(99_700);
    const game = hurt(LEG, {}, poor);
    for (const id of ["buyAid", "sellAid"]) expectRefused(game, () => game.act(id, {}, "crutch"), /5 sp/);
    expect([purse(game.act("giveAid", {}, "crutch")), game.speed]).toEqual([49, 10]);
  });

  test.each([
    ["sellAid", 95_000, 25],
    ["giveAid", 100_000, 25],
    ["refuseAid", 100_000, 5],
  ])("the GM is asked once about a chair, and answers %s", (choice, left, speed) => {
    const game = hurt().act("buyAid", {}, "wheeled-chair").act("buyAid", {}, "wheeled-chair");
    expect([game.prompts, game.journal.prompts[0].gm, purse(game)]).toEqual([["aid-sale"], true, 100_000]);
    expect([purse(game.answer(choice)), game.speed]).toEqual([left, speed]);
  });

  test("the GM says what is for sale, and nothing is in a fight", () => {
    const asks = (game, id) => game.act("buyAid", {}, id).prompts.length > 0;
    expect(asks(hurt(LEG, { aidsForSale: "noAids" }), "crutch")).toBe(true);
    expect(asks(hurt(LEG, { aidsForSale: "mundaneAids" }), "wheeled-chair")).toBe(false);
    expect(asks(new Patient({ aidsForSale: "mundaneAids" }).lose("left-leg"), "living-limb")).toBe(true);
    expect(asks(new Patient({ aidsForSale: "allAids" }).lose("left-leg"), "living-limb")).toBe(false);
    expect(asks(hurt(LEG, { aidsForSale: "allAids" }).fight(), "crutch")).toBe(true);
  });

  test("a sale that comes too late costs nothing", () => {
    const game = hurt()
      .act("buyAid", {}, "wheeled-chair")
      .wait(10 * DAY);
    expect([purse(game.answer("sellAid")), game.me.gear]).toEqual([100_000, []]);
  });

  test("one that is carried is equipped, and not bought again", () => {
    const game = hurt().wear(aid("crutch", { equipped: false }));
    expect([game.act("useAid", {}, "crutch").speed, game.me.gear.length, purse(game)]).toEqual([10, 1, 100_000]);
  });
});

/** Hits that join an attack or are taken back, played from the hit log through the rules. */
import { expect, test } from "vitest";
import { fromCard, joinAttack, settled, standUp, takeOff, withLine } from "../../../src/rules/core/hit-log.ts";
import { Game, gear } from "../support.js";

const WOUNDS = { wounds: "on", bleeding: "wounds" };

/** A game in which hits go through a hit log, as they do at a table. */
class Logged extends Game {
  log = [];

  get when() {
    return { turn: this.turn, time: this.now, at: 0 };
  }

  /** Applies a card, whose name is also its attack's. */
  apply(card, amount, { rides, ...more } = {}) {
    const { vitals } = this.me;
    const plain = { isAttack: !rides, dc: null, critical: false, traits: [], source: "Foe", soaked: 0, dropped: false };
    const parts = [{ type: "slashing", value: amount }];
    const hit = { type: "hit", id: `hit${++this.serial}`, attack: card, amount, parts, turn: this.turn, onTurn: true };
    const event = joinAttack(this.log, { ...plain, ...hit, ...more }, { by: "foe", when: this.when, rides });
    const line = settled({ event, card, by: "foe", when: this.when, hp: vitals.hp, temp: vitals.tempHp, max: 40 });
    this.log = withLine(this.log, line);
    vitals.tempHp -= line.event.soaked;
    vitals.hp = Math.max(0, vitals.hp - amount + line.event.soaked);
    return this.play(line.event);
  }

  revise({ log, hp, temp }, ifOpen) {
    const [before, after] = [this.log, log].map((lines) => lines.map(({ event }) => event));
    this.log = log;
    this.me.vitals.hp += hp;
    this.me.vitals.tempHp += temp;
    return this.play({ type: "hitWithdrawn", before, after, ifOpen });
  }

  reverse(card, points = Infinity) {
    return this.revise(takeOff(this.log, fromCard(this.log, card, "hit"), points));
  }

  stand() {
    return this.revise(standUp(this.log, this.when, 1), true);
  }
}

test("extra damage takes its attack's DC, and joins only in the same turn", () => {
  const game = new Logged(WOUNDS).fight().apply("sword", 10).apply("smite", 10, { rides: true, dc: 18 }).next();
  expect(game.prompts).toEqual(["wound-save 13"]);
  game.answer(20).next().apply("smite", 18, { rides: true, dc: 18 }).next();
  expect(game.prompts).toEqual(["wound-save 18"]);
});

test("a critical smite joins the critical hit, though another came between", () => {
  const game = new Logged({ injuries: "on" }).fight().apply("first", 3, { critical: true }).apply("second", 3);
  expect(game.apply("smite", 3, { rides: true, critical: true }).prompts).toEqual(["injury"]);
});

test("a threshold for one hit sees the whole attack", () => {
  const injured = new Logged({ injured: "on" }).fight().apply("dagger", 6).apply("sneak", 6, { rides: true });
  expect(injured.me.state.injured.injured).toBe(true);
  expect(injured.reverse("sneak").me.state.injured.injured).toBe(false);

  const wounding = new Logged({ injuries: "on" }).fight().apply("sword", 9, { traits: ["wounding"] });
  expect(wounding.prompts).toEqual([]);
  expect(wounding.apply("smite", 9, { rides: true }).prompts).toEqual(["injury"]);
});

test.each([
  ["in the turn", (game) => game.reverse("fireball", 18).next()],
  ["after the turn", (game) => game.next().reverse("fireball", 18)],
])("half of twice the threshold taken back %s leaves a save and no wound", (_, play) => {
  const game = play(new Logged(WOUNDS).fight().apply("fireball", 36));
  expect([game.hp, game.status.openWounds, game.status.bleeding, game.prompts]).toEqual([
    22,
    0,
    false,
    ["wound-save 13"],
  ]);
});

test("a failed save stays while what is left still reaches the threshold", () => {
  const game = new Logged(WOUNDS).fight().apply("axe", 30).next().answer(1).reverse("axe", 10);
  expect([game.status.openWounds, game.prompts]).toEqual([1, []]);
  expect(game.reverse("axe", 10).status).toMatchObject({ openWounds: 0, bleeding: false, hitPoints: 30 });
});

test("an injury is not rolled again for a smaller critical, and goes with the last of it", () => {
  const game = new Logged({ injuries: "on" }).fight().apply("axe", 10, { critical: true }).roll(1).answer(12);
  const { id } = game.injury;
  expect([game.reverse("axe", 5).injury.id, game.prompts]).toEqual([id, []]);
  expect(game.reverse("axe").status.injuries).toEqual([]);
});

test("taking back one critical leaves the wear of the next", () => {
  const game = new Logged({ durability: "levels" }, { gear: [gear("mail", "armor", { ac: 16 })] }).fight();
  game.apply("first", 3, { critical: true }).apply("second", 3, { critical: true }).reverse("first");
  expect(game.me.gear[0].state.durability.marks).toHaveLength(1);
});

test("taking back an earlier hit withdraws the fall of a later one", () => {
  const game = new Logged({ injuries: "on" }).fight().apply("first", 30).apply("second", 15);
  expect(game.prompts).toEqual(["injury"]);
  expect([game.reverse("first").hp, game.prompts]).toEqual([25, []]);
});

test("a deficit shrinks with the hit that made it", () => {
  const game = new Logged({ dying: "negative-hp" }).fight().apply("axe", 48).reverse("axe", 5);
  expect([game.hp, game.me.state.dying.deficit]).toEqual([0, 3]);
});

test("a fall that did not stand leaves the critical's own injury roll", () => {
  const game = new Logged({ injuries: "on" }).fight().apply("axe", 45, { critical: true }).stand();
  expect([game.hp, game.prompts]).toEqual([1, ["injury"]]);
  expect(game.card).toContain("Critical");
});

test("a fall whose injury has been rolled stays", () => {
  const game = new Logged({ injuries: "on" }).fight().apply("axe", 45).roll(1).answer(12).stand();
  expect([game.hp, game.status.injuries.length]).toEqual([1, 1]);
});

test("an ordinary NPC that does not fall after all bleeds on, and its total counts", () => {
  const game = new Logged(WOUNDS, { npc: true, vitals: { hp: 20 } }).act("addWounds").fight().apply("axe", 34).stand();
  expect(game.status.bleeding).toBe(true);
  expect(game.next().status.openWounds).toBe(2);
});

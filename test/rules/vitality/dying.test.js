import { describe, expect, test } from "vitest";
import { Game } from "../support.js";

const HOUR = 3600;
const start = (dying, me = {}, more = {}) => new Game({ dying, ...more }, { vitals: { hp: 5 }, ...me });
const points = (game) => game.status.hitPoints;
const round = (game) => game.next().next();

describe("negative hit points", () => {
  const negative = (me, more) => start("negative-hp", me, more);

  test("at 5, take 9 and then 3: one fall and one injury risk, at −7; heal 10 and stand at 3", () => {
    const game = negative({}, { injuries: "on" }).hit(9).hit(3);
    expect([points(game), game.hp, game.prompts]).toEqual([-7, 0, ["injury"]]);
    expect(game.penalties).toEqual({ Down: "Unconscious; no death saves" });
    expect([points(game.heal(10)), game.penalties]).toEqual([3, {}]);
  });

  test("healing that does not reach 1 only pays the deficit, and temporary hit points soak first", () => {
    expect(points(negative().hit(12).heal(4))).toBe(-3);
    expect(points(negative({ vitals: { hp: 5, tempHp: 6 } }).hit(12))).toBe(-1);
  });

  test("it loses 1 at the end of each of its turns, and not for turns before its fall", () => {
    const game = round(round(negative().fight())).hit(7);
    expect([points(game), points(game.next()), points(game.next()), points(round(game))]).toEqual([-2, -2, -3, -4]);
    expect(points(game.undo())).toBe(-3);
  });

  test("turns that nobody heard of are not charged to a later fall", () => {
    const game = negative().fight();
    game.me.moment.phase += 8;
    expect(points(game.hit(7))).toBe(-2);
  });

  test("at minus its Con score an NPC dies, and for a character the GM is asked", () => {
    expect([negative({ npc: true }).hit(18).isDead, negative({ npc: true }).hit(19).isDead]).toEqual([false, true]);
    const game = negative().hit(19).hit(5);
    expect([game.isDead, game.prompts]).toEqual([false, ["death"]]);
    expect(game.answer("die").isDead).toBe(true);
  });

  test("one who is let live is stable just short of death, and no player can take the question from the GM", () => {
    const spared = negative().hit(50).roll(2).answer("survive");
    expect([points(spared), spared.me.statuses]).toEqual([-13, ["stable"]]);
    expect([negative().hit(19).heal(30).prompts, negative().hit(19).roll(1).act("stabilize").prompts]).toEqual([
      ["death"],
      ["death"],
    ]);
  });

  test("the dead owe nothing, so a revival gives its hit point", () => {
    expect(negative().hit(19).answer("die").heal(1, 3).hp).toBe(1);
  });

  test("stable, by a check or a kit, it stops sinking and wakes at 1 after 1d4 hours", () => {
    expect(negative().hit(8).roll(9).act("stabilizeByCheck").me.statuses).toEqual([]);
    expect(negative().hit(8).roll(1).act("stabilize").me.statuses).toEqual(["stable"]);
    const game = round(negative().fight().hit(8).roll(10, 3).act("stabilizeByCheck")).endCombat();
    expect([points(game.wait(3 * HOUR - 1)), points(game.wait(1)), game.me.statuses]).toEqual([-3, 1, []]);
  });

  test("damage ends being stable, and the waking with it", () => {
    expect(
      points(
        negative()
          .hit(8)
          .roll(1)
          .act("stabilize")
          .hit(1)
          .wait(9 * HOUR),
      ),
    ).toBe(-4);
  });

  test("falling while Bleeding costs 1 more in place of a death save", () => {
    const game = negative({}, { bleeding: "wounds" }).act("startBleeding").hit(7);
    expect([points(game), game.me.vitals.deathFailures]).toEqual([-3, 0]);
  });

  test("a long rest pays the deficit too, and the rule's data waits while it is off", () => {
    expect(points(negative().hit(8).sleep())).toBe(40);
    const game = negative().hit(8).set({ dying: "off" });
    expect([points(game), game.penalties, points(game.set({ dying: "negative-hp" }))]).toEqual([0, {}, -3]);
  });

  test("hit points that return with no healing, as when a form ends, withdraw the question of its death", () => {
    const game = negative().hit(30);
    game.me.vitals.hp = 12;
    expect([game.play().prompts, game.card, points(game.hit(12))]).toEqual([[], "Back at 12 hit points|From -25", 0]);
  });

  test("out of combat the GM lets a round pass", () => expect(points(negative().hit(8).act("dyingRound"))).toBe(-4));

  test("a prop with no hit points is not dying", () => {
    const game = negative({ maxHp: 0, vitals: { hp: 0 } }).hit(5);
    expect([game.penalties, game.result.mustStore]).toEqual([{}, false]);
  });
});

describe("the Disabled range", () => {
  const stateAt = (con, deficit, more, me) => {
    const game = start("disabled-range", { scores: { con }, npc: true, ...me }, more).hit(5 + deficit);
    return game.isDead ? "Dead" : Object.keys(game.penalties).join();
  };

  test.each([
    [12, 0, "Disabled"],
    [12, 1, "Disabled"],
    [12, 2, "Down"],
    [12, 11, "Down"],
    [12, 12, "Dead"],
    [18, 4, "Disabled"],
    [18, 5, "Down"],
    [11, 0, "Disabled"],
    [11, 1, "Down"],
    [6, 0, "Disabled"],
  ])("Con %i at −%i: %s", (con, deficit, name) => expect(stateAt(con, deficit)).toBe(name));

  test("it stacks with Critical, and simple monsters have none", () => {
    expect(stateAt(12, 1, { thresholds: "on" })).toBe("Critical,Disabled");
    expect(stateAt(12, 0, { thresholds: "on", simpleMonsters: true })).toBe("Wounded,Down");
  });

  test("a turn costs nothing and an action 1, once, which may bring it down", () => {
    const game = round(start("disabled-range").fight().hit(6)).next();
    expect(points(game.does("move"))).toBe(-1);
    expect(points(game.does("action").does("action"))).toBe(-2);
    expect([points(round(game).does("action")), game.subject.canAct]).toEqual([-3, false]);
  });

  test.each([0, 2])("the GM may make an action cost %i", (disabledActionCost) => {
    expect(points(start("disabled-range", {}, { disabledActionCost }).hit(6).does("action"))).toBe(
      -1 - disabledActionCost,
    );
  });

  test("a Disabled creature can treat another", () => {
    const game = new Game({ dying: "disabled-range" }, { vitals: { hp: 5 } }, { vitals: { hp: 0 } });
    expect(game.hit(12).roll(1).act("stabilize").me.statuses).toEqual(["stable"]);
  });
});

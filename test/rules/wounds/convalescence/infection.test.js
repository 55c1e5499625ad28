import { describe, expect, test } from "vitest";
import { copy } from "../../../../src/rules/engine/lists.ts";
import { forAllGames } from "../../random-play.js";
import { DAY } from "../../support.js";
import { passDaysTogether, Ward } from "./ward.js";

const [PASS, FAIL] = [12, 11];
const LEG = "Place: left leg. Exposed: 12. Recovery: 30 days";

const infected = (settings, keywords = LEG, me = {}) => new Ward(settings, me).injure(keywords).nights(FAIL);
const feverish = (...args) => infected(...args).nights(FAIL, FAIL);
const grave = (...args) => feverish(...args).nights(FAIL, FAIL);
const exhaustion = (game) => game.me.vitals.exhaustion;

describe("the saves", () => {
  test("begin at the long rest after the infection, and go on when the injury is dressed", () => {
    const game = new Ward({ mode: "auto" }).injure(LEG).roll(FAIL).sleep();
    expect([game.stage, game.rolls.length]).toEqual(["infected", 1]);
    game.set({ mode: "prompt" }).treat("dress");
    expect([game.rest("short").prompts, game.sleep().prompts]).toEqual([[], ["infection 12"]]);
  });

  test.each([
    [[FAIL, PASS], "infected"],
    [[FAIL, PASS, FAIL], "fever"],
    [[PASS, FAIL, PASS], "infected"],
    [[FAIL, PASS, PASS], undefined],
    [[FAIL, FAIL, PASS, PASS], "infected"],
    [[FAIL, FAIL, FAIL, PASS, PASS, FAIL], "infected"],
    [[FAIL, FAIL, FAIL, FAIL], "gangrene"],
    [[FAIL, FAIL, FAIL, FAIL, PASS, PASS], "fever"],
  ])("%j leave it %s", (saves, stage) => {
    expect(infected().nights(...saves).stage).toBe(stage);
  });

  test("say on their cards how near the next stage is", () => {
    expect(infected().nights(FAIL).card).toContain("loses ground to the infection: 1 of 2 failures to worsen");
    expect(infected().nights(PASS).card).toContain("holds against the infection: 1 of 2 saves in a row to ease");
  });

  test("are made each night of Pass Days, whose card ends with the stage", () => {
    const game = infected().roll(FAIL, FAIL, PASS, PASS, FAIL, FAIL).days(6);
    expect(game.lines()).toContain("When the days end, Row 1 is at this stage: Fever");
    expect([game.undo().stage, exhaustion(game)]).toEqual(["infected", 0]);
  });

  test("are not asked with the rule off", () => {
    const game = infected({ convalescence: "off" }).sleep();
    expect([game.prompts, game.injury.infection]).toEqual([[], { stage: "infected", diesAt: null }]);
  });
});

describe("fever", () => {
  test("holds one level of exhaustion, and a long rest gives no hit points", () => {
    const game = feverish().hit(15);
    game.me.vitals.exhaustion += 1;
    expect([game.nights(PASS, FAIL).hp, exhaustion(game)]).toEqual([25, 1]);
    expect([game.heal(5).hp, game.subject.restGains({ kind: "short" }).hp]).toEqual([30, 10]);
    expect([game.nights(PASS, PASS).stage, exhaustion(game), game.sleep().hp]).toEqual(["infected", 0, 40]);
  });

  test("takes its level along when the rule is switched off, and brings it back with the rule", () => {
    const game = feverish();
    expect(exhaustion(game.set({ convalescence: "off" }).hit(1))).toBe(0);
    expect(exhaustion(game.set({ convalescence: "on" }).hit(1))).toBe(1);
  });

  test("gives one level however many injuries bring it, and none to the immune or the nearly spent", () => {
    const game = new Ward({ mode: "auto" }).injure(LEG).injure(LEG).always(FAIL).days(3);
    expect([game.status.injuries.map(({ infection }) => infection.stage), exhaustion(game)]).toEqual([
      ["fever", "fever"],
      1,
    ]);
    expect(exhaustion(feverish({}, LEG, { immunities: ["exhaustion"] }))).toBe(0);
    const spent = infected().nights(FAIL).sleep();
    spent.me.vitals.exhaustion = 5;
    expect([exhaustion(spent.answer(FAIL)), spent.prompts, exhaustion(spent.treat("cureInfection"))]).toEqual([
      5,
      [],
      5,
    ]);
  });

  test("goes and comes with Undo, and with suspending the injury", () => {
    const game = feverish();
    expect([exhaustion(game.treat("cureInfection")), exhaustion(game.undo()), game.stage]).toEqual([0, 1, "fever"]);
    expect([exhaustion(game.treat("suspendInjury")), exhaustion(game.treat("resumeInjury"))]).toEqual([0, 1]);
  });
});

describe("the third stage", () => {
  test("is gangrene on a limb and blood poisoning elsewhere, with the fever and no need of surgery", () => {
    const game = grave();
    expect(game.injury).toMatchObject({ needsSurgery: false, diesAt: null, infection: { diesAt: 8 * DAY } });
    expect([game.stage, exhaustion(game)]).toEqual(["gangrene", 1]);
    expect(grave({}, "Place: chest. Exposed: 12. Recovery: 30 days").stage).toBe("bloodPoisoning");
  });

  test("kills after 3 days only if the GM says so", () => {
    const overdue = () => grave().wait(3 * DAY);
    expect([grave().wait(3 * DAY - 1).prompts, overdue().sleep().prompts]).toEqual([[], ["infection-terminal"]]);
    expect([overdue().isDead, overdue().answer("die").isDead]).toEqual([false, true]);
    expect(overdue().answer("extend").wait(DAY).prompts).toEqual(["infection-terminal"]);
    const spared = overdue().answer("survive");
    expect([spared.wait(99 * DAY).prompts, spared.stage]).toEqual([[], "gangrene"]);
  });

  test("cannot be slept off in Pass Days once its time has run out", () => {
    const game = grave().roll(FAIL, PASS).days(9);
    expect([game.stage, game.prompts]).toEqual(["gangrene", ["infection-terminal"]]);
  });

  test("is 5 harder to treat", () => {
    const game = grave().roll(16).act("treatDisease");
    expect([game.rolls.at(-1).dc, game.stage]).toEqual([17, "gangrene"]);
    expect(grave().roll(16).act("treatDisease", { dc: 12 }).stage).toBe("gangrene");
    expect(feverish().roll(12).act("treatDisease").stage).toBeUndefined();
  });

  test.each([
    ["easing", (game) => game.nights(PASS, PASS)],
    ["Treat Disease", (game) => game.roll(17).act("treatDisease")],
    ["the GM's cure, even when overdue", (game) => game.wait(3 * DAY).treat("cureInfection")],
    ["removing the injury", (game) => game.treat("removeInjury")],
    ["amputation", (game) => game.treat("chooseAmputation").roll(20).treat("amputate").roll(20).treat("amputate")],
  ])("has its Terminal ended by %s", (_, end) => {
    const game = end(grave({ maiming: "on" }));
    expect([game.refusal, game.wait(5 * DAY).prompts]).toEqual([undefined, []]);
  });

  test("is not ended by surgery on the injury", () => {
    const game = grave({}, `${LEG}. Surgery(10/1)`).roll(20).treat("surgery");
    expect(game.wait(3 * DAY).prompts).toEqual(["infection-terminal"]);
  });
});

describe("deadlines", () => {
  const SURGERY = "Exposed: 12. Surgery(10/1). Recovery: 10 days";

  test("for surgery run on through an infection and its cure, as they do not with the rule off", () => {
    expect(infected({}, SURGERY).wait(9 * DAY).prompts).toEqual(["permanence"]);
    const cured = (settings) =>
      infected(settings, SURGERY)
        .wait(4 * DAY)
        .treat("cureInfection");
    expect([cured().daysLeft, cured({ convalescence: "off" }).daysLeft]).toEqual([5, 9]);
  });

  test("give way to a Recovery that pauses from the surgery on", () => {
    const game = infected({}, SURGERY).wait(3 * DAY);
    game.roll(20).treat("surgery");
    expect([game.wait(20 * DAY).prompts, game.treat("cureInfection").daysLeft]).toEqual([[], 6]);
  });

  test("that an older infection had paused run on from where they stood, at the first stage", () => {
    const game = infected({ convalescence: "off" }, SURGERY).wait(50 * DAY);
    game.set({ convalescence: "on" });
    expect([game.prompts, game.stage, game.daysLeft]).toEqual([[], "infected", 9]);
  });

  test("and stages are not inherited from an infection that ended while the rule was off", () => {
    const game = grave().set({ convalescence: "off" }).treat("cureInfection").nights(FAIL).set({ convalescence: "on" });
    expect([game.stage, exhaustion(game), game.wait(9 * DAY).prompts]).toEqual(["infected", 0, []]);
  });

  test("are never moved by any regime or infection, and fall due on time", () => {
    const deadlines = (game) =>
      copy(
        game.status.injuries.filter((each) => each.needsSurgery).map((each) => [each.id, each.healsAt, each.diesAt]),
      );
    let checked = 0;
    forAllGames({
      runs: 12,
      after(played, { below, pick, oneIn }) {
        const game = played.endCombat().set({ injuries: "on", convalescence: "on", helpAtHand: true });
        Object.assign(game.me, { npc: false, statuses: [], vitals: { ...game.me.vitals, hp: 1, deathFailures: 0 } });
        game.injure(`Exposed: 15. Surgery(15/3). Recovery: ${5 + below(20)} days`);
        game.injure(`Exposed: 15. Terminal: ${1 + below(20)} days. Recovery: 30 days`).injure("Recovery: 30 days");
        const before = deadlines(game);
        for (let step = 0; step < 12; step++) {
          game.act("setRegime", { regime: pick(["active", "bed-rest", "nursed", "hospice"]), carer: "healer" });
          if (oneIn(2)) passDaysTogether(game, 1 + below(4));
          else game.wait(DAY).sleep();
          if (oneIn(4)) game.act("cureInfection", {}, pick(game.status.injuries).id);
          expect(deadlines(game)).toEqual(expect.arrayContaining(before));
        }
        for (const [id, healsAt, diesAt] of game.isDead ? [] : before) {
          const isDue = Math.min(healsAt ?? Infinity, diesAt ?? Infinity) <= game.now;
          if (isDue) expect(game.me.state.injuries.injuries.find((each) => each.id === id).overdue).toBe(true);
          checked += Number(isDue);
        }
      },
    });
    expect(checked).toBeGreaterThan(3);
  });
});

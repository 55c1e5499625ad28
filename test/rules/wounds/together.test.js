/** Where the rules of the body meet each other, the injury editor and the other rules for wounds. */

import { describe, expect, test } from "vitest";
import { DAY, gear, ownTable, say } from "../support.js";
import { built } from "./anatomy/bodies.js";
import { Patient } from "./convalescence/aids-support.js";
import { Ward } from "./convalescence/ward.js";
import { HAND, injuryNames, lost, strike, table } from "./maiming/support.js";

const add = (game, keywords, name = "Hurt") => game.act("addInjury", { name, keywords });
const edit = (game, keywords) => game.treat("editInjury", { keywords });

describe("the blow behind a wound past Grit", () => {
  function pastGrit(...amounts) {
    const game = table({ wounds: "on" }).act("addWounds", { count: 8 }).fight();
    game.tables.slashing = ownTable(HAND);
    for (const amount of amounts) game.hit(amount);
    return game.next().answer(1).answer(1);
  }

  test("takes no part if no one hit reached the Wound Threshold", () => {
    const game = pastGrit(9, 9, 9);
    expect([game.status.injuries.length, game.prompts]).toEqual([1, []]);
  });

  test("does if one did, and the loss remembers who dealt it", () => {
    const [loss] = pastGrit(3, 17).answer("losePart").me.state.maiming.losses;
    expect(loss).toMatchObject({ part: "right-hand", by: "Foe" });
  });
});

describe("the choice of an amputation is for one part", () => {
  const chosen = () => add(table(), HAND).treat("chooseAmputation");

  test("so it lapses when the GM moves the injury", () => {
    const game = edit(chosen(), HAND.replace("right hand", "right arm"));
    expect(game.card).toMatch(/Hurt/);
    expect(game.treat("amputate").refusal).toMatch(/chose/);
  });

  test("and stands through any other edit", () => {
    const game = edit(chosen(), `${HAND}. Weaken: 2`).roll(12, 12).treat("amputate").treat("amputate");
    expect(lost(game)).toEqual(["right-hand"]);
  });
});

describe("an edit", () => {
  test("that cripples a wing says that a flier falls, and the next one does not", () => {
    const game = built("bird", { wings: true, creature: { airborne: true } });
    add(game, "Place: left wing. Movement: Damaged");
    expect(edit(game, "Place: left wing. Movement: Crippled").card).toMatch(/falls/i);
    expect(edit(game, "Place: left wing. Movement: Crippled. Weaken: 1").card).not.toMatch(/falls/i);
  });

  test("keeps pitting while Corrode stays, ends it when that goes, and Undo brings it back", () => {
    const game = add(table({}, { gear: [gear("mail", "armor")] }), "Corrode: armor. Recovery: 3 days");
    const pitted = () => game.modifiers.filter(({ kind }) => kind === "ac").length;
    expect(edit(game, "Corrode: armor. Recovery: 5 days").card).not.toMatch(/mail/);
    expect([pitted(), edit(game, "Recovery: 5 days") && pitted(), game.undo() && pitted()]).toEqual([1, 0, 1]);
  });

  test("that moves a stump leaves an ordinary injury", () => {
    const game = edit(strike(table(), HAND).answer("losePart"), "Place: chest. Recovery: 14 days");
    expect(game.me.state.injuries.injuries.map(({ place, stump }) => [place, stump])).toEqual([["chest", undefined]]);
  });
});

describe("a cure", () => {
  function holding(keywords) {
    const game = new Patient({ applyInjuries: "combatEnd" }).fight();
    return strike(game, keywords, { amount: 5 });
  }

  test("ends an injury that waits for the end of the combat, until Undo", () => {
    const cured = () => holding("Severity: severe. Weaken: 4. Recovery: 14 days").heal(70, 6, "heal");
    expect(injuryNames(cured().endCombat())).toEqual([]);
    expect(injuryNames(cured().undo().endCombat())).toEqual(["Row 1"]);
  });

  test.each(["Severity: crippling. Recovery: 30 days", "Severity: severe. Recovery: permanent"])(
    "says why it cannot end a waiting one with %s",
    (keywords) => {
      const game = holding(keywords).heal(70, 6, "heal");
      expect(game.card).toMatch("Row 1");
      expect(injuryNames(game.endCombat())).toEqual(["Row 1"]);
    },
  );

  test("restores a part that the present form lacks", () => {
    const game = new Patient().lose("left-hand");
    Object.assign(game.me, { transformed: true, build: { plan: "quadruped", wings: false } });
    expect(game.heal(20, 7, "regenerate").me.state.maiming.losses).toEqual([]);
  });

  test.each([
    ["lost again", (game) => game.lose("left-eye"), ["left-eye"]],
    ["hurt", (game) => add(game, "Place: left eye. Recovery: 3 days"), []],
  ])("stands when its healing is taken back, if the part has been %s since", (_, since, losses) => {
    const cast = { id: "card", identifier: "regenerate", name: "Regenerate", caster: "healer", informed: true };
    const spell = { identifier: "regenerate", level: 7 };
    const healing = { type: "healed", id: "healing", amount: 20, magical: true, spell, cast };
    const game = since(new Patient().lose("left-eye").play(healing));
    game.play({ type: "hitWithdrawn", before: [healing], after: [] });
    expect(lost(game)).toEqual(losses);
    const [note] = game.journal.records.at(-1).notes;
    expect([say(note.text), note.gmOnly]).toEqual([expect.stringContaining("stays cured"), true]);
  });
});

test("a creature keeps what it has gained by adapting, however many other hardships come and go", () => {
  const game = add(new Patient({ mode: "auto" }), "Place: left leg. Movement: Damaged. Recovery: permanent");
  game.unscripted = () => 20;
  expect([game.speed, game.wait(30 * DAY).speed]).toEqual([10, 25]);
  for (let month = 0; month < 12; month++) {
    add(game, "Mind: Damaged. Recovery: permanent").wait(30 * DAY);
    game.act("removeInjury", {}, game.status.injuries[1].id);
  }
  expect(game.speed).toBe(25);
});

test("the days in bed of a key NPC outside the party end, and can be undone", () => {
  const game = add(new Ward({}, { npc: true, important: true }), "Recovery: 14 days").regime("bed-rest");
  expect([game.days(2).daysLeft, game.me.state.convalescence.stays]).toEqual([11, []]);
  expect(game.undo().daysLeft).toBe(14);
});

test("an infection pauses Recovery, and never the deadline for surgery", () => {
  const left = (keywords) => {
    const game = add(new Ward(), `Exposed: 11. Recovery: 14 days. ${keywords}`).nights(1);
    return game.wait(5 * DAY).treat("cureInfection").daysLeft;
  };
  expect([left("Weaken: 1"), left("Surgery(12/3)")]).toEqual([13, 8]);
});
